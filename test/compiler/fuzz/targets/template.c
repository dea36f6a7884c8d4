// `compile` and `compileTemplate`.
#include "fuzz/harness.h"

void fuzz_target(Context *ctx, Choices choices) { fuzz_compile(ctx, choices, 0); }
