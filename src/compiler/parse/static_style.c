// Separators are looked for in an outline of the text, which hides its strings and comments.
#include "parse/static_style.h"

#include "base/map.h"
#include "base/output.h"
#include "base/text.h"
#include "css/tokens.h"

enum { IN_STRING = 's', IN_COMMENT = '\f' };

typedef struct {
    Str property;
    Str value;
} Declaration;

typedef struct {
    Context *ctx;
    Str css;
    Str outline; // of the same length
    Map declarations;
} StyleReader;

static Hits may_hide(Lanes c) { return (c == '"') | (c == '\'') | (c == '*'); }

// What follows an unclosed string or comment is left as it is.
static Str outline_of(Context *ctx, Str css) {
    if (!simd_any(css, may_hide))
        return css;
    Mark mark = output_mark(ctx);
    CssReader r = {.css = css};
    while (css_next(&r) && !r.is_unclosed) {
        Char filler = r.kind == CSS_COMMENT ? IN_COMMENT : r.kind == CSS_STRING ? IN_STRING : 0;
        for (uint32_t at = r.start; at < r.end; at++)
            put_char(ctx, filler ? filler : css.chars[at]);
    }
    put_str(ctx, str_from(css, r.start));
    return output_cut(ctx, mark);
}

static bool starts_declaration(Str outline, uint32_t at) {
    uint32_t end = at;
    while (char_is_word(str_at(outline, end)) || str_at(outline, end) == '-')
        end++;
    return end > at && str_at(outline, str_skip_spaces(outline, end)) == ':';
}

// Where a semicolon is missing at the end of a line, Vue keeps the declaration before it.
static uint32_t value_end(Str outline, uint32_t start) {
    int depth = 0;
    for (uint32_t at = str_skip_spaces(outline, start); at < outline.length; at++) {
        depth += (outline.chars[at] == '(') - (outline.chars[at] == ')');
        if (depth > 0 || !char_is_line_break(outline.chars[at]))
            continue;
        uint32_t next = str_skip_spaces(outline, at);
        if (next == outline.length || starts_declaration(outline, next))
            return at;
        at = next - 1;
    }
    return outline.length;
}

static void read_declaration(StyleReader *r, uint32_t start, uint32_t end) {
    Str outline = str_slice(r->outline, 0, end);
    // The outline of a comment counts as white space.
    start = str_skip_spaces(outline, start);
    uint32_t colon = str_find_char(outline, start, ':');
    if (colon + 1 >= end)
        return;
    Str value = str_trim(str_slice(r->css, colon + 1, value_end(outline, colon + 1)));
    if (!value.length && char_is_line_break(outline.chars[colon + 1]))
        return;
    Str property =
        str_slice(r->css, start, start + str_trim(str_slice(outline, start, colon)).length);
    Declaration *entry = map_get_or_add(r->ctx, &r->declarations, property, sizeof(Declaration));
    entry->value = value;
}

static Hits is_parenthesis(Lanes c) { return (c | 1) == ')'; }

// A semicolon separates declarations unless the next parenthesis is a closing one.
static void read_declarations(StyleReader *r) {
    Str outline = r->outline;
    uint32_t start = 0;
    uint32_t parenthesis = 0;
    for (uint32_t at = 0; (at = str_find_char(outline, at, ';')) < outline.length; at++) {
        if (parenthesis <= at)
            parenthesis = simd_find(outline, at, is_parenthesis);
        if (str_at(outline, parenthesis) == ')')
            continue;
        read_declaration(r, start, at);
        start = at + 1;
    }
    read_declaration(r, start, outline.length);
}

Str style_as_json(Context *ctx, Str css) {
    StyleReader reader = {.ctx = ctx, .css = css, .outline = outline_of(ctx, css)};
    read_declarations(&reader);
    List declarations = map_in_js_order(ctx, &reader.declarations);
    Mark mark = output_mark(ctx);
    put_char(ctx, '{');
    for (uint32_t i = 0; i < declarations.count; i++) {
        const Declaration *declaration = declarations.items[i];
        put_json(ctx, declaration->property);
        put_char(ctx, ':');
        put_json(ctx, declaration->value);
        put_char(ctx, ',');
    }
    put_list_end(ctx, '}');
    return output_cut(ctx, mark);
}
