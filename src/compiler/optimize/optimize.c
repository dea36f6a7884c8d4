#include "optimize/optimize.h"

#include "ast/attrs.h"

// `options.static_keys` adds to these.
static const uint64_t STATIC_FIELDS = FIELD_BIT(TYPE) | FIELD_BIT(TAG) | FIELD_BIT(ATTRS_LIST) |
                                      FIELD_BIT(ATTRS_MAP) | FIELD_BIT(RAW_ATTRS_MAP) |
                                      FIELD_BIT(PLAIN) | FIELD_BIT(PARENT) | FIELD_BIT(CHILDREN) |
                                      FIELD_BIT(ATTRS) | FIELD_BIT(START) | FIELD_BIT(END);

// The optimizer's own marks, which a tree has if it was optimized before.
static const uint64_t MARKS = FIELD_BIT(STATIC) | FIELD_BIT(STATIC_ROOT) | FIELD_BIT(STATIC_IN_FOR);

static bool ends_template_run(const Node *element) {
    return !node_is_tag(element, TAG_TEMPLATE) || node_has_for(element);
}

Node *repeating_template(const Node *element) {
    Node *found = node_closest(element->parent, ends_template_run);
    return found && node_is_tag(found, TAG_TEMPLATE) ? found : NULL;
}

Obstacle static_obstacle(const Context *ctx, const Node *node) {
    if (node->type != NODE_ELEMENT)
        return node->type == NODE_TEXT ? OBSTACLE_NONE : OBSTACLE_INTERPOLATION;
    if (NODE_IS(node, PRE))
        return OBSTACLE_NONE;
    if (tag_is_in(node->tag_info, TAG_GROUP_BUILT_IN))
        return OBSTACLE_BUILT_IN;
    if (!tag_is_in(node->tag_info, TAG_GROUP_RESERVED))
        return OBSTACLE_COMPONENT;
    uint64_t allowed = STATIC_FIELDS | MARKS | ctx->options.static_keys;
    if (!has_option(ctx, OPTION_OWN_STATIC_KEYS))
        allowed |= FIELD_BIT(STATIC_CLASS) | FIELD_BIT(STATIC_STYLE);
    if ((node->present & ~allowed) || NODE_IS(node, HAS_BINDINGS) || node_has_if(node) ||
        node_has_for(node))
        return OBSTACLE_FIELD;
    return repeating_template(node) ? OBSTACLE_TEMPLATE_FOR : OBSTACLE_NONE;
}

bool optimizer_enters(const Node *element) {
    return tag_is_in(element->tag_info, TAG_GROUP_RESERVED) || node_is_tag(element, TAG_SLOT) ||
           attrs_has(element, ATTR_INLINE_TEMPLATE);
}

static bool mark_static_element(Context *ctx, Node *node, uint32_t depth);

static inline bool mark_static(Context *ctx, Node *node, uint32_t depth) {
    if (node->type == NODE_ELEMENT)
        return mark_static_element(ctx, node, depth);
    NODE_SET_FLAG(node, STATIC, node->type == NODE_TEXT);
    return node->type == NODE_TEXT;
}

static bool mark_static_element(Context *ctx, Node *node, uint32_t depth) {
    bool is_static = static_obstacle(ctx, node) == OBSTACLE_NONE;
    if (optimizer_enters(node)) {
        node_check_depth(ctx, node, depth);
        for (uint32_t i = 0; i < node->children.count; i++)
            is_static &= mark_static(ctx, node->children.items[i], depth + 1);
        for (uint32_t i = 1; i < node->branches.count; i++)
            is_static &= mark_static(ctx, node_branch(node, i), depth + 1);
    }
    NODE_SET_FLAG(node, STATIC, is_static);
    return is_static;
}

// Hoisting an element with no more than a text in it would cost more than it saves.
static bool is_worth_hoisting(const Node *element) {
    const List *children = &element->children;
    return children->count > 1 ||
           (children->count == 1 && ((const Node *)children->items[0])->type != NODE_TEXT);
}

static void mark_roots_from(Context *ctx, Node *node, bool is_in_for, uint32_t depth);

static inline void mark_roots(Context *ctx, Node *node, bool is_in_for, uint32_t depth) {
    if (node->type == NODE_ELEMENT)
        mark_roots_from(ctx, node, is_in_for, depth);
}

static void mark_roots_from(Context *ctx, Node *node, bool is_in_for, uint32_t depth) {
    node_check_depth(ctx, node, depth);
    if (NODE_IS(node, STATIC) || NODE_IS(node, ONCE))
        NODE_SET_FLAG(node, STATIC_IN_FOR, is_in_for);
    NODE_SET_FLAG(node, STATIC_ROOT, NODE_IS(node, STATIC) && is_worth_hoisting(node));
    if (NODE_IS(node, STATIC_ROOT))
        return;
    for (uint32_t i = 0; i < node->children.count; i++)
        mark_roots(ctx, node->children.items[i], is_in_for || node_has_for(node), depth + 1);
    for (uint32_t i = 1; i < node->branches.count; i++)
        mark_roots(ctx, node_branch(node, i), is_in_for, depth + 1);
}

void optimize(Context *ctx, Node *root) {
    if (!root)
        return;
    mark_static(ctx, root, 0);
    mark_roots(ctx, root, false, 0);
}
