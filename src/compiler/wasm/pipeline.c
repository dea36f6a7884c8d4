#include "wasm/pipeline.h"

#include "base/arena.h"
#include "base/output.h"
#include "check/check.h"
#include "codegen/generate.h"
#include "optimize/optimize.h"

RenderCode client_backend(Context *ctx, Node *root) {
    if (!has_option(ctx, OPTION_NO_OPTIMIZE))
        optimize(ctx, root);
    return generate(ctx, root);
}

Compiled *pipeline_run(Context *ctx, Backend backend, const ElementTransform *transform) {
    Compiled *compiled = ARENA_NEW(ctx, Compiled);
    compiled->root = parse_template(ctx, transform);
    compiled->code = backend(ctx, compiled->root);
    check_tree(ctx, compiled->root);
    check_generated_code(ctx, &compiled->code);
    return compiled;
}

static void strip_function(Context *ctx, Str *function, NameLookup lookup) {
    Mark mark = output_mark(ctx);
    put_without_with(ctx, *function, lookup);
    *function = output_cut(ctx, mark);
}

void pipeline_strip_with(Context *ctx, RenderCode *code, NameLookup lookup) {
    strip_function(ctx, &code->render, lookup);
    for (uint32_t i = 0; i < code->static_functions.count; i++)
        strip_function(ctx, code->static_functions.items[i], lookup);
}
