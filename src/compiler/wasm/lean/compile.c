// The lean build's one way to compile: for a page, to code without `with`.
#include "wasm/export.h"
#include "wasm/pipeline.h"

EXPORT(compile) Compiled *compile(Context *ctx) {
    Compiled *compiled = pipeline_run(ctx, client_backend, NULL);
    pipeline_strip_with(ctx, &compiled->code, NAMES_ON_INSTANCE_OR_GLOBAL);
    return compiled;
}
