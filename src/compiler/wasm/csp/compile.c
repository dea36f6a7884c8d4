// The one way to compile of the build without eval: to programs for the evaluator.
#include "print/program.h"
#include "wasm/export.h"
#include "wasm/pipeline.h"

bool is_noting(const Context *ctx) {
    (void)ctx;
    return false;
}

EXPORT(compileToProgram) Compiled *compile_to_program(Context *ctx) {
    Compiled *compiled = pipeline_run(ctx, client_backend, NULL);
    pipeline_print(ctx, &compiled->code, print_program);
    return compiled;
}
