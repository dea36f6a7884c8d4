#include "ast/attr_code.h"

#include "base/text.h"
#include "code/filters.h"
#include "code/guards.h"
#include "code/handler_form.h"

static Goal goal_of(const Attr *attr) {
    if (attr->kind == DIRECTIVE_BIND)
        return GOAL_BINDING;
    // The plain attributes that hold code are `slot-scope` and `scope`.
    if (attr->kind != DIRECTIVE_OTHER)
        return GOAL_PARAMETERS;
    if (attr->known == ATTR_V_FOR)
        return GOAL_LOOP;
    return attr->known == ATTR_V_TEXT || attr->known == ATTR_V_HTML ? GOAL_ARGUMENTS
                                                                    : GOAL_EXPRESSION;
}

Code attr_code(Context *ctx, Attr *attr) {
    bool is_trimmed = attr->kind == DIRECTIVE_BIND || attr->kind == DIRECTIVE_ON;
    Str text = is_trimmed ? str_trim(attr->value) : attr->value;
    const Record *record = attr->record;
    if (record) {
        bool had_types = record->text.chars && record->text.chars != text.chars;
        return (Code){had_types ? record->text : text, record};
    }
    Code code =
        attr->kind == DIRECTIVE_ON ? handler_read(ctx, text) : code_read(ctx, text, goal_of(attr));
    attr->record = code.record;
    if (has_option(ctx, OPTION_GUARDS))
        guard_find_origin(ctx, code, attr->place.exact.start, STR("="));
    return code;
}

Code attrs_code(Context *ctx, const Node *element, AttrName name) {
    if (!attrs_has(element, name))
        return NO_CODE;
    Attr *attr = attrs_known(element, name);
    return attr->value.length ? attr_code(ctx, attr) : code_constant(attr->value);
}

Code attrs_take_binding(Context *ctx, Node *element, AttrName name) {
    Str short_form = attrs_value(element, attr_short_binding(name));
    Code code = attrs_take_code(ctx, element, attr_short_binding(name));
    if (!short_form.length)
        code = attrs_take_code(ctx, element, attr_long_binding(name));
    return code.text.chars ? filters_apply(ctx, code) : NO_CODE;
}

Code attrs_take_any_form(Context *ctx, Node *element, AttrName name) {
    Code code = attrs_take_binding(ctx, element, name);
    if (code.text.chars)
        return code;
    Str text = attrs_take(element, name);
    return text.chars ? code_constant(text_json(ctx, text)) : NO_CODE;
}
