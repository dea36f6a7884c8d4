// Compiles for the csp build's evaluator.
#include "print/program.h"
#include "wasm/export.h"
#include "wasm/pipeline.h"

EXPORT(compileToProgram) Compiled *compile_to_program(Context *ctx) {
    Compiled *compiled = pipeline_run(ctx, client_backend, NULL);
    pipeline_print(ctx, &compiled->code, print_program);
    return compiled;
}
