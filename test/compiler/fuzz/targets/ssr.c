// `ssrCompile`, and `compileTemplate` for the server.
#include "fuzz/harness.h"

void fuzz_target(Context *ctx, Choices choices) { fuzz_compile(ctx, choices, OPTION_SSR); }
