#include "html/attribute.h"

#include "base/arena.h"
#include "base/map.h"
#include "base/text.h"
#include "base/vue_version.h"
#include "base/words.h"
#include "generated/attr_names_table.h"
#include "html/entities.h"

static DirectiveKind kind_of_long_form(Str name) {
    switch (str_at(name, 2)) {
    case 'b':
        return str_has_prefix(name, "v-bind:") ? DIRECTIVE_BIND : DIRECTIVE_OTHER;
    case 'o':
        return str_has_prefix(name, "v-on:") ? DIRECTIVE_ON : DIRECTIVE_OTHER;
    case 's':
        return STR_IS(name, "v-slot") || str_has_prefix(name, "v-slot:") ? DIRECTIVE_SLOT
                                                                         : DIRECTIVE_OTHER;
    default:
        return DIRECTIVE_OTHER;
    }
}

IN_LINE void attr_classify(Attr *attr) {
    static const uint8_t SHORTHANDS[] = {
        [':'] = DIRECTIVE_BIND, ['#'] = DIRECTIVE_SLOT, ['@'] = DIRECTIVE_ON};
    Str name = attr->name;
    Char first = str_at(name, 0);
    attr->known = word_find(&ATTRS, name);
    if (first == 'v')
        attr->kind = str_at(name, 1) == '-' ? kind_of_long_form(name) : DIRECTIVE_NONE;
    else
        attr->kind = first <= '@' ? SHORTHANDS[first] : DIRECTIVE_NONE;
}

__attribute__((cold, noinline)) Attr *attr_look_up(const Map *attrs, AttrName name) {
    enum { LONGEST_NAME = 32 };
    Char chars[LONGEST_NAME + BLOCK_UNITS] = {0};
    uint32_t length = 0;
    for (const char *word = ATTRS.text + ATTRS.starts[name]; *word != ' '; word++)
        chars[length++] = (Char)*word;
    return map_get(attrs, (Str){chars, length});
}

Attr *attr_new(Context *ctx, Str name, Str value, Place place) {
    Attr *attr = arena_alloc(ctx, sizeof(Attr));
    *attr = (Attr){.name = name, .value = value, .place = place};
    attr_classify(attr);
    return attr;
}

Str attr_literal(Context *ctx, const Attr *attr) {
    return attr->is_json ? attr->value : text_json(ctx, attr->value);
}

// The reference at the start of `text`, if Vue decodes it there.
static Reference read_short_reference(Str text, bool decode_newlines) {
    static const struct {
        char spelling[7];
        char unit;
    } KNOWN[] = {{"&#10;", '\n'}, {"&#9;", '\t'},  {"&lt;", '<'},  {"&gt;", '>'},
                 {"&amp;", '&'},  {"&quot;", '"'}, {"&#39;", '\''}};
    for (size_t i = decode_newlines ? 0 : 2; i < sizeof KNOWN / sizeof KNOWN[0]; i++)
        if (str_has_prefix(text, KNOWN[i].spelling))
            return (Reference){str_find_char(text, 0, ';') + 1, {(Char)KNOWN[i].unit}};
    return (Reference){0};
}

static Reference read_without_newlines(Str text) { return read_short_reference(text, false); }
static Reference read_with_newlines(Str text) { return read_short_reference(text, true); }

static Reference read_without_apostrophe(Str text) {
    return str_has_prefix(text, "&#39;") ? (Reference){0} : read_without_newlines(text);
}

static Reference read_newlines_without_apostrophe(Str text) {
    return str_has_prefix(text, "&#39;") ? (Reference){0} : read_with_newlines(text);
}

typedef Reference ReadReference(Str text);

static ReadReference *reader_for(const Context *ctx, bool decode_newlines) {
    if (vue_has(ctx, VUE_DECODES_APOSTROPHE))
        return decode_newlines ? read_with_newlines : read_without_newlines;
    return decode_newlines ? read_newlines_without_apostrophe : read_without_apostrophe;
}

Str attr_decode(Context *ctx, Str value, bool decode_newlines) {
    return references_replace(ctx, value, reader_for(ctx, decode_newlines));
}
