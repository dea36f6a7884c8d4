#include "parse/class_style.h"

#include "ast/attr_code.h"
#include "base/diagnostics.h"
#include "base/map.h"
#include "base/output.h"
#include "base/text.h"
#include "parse/interpolation.h"

static Bytes is_space(Bytes c) { return (Bytes)(c == ' '); }

// For a plain attribute, whose only white space is the space.
static bool is_single_spaced(Str names) {
    uint64_t spaces = 1;
    for (uint32_t at = 0; at < names.length; at += STRIDE_UNITS, spaces >>= STRIDE_UNITS) {
        spaces |=
            (uint64_t)(stride_bits(names.chars + at, is_space) & stride_mask(names.length - at))
            << 1;
        if (spaces & spaces >> 1)
            return false;
    }
    return str_last(names) != ' ';
}

static Str single_spaced(Context *ctx, Str names) {
    Mark mark = output_mark(ctx);
    for (uint32_t at = 0; at < names.length;) {
        uint32_t after_spaces = str_skip_spaces(names, at);
        put_char(ctx, after_spaces > at ? ' ' : names.chars[at]);
        at = after_spaces > at ? after_spaces : at + 1;
    }
    return output_cut(ctx, mark);
}

static Str class_as_json(Context *ctx, const Node *element, const Attr *attr) {
    if (takes_fast_paths() && attr->is_plain && interpolation_needs_brace(ctx) &&
        is_single_spaced(attr->value))
        return attr_quoted_value(attr);
    interpolation_reject(ctx, attr, element);
    return text_json(ctx, single_spaced(ctx, str_trim(attr->value)));
}

void parse_class_attrs(Context *ctx, Node *element) {
    if (!attrs_has_any_form(element, ATTR_CLASS))
        return;
    const Attr *attr =
        attrs_has(element, ATTR_CLASS) ? attrs_take_known(element, ATTR_CLASS) : NULL;
    if (attr && attr->value.length)
        node_set_static_class(element, code_constant(class_as_json(ctx, element, attr)));
    Code binding = attrs_take_binding(ctx, element, ATTR_CLASS);
    if (code_is_set(binding))
        node_set_class_binding(element, binding);
}

typedef struct {
    Str property;
    Str value;
} Declaration;

typedef struct {
    Context *ctx;
    const Node *element;
    Map declarations;
    bool has_tip;
} StyleReader;

static void tip_once(StyleReader *r, DiagnosticCode code, Str declaration) {
    if (!reports_findings() || r->has_tip)
        return;
    r->has_tip = true;
    Place place = attrs_place(r->element, ATTR_STYLE);
    report_tip(r->ctx, code, &place, declaration);
}

static bool ends_inside_string(Str text) {
    Char quote = 0;
    for (uint32_t i = 0; i < text.length; i++) {
        Char c = text.chars[i];
        if (c == '\\')
            i++;
        else if (quote ? c == quote : c == '"' || c == '\'')
            quote = quote ? 0 : c;
    }
    return quote != 0;
}

// Vue takes the first colon with anything after it on its line, and that line's rest as the value.
static void read_declaration(StyleReader *r, Str text) {
    uint32_t colon = 0;
    uint32_t end = 0;
    for (; (colon = str_find_char(text, colon, ':')) < text.length; colon++) {
        for (end = colon + 1; end < text.length && !char_is_line_break(text.chars[end]);)
            end++;
        if (end > colon + 1)
            break;
    }
    if (end && str_skip_spaces(text, end) < text.length)
        tip_once(r, DIAGNOSTIC_STYLE_CUT_AT_LINE, text);
    if (colon == text.length)
        return;
    Str property = str_trim(str_slice(text, 0, colon));
    Declaration *entry = map_get_or_add(r->ctx, &r->declarations, property, sizeof(Declaration));
    entry->value = str_trim(str_slice(text, colon + 1, end));
}

static Hits is_parenthesis(Lanes c) { return (c | 1) == ')'; }

// A semicolon separates declarations unless the next parenthesis is a closing one.
static void read_declarations(StyleReader *r, Str css) {
    uint32_t start = 0;
    uint32_t parenthesis = 0;
    for (uint32_t at = 0; (at = str_find_char(css, at, ';')) < css.length; at++) {
        if (parenthesis <= at)
            parenthesis = simd_find(css, at, is_parenthesis);
        if (str_at(css, parenthesis) == ')')
            continue;
        Str text = str_slice(css, start, at);
        if (ends_inside_string(text))
            tip_once(r, DIAGNOSTIC_STYLE_SPLIT_IN_STRING, text);
        read_declaration(r, text);
        start = at + 1;
    }
    read_declaration(r, str_from(css, start));
}

static Str style_as_json(Context *ctx, const Node *element, Str css) {
    StyleReader reader = {.ctx = ctx, .element = element};
    read_declarations(&reader, css);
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

void parse_style_attrs(Context *ctx, Node *element) {
    if (!attrs_has_any_form(element, ATTR_STYLE))
        return;
    Str css = attrs_take(element, ATTR_STYLE);
    if (css.length) {
        interpolation_reject(ctx, attrs_known(element, ATTR_STYLE), element);
        node_set_static_style(element, code_constant(style_as_json(ctx, element, css)));
    }
    Code binding = attrs_take_binding(ctx, element, ATTR_STYLE);
    if (code_is_set(binding))
        node_set_style_binding(element, binding);
}
