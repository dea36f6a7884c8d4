// The one way to compile of the build without eval: to programs for the evaluator.
#include "print/program.h"
#include "wasm/export.h"
#include "wasm/pipeline.h"

EXPORT(compileToProgram) Compiled *compile_to_program(Context *ctx) {
    Compiled *compiled = pipeline_run(ctx, client_backend, NULL);
    RenderCode *code = &compiled->code;
    code->render = program_of(ctx, code->render);
    for (uint32_t i = 0; i < code->static_functions.count; i++) {
        Str *function = code->static_functions.items[i];
        *function = program_of(ctx, *function);
    }
    return compiled;
}
