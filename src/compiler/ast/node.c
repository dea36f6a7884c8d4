#include "ast/node.h"

#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/hooks.h"
#include "base/limits.h"
#include "base/list.h"
#include "base/map.h"

// Slot containers, v-if branches and SSR groups each add levels that the source does not have.
enum { DEEPEST_WALK = 4 * LIMIT_ELEMENT_DEPTH };

bool tree_is_shown(const Context *ctx) {
    return has_hooks(ctx) || has_option(ctx, OPTION_SHOW_TREE);
}

static void map_each_attr(Context *ctx, Node *element) {
    const List *attrs = &element->attrs_list;
    for (uint32_t i = 0; i < attrs->count; i++) {
        Attr *attr = attrs->items[i];
        element->known_attrs |= (uint64_t)1 << attr->known;
        const Attr *earlier = map_put(ctx, &element->attrs_map, attr);
        if (!earlier)
            continue;
        element->has_distinct_attrs = false;
        if (earlier->value.length)
            report_error(ctx, DIAGNOSTIC_DUPLICATE_ATTRIBUTE, &attr->place, attr->name);
    }
}

static uint64_t fingerprint_of(Str name) {
    uint32_t sum =
        name.length * 7 + name.chars[name.length - 1] + name.chars[name.length / 2] * 11U;
    return (uint64_t)1 << (sum & 63);
}

static bool repeats_a_name(const List *attrs, uint32_t index) {
    for (uint32_t i = 0; i < index; i++)
        if (str_equals(map_key(attrs->items[i]), map_key(attrs->items[index])))
            return true;
    return false;
}

// Names with different fingerprints are no duplicates, so most maps are a copy of the list.
static void map_attrs(Context *ctx, Node *element) {
    List attrs = element->attrs_list;
    void **copy = arena_alloc(ctx, attrs.count * sizeof(void *));
    uint64_t known = 0;
    uint64_t fingerprints = 0;
    bool is_repeated = false;
    bool has_v_slot = false;
    for (uint32_t i = 0; i < attrs.count; i++) {
        const Attr *attr = copy[i] = attrs.items[i];
        known |= (uint64_t)1 << attr->known;
        if (fingerprints & fingerprint_of(attr->name) && attrs.count <= MAP_UNINDEXED)
            is_repeated |= repeats_a_name(&attrs, i);
        fingerprints |= fingerprint_of(attr->name);
        has_v_slot |= attr->kind == DIRECTIVE_SLOT;
    }
    element->known_attrs = known;
    element->lacks_v_slot = !has_v_slot;
    element->has_distinct_attrs = true;
    bool is_copy = !is_repeated && attrs.count <= MAP_UNINDEXED;
    element->attrs_map.entries = (List){copy, is_copy ? attrs.count : 0, attrs.count};
    if (!is_copy)
        map_each_attr(ctx, element);
}

Node *node_new_element(Context *ctx, Str tag, TagInfo tag_info, List attrs, Node *parent) {
    Node *element = ARENA_NEW(ctx, Node);
    element->present = element->truthy = FIELD_BIT(TYPE) | FIELD_BIT(TAG) | FIELD_BIT(ATTRS_LIST) |
                                         FIELD_BIT(ATTRS_MAP) | FIELD_BIT(RAW_ATTRS_MAP) |
                                         FIELD_BIT(PARENT) | FIELD_BIT(CHILDREN);
    element->type = NODE_ELEMENT;
    element->place = NOWHERE;
    element->tag = tag;
    element->tag_info = tag_info;
    element->attrs_list = attrs;
    element->parent = parent;
    if (takes_fast_paths())
        map_attrs(ctx, element);
    else
        map_each_attr(ctx, element);
    return element;
}

Node *node_new_text(Context *ctx, NodeType type, Str text, Place place) {
    Node *node =
        has_hooks(ctx) ? ARENA_NEW(ctx, Node) : arena_zeroed(ctx, offsetof(Node, tag_info));
    node->present = node->truthy = FIELD_BIT(TYPE) | FIELD_BIT(TEXT);
    node->type = type;
    node->place = place;
    node->text = text;
    return node;
}

static void look_up_names(const List *attrs, uint64_t *known) {
    for (uint32_t i = 0; i < attrs->count; i++) {
        Attr *attr = attrs->items[i];
        attr_classify(attr);
        *known |= (uint64_t)1 << attr->known;
    }
}

void node_refresh(Context *ctx, Node *element, uint64_t written) {
    uint64_t unused = 0;
    ctx->is_tree_edited = true;
    if (written & FIELD_BIT(TAG))
        element->tag_info = tag_info_of(ctx, element->tag);
    if (written & (FIELD_BIT(ATTRS_LIST) | FIELD_BIT(ATTRS_MAP)))
        element->has_distinct_attrs = element->lacks_v_slot = false;
    if (written & FIELD_BIT(ATTRS_LIST))
        look_up_names(&element->attrs_list, &unused);
    if (written & FIELD_BIT(ATTRS_MAP)) {
        element->known_attrs = 0;
        look_up_names(&element->attrs_map.entries, &element->known_attrs);
    }
}

Code node_slot_parameters(const Node *element) {
    return STR_IS(element->slot_scope.text, EMPTY_SLOT_SCOPE) ? NO_CODE : element->slot_scope;
}

Node *node_closest(Node *element, bool (*test)(const Node *)) {
    for (uint32_t steps = 0; element && steps < DEEPEST_WALK; steps++, element = element->parent)
        if (test(element))
            return element;
    return NULL;
}

void node_check_depth(Context *ctx, const Node *node, uint32_t depth) {
    if (depth > DEEPEST_WALK)
        abandon(ctx, DIAGNOSTIC_LIMIT_DEPTH, node->place);
}

void node_add_branch(Context *ctx, Node *element, Code test, Node *block) {
    Branch *branch = arena_alloc(ctx, sizeof(Branch));
    *branch = (Branch){test, block};
    list_push(ctx, &element->branches, branch);
    NODE_SET_FLAG(element, IF_CONDITIONS, true);
}
