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
    ctx->render_tree.is_on = wants_memo(ctx);
    // The plan needs the names in the code, and its printer passes them on.
    ctx->notes.is_on |= wants_memo(ctx);
    compiled->root = parse_template(ctx, transform);
    List findings = reports_findings() ? check_tree(ctx, compiled->root) : (List){0};
    compiled->code = backend(ctx, compiled->root);
    Code written = compiled->code.render;
    if (reports_findings())
        check_finish(ctx, &findings, &compiled->code);
    if (wants_memo(ctx))
        compiled->memo = memo_apply(ctx, &compiled->code, written);
    return compiled;
}

void pipeline_print(Context *ctx, RenderCode *code, bool (*print)(Context *, Code)) {
    for (uint32_t i = 0; i < function_count(code); i++) {
        Code *function = function_at(code, i);
        Mark mark = output_mark(ctx);
        print(ctx, *function);
        *function = code_unread(output_cut(ctx, mark));
    }
}
