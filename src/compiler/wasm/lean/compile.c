// The one way to compile of the lean and production builds: for a page, to code without `with`.
#include "wasm/export.h"
#include "wasm/pipeline.h"

bool is_noting(const Context *ctx) {
    (void)ctx;
    return true;
}

EXPORT(compile) Compiled *compile(Context *ctx) {
    Compiled *compiled = pipeline_run(ctx, client_backend, NULL);
    pipeline_print(ctx, &compiled->code, print_for_page);
    return compiled;
}
