#include "parse/element.h"

#include "ast/attr_code.h"
#include "base/diagnostics.h"
#include "base/hooks.h"
#include "base/list.h"
#include "parse/class_style.h"
#include "parse/conditions.h"
#include "parse/directives.h"
#include "parse/for_clause.h"
#include "parse/slots.h"

void parse_structure(Context *ctx, Node *element) {
    parse_for(ctx, element);
    parse_condition(ctx, element);
    if (attrs_take_code(ctx, element, ATTR_V_ONCE).text.chars)
        NODE_SET_FLAG(element, ONCE, true);
}

static bool is_index_key_in_transition_group(const Node *element) {
    Code index = element->iterator2.text.length ? element->iterator2 : element->iterator1;
    return element->parent && node_is_tag(element->parent, TAG_TRANSITION_GROUP) &&
           node_has_for(element) && str_equals(index.text, element->key.text);
}

static void parse_key(Context *ctx, Node *element) {
    Code key = attrs_take_binding_or_literal(ctx, element, ATTR_KEY);
    if (!code_is_set(key))
        return;
    node_set_key(element, key);
    if (node_is_tag(element, TAG_TEMPLATE))
        report(ctx, SEVERITY_ERROR, DIAGNOSTIC_KEY_ON_TEMPLATE,
               attrs_binding_place(element, ATTR_KEY), NO_STR, NO_STR);
    if (is_index_key_in_transition_group(element))
        report(ctx, SEVERITY_TIP, DIAGNOSTIC_INDEX_KEY, attrs_binding_place(element, ATTR_KEY),
               key.text, NO_STR);
}

static bool has_for_key(const Node *element) { return element->for_source.text.chars != NULL; }

static void parse_ref(Context *ctx, Node *element) {
    Code ref = attrs_take_binding_or_literal(ctx, element, ATTR_REF);
    if (!code_is_set(ref))
        return;
    node_set_ref(element, ref);
    NODE_SET_FLAG(element, REF_IN_FOR, node_closest(element, has_for_key) != NULL);
}

static void parse_component(Context *ctx, Node *element) {
    Code component = attrs_take_binding_or_literal(ctx, element, ATTR_IS);
    if (code_is_set(component))
        node_set_component(element, component);
    if (attrs_take(element, ATTR_INLINE_TEMPLATE).chars)
        NODE_SET_FLAG(element, INLINE_TEMPLATE, true);
}

Node *parse_element(Context *ctx, Node *element) {
    parse_key(ctx, element);
    NODE_SET_FLAG(element, PLAIN,
                  !element->key.text.length && !NODE_IS(element, SCOPED_SLOTS) &&
                      !element->attrs_list.count);
    parse_ref(ctx, element);
    parse_slot_content(ctx, element);
    parse_slot_outlet(ctx, element);
    parse_component(ctx, element);
    parse_class_attrs(ctx, element);
    parse_style_attrs(ctx, element);
    if (hook_is_set(ctx, HOOK_TRANSFORM))
        element = hook_call(HOOK_TRANSFORM, element, NULL);
    parse_remaining_attrs(ctx, element);
    return element;
}

void parse_raw_attrs(Context *ctx, Node *element) {
    const List *written = &element->attrs_list;
    if (!written->count) {
        if (!NODE_IS(element, PRE))
            NODE_SET_FLAG(element, PLAIN, true);
        return;
    }
    List attrs = {0};
    for (uint32_t i = 0; i < written->count; i++) {
        const Attr *attr = written->items[i];
        Attr *literal = attr_new(ctx, attr->name, attr_literal(ctx, attr), attr->place);
        literal->record = &CONSTANT_RECORD;
        list_push(ctx, &attrs, literal);
    }
    node_set_attrs(element, attrs);
}
