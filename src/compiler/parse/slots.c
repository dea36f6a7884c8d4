#include "parse/slots.h"

#include "ast/attr_code.h"
#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/list.h"
#include "base/map.h"
#include "base/output.h"
#include "base/text.h"
#include "base/vue_version.h"
#include "parse/directive_name.h"

#define DEFAULT_SLOT CODE("\"default\"")

static void tip_at_attr(Context *ctx, DiagnosticCode code, const Node *element, AttrName name) {
    Place place = attrs_place(element, name);
    report_tip(ctx, code, &place, element->tag);
}

static void parse_old_scope(Context *ctx, Node *element) {
    if (node_is_tag(element, TAG_TEMPLATE)) {
        Code scope = attrs_take_code(ctx, element, ATTR_SCOPE);
        if (code_is_set(scope))
            tip_at_attr(ctx, DIAGNOSTIC_DEPRECATED_SCOPE, element, ATTR_SCOPE);
        // Set even when absent: in Vue that key is what stops a <template> being static.
        node_set_slot_scope(
            element, code_is_set(scope) ? scope : attrs_take_code(ctx, element, ATTR_SLOT_SCOPE));
        return;
    }
    Code scope = attrs_take_code(ctx, element, ATTR_SLOT_SCOPE);
    if (!code_is_set(scope))
        return;
    if (attrs_value(element, ATTR_V_FOR).length)
        tip_at_attr(ctx, DIAGNOSTIC_SLOT_SCOPE_WITH_FOR, element, ATTR_SLOT_SCOPE);
    node_set_slot_scope(element, scope);
}

static void parse_old_target(Context *ctx, Node *element) {
    Code target = attrs_take_binding_or_literal(ctx, element, ATTR_SLOT);
    if (!code_is_set(target))
        return;
    node_set_slot_target(element, STR_IS(target.text, "\"\"") ? DEFAULT_SLOT : target);
    NODE_SET_FLAG(element, SLOT_TARGET_DYNAMIC, attrs_is_bound(element, ATTR_SLOT));
    // The attribute stays in the DOM, for native shadow slots.
    if (!node_is_tag(element, TAG_TEMPLATE) && !element->slot_scope.text.length) {
        Place place = attrs_binding_place(element, ATTR_SLOT);
        element_add_attr(ctx, element, STR("slot"), target, DYNAMIC_UNSET, &place);
    }
}

static Attr *take_v_slot(Node *element) {
    List *attrs = &element->attrs_list;
    for (uint32_t i = 0; !element->lacks_v_slot && i < attrs->count; i++) {
        Attr *attr = attrs->items[i];
        if (attr->kind == DIRECTIVE_SLOT) {
            list_remove(attrs, i);
            return attr;
        }
    }
    return NULL;
}

static bool may_be_component(Context *ctx, const Node *element) {
    if (element->component.text.length || attrs_is_bound(element, ATTR_IS))
        return true;
    Str is = attrs_value(element, ATTR_IS);
    return !tag_is_in(is.length ? tag_info_of(ctx, is) : element->tag_info, TAG_GROUP_RESERVED);
}

static void apply_v_slot(Context *ctx, Node *content, Attr *attr) {
    if (!vue_has(ctx, VUE_V_SLOT))
        report(ctx, SEVERITY_FATAL, DIAGNOSTIC_NEEDS_NEWER_VUE, attr->place, attr->name,
               STR("use slot and slot-scope"));
    Str name = directive_argument(attr->name);
    if (!name.length && attr->name.chars[0] == '#')
        report_error(ctx, DIAGNOSTIC_MISSING_SLOT_NAME, &attr->place, NO_STR);
    else if (!name.length)
        name = STR("default");
    bool is_dynamic = directive_unwrap_dynamic(ctx, attr, &name);
    if (!is_dynamic) {
        Mark mark = output_mark(ctx);
        put_quoted(ctx, name);
        name = output_cut(ctx, mark);
    }
    node_set_slot_target(content,
                         is_dynamic ? code_read(ctx, name, GOAL_EXPRESSION) : code_constant(name));
    NODE_SET_FLAG(content, SLOT_TARGET_DYNAMIC, is_dynamic);
    Code no_props =
        vue_has(ctx, VUE_SLOTS_WITHOUT_PROPS) ? CODE(EMPTY_SLOT_SCOPE) : code_unread(STR("_"));
    node_set_slot_scope(content, attr->value.length ? attr_code(ctx, attr) : no_props);
}

