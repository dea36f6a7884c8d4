#include "codegen/render_tree.h"

#include "base/arena.h"
#include "base/map.h"

static void grow_tree(Context *ctx) {
    RenderTree *tree = &ctx->render_tree;
    tree->capacity = 2 * tree->capacity + ctx->source.length / 16 + 16;
    tree->ops = arena_enlarge(ctx, tree->ops, tree->count * sizeof(RenderOp),
                              tree->capacity * sizeof(RenderOp));
}

static RenderOp *add_op(Context *ctx) {
    RenderTree *tree = &ctx->render_tree;
    if (__builtin_expect(tree->count == tree->capacity, 0))
        grow_tree(ctx);
    return tree->ops + tree->count++;
}

OUT_OF_LINE RenderOp *render_push(Context *ctx, RenderKind kind) {
    RenderTree *tree = &ctx->render_tree;
    RenderOp *op = add_op(ctx);
    *op = (RenderOp){.kind = kind, .outer = tree->open, .start = output_mark(ctx)};
    tree->open = tree->count - 1;
    return op;
}

OUT_OF_LINE void render_pop(Context *ctx) {
    RenderTree *tree = &ctx->render_tree;
    RenderOp *op = tree->ops + tree->open;
    op->size = tree->count - tree->open;
    op->end = output_mark(ctx);
    tree->open = op->outer;
}

void render_push_element(Context *ctx, RenderKind kind, const Node *element) {
    bool is_opted_out = map_get(&element->attrs_map, STR("no-memo")) != NULL;
    render_push(ctx, kind)->traits = is_opted_out ? TRAIT_OPTED_OUT : 0;
}

OUT_OF_LINE void put_recorded(Context *ctx, RenderKind kind, Code code) {
    if (code.text.chars && !code.record)
        code = code_read(ctx, code.text, GOAL_EXPRESSION);
    render_push(ctx, kind)->code = code;
    put_code(ctx, code);
    render_pop(ctx);
}

Clipping clipping_cut(Context *ctx, Mark mark) {
    Clipping clipping = {.code = code_cut(ctx, mark), .origin = mark};
    if (!is_recording(ctx))
        return clipping;
    RenderTree *tree = &ctx->render_tree;
    uint32_t first = tree->count;
    while (first > tree->open + 1 && tree->ops[first - 1].start >= mark)
        first--;
    clipping.count = tree->count - first;
    RenderOp *ops = arena_alloc(ctx, clipping.count * sizeof(RenderOp));
    for (uint32_t i = 0; i < clipping.count; i++)
        ops[i] = tree->ops[first + i];
    clipping.ops = ops;
    tree->count = first;
    return clipping;
}

void put_clipping(Context *ctx, Clipping clipping) {
    uint32_t shift = output_mark(ctx) - clipping.origin;
    for (uint32_t i = 0; i < clipping.count; i++) {
        RenderOp *op = add_op(ctx);
        *op = clipping.ops[i];
        op->start += shift;
        op->end += shift;
    }
    put_built(ctx, clipping.code);
}

void insert_before(Context *ctx, Mark mark, Code built) {
    Clipping after = clipping_cut(ctx, mark);
    put_built(ctx, built);
    put_clipping(ctx, after);
}
