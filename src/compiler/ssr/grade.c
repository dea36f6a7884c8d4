#include "ssr/grade.h"

#include "ast/attrs.h"
#include "base/list.h"

static void set_grade(Node *node, SsrGrade grade) {
    node->ssr_grade = grade;
    node->present |= FIELD_BIT(SSR_OPTIMIZABILITY);
}

static bool is_model(Str name) { return STR_IS(name, "model"); }

static bool is_custom(Str name) {
    return !is_model(name) && !STR_IS(name, "text") && !STR_IS(name, "html") &&
           !STR_IS(name, "show") && !STR_IS(name, "on") && !STR_IS(name, "bind") &&
           !STR_IS(name, "pre") && !STR_IS(name, "cloak") && !STR_IS(name, "once");
}

static bool has_directive(const Node *element, bool (*test)(Str name)) {
    for (uint32_t i = 0; i < element->directives.count; i++)
        if (test(((const Directive *)element->directives.items[i])->name))
            return true;
    return false;
}

// A <select> with v-model must look at its options' vnodes to mark the chosen one.
static bool needs_vnodes_throughout(const Node *element) {
    return tag_is_in(element->tag_info, TAG_GROUP_BUILT_IN) ||
           !tag_is_in(element->tag_info, TAG_GROUP_RESERVED) || element->component.text.length ||
           (node_is_tag(element, TAG_SELECT) && has_directive(element, is_model));
}

// Strings can hold only names that are known now.
static bool has_dynamic_name(const Node *element) {
    for (uint32_t i = 0; i < element->props.count; i++)
        if (((const Attr *)element->props.items[i])->dynamic == DYNAMIC_YES)
            return true;
    return element->dynamic_attrs.count != 0;
}

static bool is_pre(const Node *element) { return NODE_IS(element, PRE); }

// The code for strings reads these as they were written, and knows nothing of v-pre.
static bool is_live_in_strings(const Node *element) {
    static const AttrName NAMES[] = {ATTR_V_HTML, ATTR_V_TEXT, ATTR_V_SHOW, ATTR_V_BIND,
                                     ATTR_V_BIND_PROP};
    for (size_t i = 0; i < sizeof NAMES / sizeof NAMES[0]; i++)
        if (attrs_value(element, NAMES[i]).length)
            return true;
    return node_is_tag(element, TAG_TEXTAREA) && attrs_value(element, ATTR_V_MODEL).length;
}

// Whether strings would evaluate the element despite a v-pre. The client's code is then written for
// it, which looks for the mark on its parent.
static bool is_left_to_pre(Node *element) {
    bool is_special = needs_vnodes_throughout(element) || node_is_tag(element, TAG_TEMPLATE);
    if ((!is_special && !is_live_in_strings(element)) || !node_closest(element, is_pre))
        return false;
    if (is_pre(element))
        return !node_is_tag(element, TAG_TEMPLATE) || is_live_in_strings(element);
    if (is_special)
        NODE_SET_FLAG(element->parent, PRE, true);
    return true;
}

static void group_string_children(Context *ctx, Node *element) {
    List children = element->children;
    element->children = (List){0};
    Node *group = NULL;
    for (uint32_t i = 0; i < children.count; i++) {
        Node *child = children.items[i];
        if (child->ssr_grade != SSR_ALL) {
            group = NULL;
            list_push(ctx, &element->children, child);
            continue;
        }
        if (!group) {
            Str tag = STR("template");
            group = node_new_element(ctx, tag, tag_info_of(ctx, tag), (List){0}, element);
            set_grade(group, SSR_ALL);
            list_push(ctx, &element->children, group);
        }
        list_push(ctx, &group->children, child);
    }
}

static bool sets_own_content(const Node *element) {
    return attrs_value(element, ATTR_V_HTML).length || attrs_value(element, ATTR_V_TEXT).length;
}

static SsrGrade grade_node(Context *ctx, Node *node, bool is_root, uint32_t depth);

static SsrGrade grade_element(Context *ctx, Node *element, bool is_root, uint32_t depth) {
    node_check_depth(ctx, element, depth);
    bool children_are_strings = true;
    for (uint32_t i = 0; i < element->children.count; i++)
        children_are_strings &=
            grade_node(ctx, element->children.items[i], false, depth + 1) == SSR_ALL;
    bool branches_are_strings = true;
    for (uint32_t i = 1; i < element->branches.count; i++)
        branches_are_strings &=
            grade_node(ctx, node_branch(element, i), is_root, depth + 1) == SSR_ALL;

    // A string's else branches become strings too, which a component among them cannot.
    if (!is_root && sets_own_content(element))
        return branches_are_strings && !has_dynamic_name(element) ? SSR_ALL : SSR_NOTHING;
    bool needs_vnode = is_root || has_directive(element, is_custom) || has_dynamic_name(element);
    bool rest_is_strings = children_are_strings && branches_are_strings;
    if (!needs_vnode && rest_is_strings)
        return SSR_ALL;
    group_string_children(ctx, element);
    if (!needs_vnode)
        return SSR_SELF;
    return rest_is_strings ? SSR_CHILDREN : SSR_PARTS;
}

static SsrGrade grade_node(Context *ctx, Node *node, bool is_root, uint32_t depth) {
    if (node->type != NODE_ELEMENT)
        set_grade(node, SSR_ALL);
    else if (is_left_to_pre(node) || needs_vnodes_throughout(node))
        set_grade(node, SSR_NOTHING);
    else
        set_grade(node, grade_element(ctx, node, is_root, depth));
    return node->ssr_grade;
}

void ssr_grade(Context *ctx, Node *root) {
    if (root)
        grade_node(ctx, root, true, 0);
}
