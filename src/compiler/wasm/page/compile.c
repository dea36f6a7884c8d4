// Compiles for a page, to code without `with`.
#include "wasm/export.h"
#include "wasm/pipeline.h"

EXPORT(compile) Compiled *compile(Context *ctx) {
    ctx->notes.is_on = true;
    Compiled *compiled = pipeline_run(ctx, client_backend, NULL);
    pipeline_print(ctx, &compiled->code, print_for_page);
    return compiled;
}
