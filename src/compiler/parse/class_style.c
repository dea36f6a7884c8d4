#include "parse/class_style.h"

#include "ast/attr_code.h"
#include "base/output.h"
#include "base/text.h"
#include "parse/interpolation.h"
#include "parse/static_style.h"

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

void parse_style_attrs(Context *ctx, Node *element) {
    if (!attrs_has_any_form(element, ATTR_STYLE))
        return;
    Str css = attrs_take(element, ATTR_STYLE);
    if (css.length) {
        interpolation_reject(ctx, attrs_known(element, ATTR_STYLE), element);
        node_set_static_style(element, code_constant(style_as_json(ctx, css)));
    }
    Code binding = attrs_take_binding(ctx, element, ATTR_STYLE);
    if (code_is_set(binding))
        node_set_style_binding(element, binding);
}