static void reject_mixed_syntax(Context *ctx, const Node *element) {
    if (element->slot_target.text.length || element->slot_scope.text.length)
        report_error(ctx, DIAGNOSTIC_MIXED_SLOT_SYNTAX, &element->place, element->tag);
}

// Returns the slot that had this name before, or NULL.
static ScopedSlot *add_scoped_slot(Context *ctx, Node *owner, Str name, Node *content) {
    ScopedSlot *slot = arena_alloc(ctx, sizeof(ScopedSlot));
    *slot = (ScopedSlot){name, content};
    NODE_SET_FLAG(owner, SCOPED_SLOTS, true);
    return map_put(ctx, &owner->scoped_slots, slot);
}

static void parse_v_slot_on_template(Context *ctx, Node *element, Attr *attr) {
    reject_mixed_syntax(ctx, element);
    if (element->parent && !may_be_component(ctx, element->parent))
        report_error(ctx, DIAGNOSTIC_MISPLACED_SLOT_TEMPLATE, &element->place,
                     element->parent->tag);
    apply_v_slot(ctx, element, attr);
}

// The children move into a <template> that the source does not have.
static void parse_v_slot_on_component(Context *ctx, Node *element, Attr *attr) {
    if (!may_be_component(ctx, element))
        report_error(ctx, DIAGNOSTIC_SLOT_ON_ELEMENT, &attr->place, element->tag);
    reject_mixed_syntax(ctx, element);
    if (NODE_IS(element, SCOPED_SLOTS))
        report_error(ctx, DIAGNOSTIC_AMBIGUOUS_DEFAULT_SLOT, &attr->place, element->tag);
    Str tag = STR("template");
    Node *content = node_new_element(ctx, tag, tag_info_of(ctx, tag), (List){0}, element);
    content->place.exact = attr->place.exact;
    apply_v_slot(ctx, content, attr);
    add_scoped_slot(ctx, element, content->slot_target.text, content);
    drop_scoped_children(element);
    content->children = element->children;
    element->children = (List){0};
    for (uint32_t i = 0; i < content->children.count; i++)
        node_set_parent(content->children.items[i], content);
    NODE_SET_FLAG(element, PLAIN, false);
}

void parse_slot_content(Context *ctx, Node *element) {
    parse_old_scope(ctx, element);
    parse_old_target(ctx, element);
    Attr *attr = take_v_slot(element);
    if (attr && node_is_tag(element, TAG_TEMPLATE))
        parse_v_slot_on_template(ctx, element, attr);
    else if (attr)
        parse_v_slot_on_component(ctx, element, attr);
}

void parse_slot_outlet(Context *ctx, Node *element) {
    if (!node_is_tag(element, TAG_SLOT))
        return;
    node_set_slot_name(element, attrs_take_binding_or_literal(ctx, element, ATTR_NAME));
    if (element->key.text.length) {
        Place place = attrs_binding_place(element, ATTR_KEY);
        report_error(ctx, DIAGNOSTIC_KEY_ON_SLOT, &place, NO_STR);
    }
}

bool slot_holds_its_test(const Context *ctx, const Node *content) {
    return !vue_has(ctx, VUE_CONDITIONAL_SLOTS) ||
           (attrs_value(content, ATTR_SLOT_SCOPE).length && vue_has(ctx, VUE_SLOT_SCOPE_HOLDS_IF));
}

// A key of its own, such as `"row" 2`. Code takes a slot's name from its content.
static Str numbered_key(Context *ctx, Str name, uint32_t number) {
    Mark mark = output_mark(ctx);
    put_str(ctx, name);
    put_char(ctx, ' ');
    put_number(ctx, number);
    return output_cut(ctx, mark);
}

void register_scoped_slot(Context *ctx, Node *parent, Node *content) {
    Str name = (code_is_set(content->slot_target) ? content->slot_target : DEFAULT_SLOT).text;
    bool may_be_absent =
        node_has_for(content) || (node_has_if(content) && !slot_holds_its_test(ctx, content));
    if (may_be_absent && map_get(&parent->scoped_slots, name))
        name = numbered_key(ctx, name, parent->scoped_slots.entries.count + 1);
    if (add_scoped_slot(ctx, parent, name, content))
        report_tip(ctx, DIAGNOSTIC_DUPLICATE_SLOT, &content->place, name);
}

void drop_scoped_children(Node *element) {
    List *children = &element->children;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < children->count; i++)
        if (!node_is_scoped_slot(children->items[i]))
            children->items[kept++] = children->items[i];
    children->count = kept;
}
