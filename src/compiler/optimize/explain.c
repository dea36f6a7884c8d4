#include "optimize/explain.h"

#include "ast/attrs.h"
#include "optimize/optimize.h"

static bool is_static_root(const Node *element) { return NODE_IS(element, STATIC_ROOT); }

static bool is_marked(const Node *node) { return (node->present & FIELD_BIT(STATIC)) != 0; }

static bool is_unentered(const Node *element) { return !optimizer_enters(element); }

// Plain attributes that the parser turns into fields of their own.
static bool becomes_field(const Node *element, const Attr *attr) {
    switch (attr->known) {
    case ATTR_KEY:
    case ATTR_REF:
    case ATTR_SLOT:
    case ATTR_IS:
    case ATTR_INLINE_TEMPLATE:
        return true;
    case ATTR_SLOT_SCOPE:
    case ATTR_SCOPE:
        return node_is_scoped_slot(element);
    default:
        return attr->known == ATTR_MUTED && NODE_IS(element, PROPS);
    }
}

static Explanation blame_field(const Node *element) {
    const List *attrs = &element->attrs_map.entries;
    for (uint32_t i = 0; i < attrs->count; i++) {
        const Attr *attr = attrs->items[i];
        if (attr->value.length && attr->kind != DIRECTIVE_NONE)
            return (Explanation){REASON_ATTRIBUTE, attr, NULL};
    }
    for (uint32_t i = 0; i < attrs->count; i++) {
        const Attr *attr = attrs->items[i];
        if (attr->kind != DIRECTIVE_NONE || becomes_field(element, attr))
            return (Explanation){REASON_ATTRIBUTE, attr, NULL};
    }
    if (element->scoped_slots.entries.count) {
        const ScopedSlot *slot = element->scoped_slots.entries.items[0];
        return (Explanation){REASON_CHILD, NULL, slot->content};
    }
    // Vue's parser gives <template> and everything in <svg> a field that no attribute accounts for.
    return (Explanation){node_is_tag(element, TAG_TEMPLATE) ? REASON_BUILT_IN : REASON_NAMESPACE,
                         NULL, NULL};
}

static Explanation blame_child(const Node *element) {
    const Node *child = NULL;
    for (uint32_t i = element->children.count; i-- > 0;)
        if (!NODE_IS((const Node *)element->children.items[i], STATIC))
            child = element->children.items[i];
    return (Explanation){REASON_CHILD, NULL, child};
}

static Explanation explain_dynamic(const Context *ctx, const Node *node) {
    switch (static_obstacle(ctx, node)) {
    case OBSTACLE_INTERPOLATION:
        return (Explanation){REASON_INTERPOLATION, NULL, NULL};
    case OBSTACLE_BUILT_IN:
        return (Explanation){REASON_BUILT_IN, NULL, NULL};
    case OBSTACLE_COMPONENT:
        return (Explanation){REASON_COMPONENT, NULL, NULL};
    case OBSTACLE_TEMPLATE_FOR:
        return (Explanation){REASON_TEMPLATE_V_FOR, NULL, repeating_template(node)};
    case OBSTACLE_FIELD:
        return blame_field(node);
    default:
        return blame_child(node);
    }
}

Explanation explain_static(const Context *ctx, const Node *node, Node *parent) {
    if (!is_marked(node)) {
        const Node *component = node_closest(parent, is_unentered);
        bool is_content = component && !has_option(ctx, OPTION_NO_OPTIMIZE);
        return (Explanation){is_content ? REASON_SLOT_CONTENT : REASON_NOT_OPTIMIZED, NULL,
                             is_content ? component : NULL};
    }
    if (!NODE_IS(node, STATIC))
        return explain_dynamic(ctx, node);
    const Node *root = node_closest(parent, is_static_root);
    if (root)
        return (Explanation){REASON_INSIDE_ROOT, NULL, root};
    if (node->type != NODE_ELEMENT)
        return (Explanation){REASON_PLAIN_TEXT, NULL, NULL};
    if (is_static_root(node))
        return (Explanation){REASON_ROOT, NULL, NULL};
    return (Explanation){node->children.count ? REASON_ONLY_TEXT_CHILD : REASON_NO_CHILDREN, NULL,
                         NULL};
}
