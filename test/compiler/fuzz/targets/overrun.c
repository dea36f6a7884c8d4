// Not a fuzzer: commits the memory fault that the text names, to show that the sanitizer sees it.
#include "base/arena.h"
#include "base/output.h"
#include "fuzz/harness.h"

void fuzz_target(Context *ctx, Choices choices) {
    (void)choices;
    char *mark = ctx->arena.top;
    Char *block = arena_zeroed(ctx, 5 * sizeof(Char));
    volatile Char *units = block;
    arena_zeroed(ctx, 64);
    if (STR_IS(ctx->source, "write"))
        units[5] = 1;
    if (STR_IS(ctx->source, "read"))
        units[0] = units[-1];
    if (STR_IS(ctx->source, "scan"))
        units[0] = (Char)str_find_char((Str){block, 9}, 0, 'x');
    if (STR_IS(ctx->source, "copy"))
        put_str(ctx, (Str){block, 9});
    if (STR_IS(ctx->source, "released")) {
        arena_release(ctx, mark);
        units[0] = 1;
    }
}
