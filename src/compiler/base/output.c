#include "base/output.h"

#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/trace.h"

enum {
    FIRST_CAPACITY = 1024,
    // A string of this length that fills the buffer stays there, and the buffer starts after it.
    WORTH_LEAVING = 128,
};

void output_grow(Context *ctx, uint32_t length) {
    Output *output = &ctx->output;
    uint32_t used = output_mark(ctx);
    if (length >= LIMIT_OUTPUT - used)
        abandon(ctx, DIAGNOSTIC_LIMIT_OUTPUT, NOWHERE);
    // Code is seldom twice as long as its template, so most compiles get here once.
    uint32_t capacity = 2 * (used + length + ctx->source.length) + FIRST_CAPACITY;
    if (capacity > LIMIT_OUTPUT)
        capacity = LIMIT_OUTPUT;
    output->start = arena_enlarge(ctx, output->start, used * sizeof(Char),
                                  (capacity + STRIDE_UNITS) * sizeof(Char));
    output->cursor = output->start + used;
    output->limit = output->start + capacity;
}

OUT_OF_LINE Str output_cut(Context *ctx, Mark mark) {
    if (output_mark(ctx) == mark)
        return STR("");
    Str text = output_since(ctx, mark);
    ctx->output.total_cut += text.length;
    if (ctx->output.total_cut > 4 * LIMIT_OUTPUT)
        abandon(ctx, DIAGNOSTIC_LIMIT_OUTPUT, NOWHERE);
    // Tracing needs each string at a higher address than the last.
    if (takes_fast_paths() && !mark && text.length >= WORTH_LEAVING && !is_tracing(ctx)) {
        ctx->output.start = ctx->output.cursor;
        return text;
    }
    Char *chars = arena_alloc(ctx, text.length * sizeof(Char));
    simd_copy(chars, text, hits_nothing);
    ctx->output.cursor -= text.length;
    if (is_tracing(ctx))
        trace_cut(ctx, mark, chars);
    return (Str){chars, text.length};
}

__attribute__((no_builtin("strlen"))) OUT_OF_LINE void put_ascii(Context *ctx, const char *text) {
    uint32_t length = 0;
    while (text[length])
        length++;
    for (Char *to = output_extend(ctx, length); *text; text++)
        *to++ = (Char)*text;
}

OUT_OF_LINE void put_str(Context *ctx, Str text) { put_scanning(ctx, text, hits_nothing); }

void put_traced(Context *ctx, Str text) {
    if (is_tracing(ctx))
        trace_copy(ctx, text);
    put_str(ctx, text);
}

void put_number(Context *ctx, uint32_t number) {
    if (number >= 10)
        put_number(ctx, number / 10);
    put_char(ctx, (Char)('0' + number % 10));
}
