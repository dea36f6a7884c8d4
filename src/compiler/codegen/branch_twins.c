#include "codegen/branch_twins.h"

#include "base/arena.h"
#include "base/map.h"
#include "parse/conditions.h"

// Components that have the same tags and keys from the root down to them.
typedef struct {
    Str path;           // a hash of those
    const Node *branch; // of the first
    bool has_several_branches;
} Group;

typedef struct BranchTwins {
    Map groups;
    Group all;
} BranchTwins;

static bool is_literal(Code code) { return str_at(code.text, 0) == '"'; }

static bool may_match_any(const Node *element) {
    return (code_is_set(element->key) && !is_literal(element->key)) ||
           code_is_set(element->component);
}

// `x-row` and `XRow` name one component.
static uint32_t with_spelling(uint32_t hash, Str text) {
    for (uint32_t i = 0; i < text.length; i++)
        if (text.chars[i] != '-')
            hash = hash * 33 ^ (text.chars[i] | 0x20U);
    return hash;
}

static Group *group_of(Context *ctx, BranchTwins *twins, const Node *component) {
    uint32_t hash = 0;
    uint32_t depth = 0;
    for (const Node *each = component; each; each = each->parent) {
        node_check_depth(ctx, each, depth++);
        if (!node_is_tag(each, TAG_TEMPLATE))
            hash = with_spelling(with_spelling(hash * 33, each->tag), each->key.text);
    }
    Mark mark = output_mark(ctx);
    put_number(ctx, hash);
    return map_get_or_add(ctx, &twins->groups, output_cut(ctx, mark), sizeof(Group));
}

static void join(Group *group, const Node *branch) {
    group->has_several_branches |= group->branch && group->branch != branch;
    group->branch = branch;
}

// What is under a v-if has its hash already, so only the other branches of a chain are entered.
static void collect(Context *ctx, BranchTwins *twins, Node *node, const Node *branch,
                    uint32_t depth) {
    if (node->type != NODE_ELEMENT)
        return;
    node_check_depth(ctx, node, depth);
    for (uint32_t i = 1; i < node->branches.count; i++)
        collect(ctx, twins, node_branch(node, i), node_branch(node, i), depth + 1);
    if (node_has_if(node))
        return;
    const List *slots = &node->scoped_slots.entries;
    if (branch && slots->count) {
        join(group_of(ctx, twins, node), branch);
        join(&twins->all, branch);
    }
    for (uint32_t i = 0; i < slots->count; i++)
        collect(ctx, twins, ((const ScopedSlot *)slots->items[i])->content, branch, depth + 1);
    for (uint32_t i = 0; i < node->children.count; i++)
        collect(ctx, twins, node->children.items[i], branch, depth + 1);
}

bool has_branch_twin(Generator *g, Node *component) {
    if (!node_closest(component, is_else_branch))
        return false;
    if (!g->twins) {
        g->twins = ARENA_NEW(g->ctx, BranchTwins);
        collect(g->ctx, g->twins, g->root, NULL, 0);
    }
    return group_of(g->ctx, g->twins, component)->has_several_branches ||
           (g->twins->all.has_several_branches && node_closest(component, may_match_any));
}
