// Builds strings. Everything is appended to one buffer: note a mark, append, then cut from the mark
// to get a string that lasts. Marks nest, so a string can be built in the middle of another.
#pragma once

#include "base/context.h"
#include "base/simd.h"

typedef uint32_t Mark;

void output_grow(Context *ctx, uint32_t length);

// Appends `length` units for the caller to fill. It may write one stride past them.
static inline Char *output_extend(Context *ctx, uint32_t length) {
    Output *output = &ctx->output;
    if (__builtin_expect(length >= (uint32_t)(output->limit - output->cursor), 0))
        output_grow(ctx, length);
    Char *at = output->cursor;
    output->cursor = at + length;
    return at;
}

static inline Mark output_mark(const Context *ctx) {
    return (Mark)(ctx->output.cursor - ctx->output.start);
}

// What was appended since `mark`. Valid until the next append.
static inline Str output_since(const Context *ctx, Mark mark) {
    return (Str){ctx->output.start + mark, output_mark(ctx) - mark};
}

// Moves what was appended since `mark` out of the buffer.
Str output_cut(Context *ctx, Mark mark);

static inline void put_char(Context *ctx, Char c) { *output_extend(ctx, 1) = c; }

// Ends a list that has been opened, and whose items were each followed by a comma.
static inline void put_list_end(Context *ctx, Char closer) {
    if (ctx->output.cursor[-1] == ',')
        ctx->output.cursor[-1] = closer;
    else
        put_char(ctx, closer);
}

void put_ascii(Context *ctx, const char *text);

static inline void put_padded_ascii(Context *ctx, const char *text, uint32_t length) {
    if (!takes_fast_paths()) {
        put_ascii(ctx, text);
        return;
    }
    Char *to = output_extend(ctx, length);
    for (uint32_t i = 0; i < length; i += LANES)
        lanes_store(to + i, lanes_widen(text + i));
}

// Appends an ASCII string literal.
#define PUT(ctx, literal) put_padded_ascii(ctx, literal "\0\0\0\0\0\0\0", sizeof(literal) - 1)

// Appends text whose origin does not matter.
void put_str(Context *ctx, Str text);

// The same, and returns whether `test` hits any unit: one pass for text that seldom needs more.
static inline bool put_scanning(Context *ctx, Str text, ByteTest test) {
    return simd_copy(output_extend(ctx, text.length), text, test);
}

// Appends the text in double quotes, unless `test` hits any unit. Returns whether it did.
static inline bool put_quoted_unless(Context *ctx, Str text, ByteTest test) {
    Char *to = output_extend(ctx, text.length + 2);
    to[0] = '"';
    bool is_hit = simd_copy(to + 1, text, test);
    to[text.length + 1] = '"';
    if (is_hit)
        ctx->output.cursor = to;
    return !is_hit;
}

// Appends text and, when tracing, records where in the source it came from.
void put_traced(Context *ctx, Str text);

void put_number(Context *ctx, uint32_t number);
