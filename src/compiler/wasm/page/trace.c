// No tracing: a finding in text that was changed points at its whole attribute or text.
#include "base/trace.h"

bool is_tracing(const Context *ctx) {
    (void)ctx;
    return false;
}

Range trace_origin(const Context *ctx, Str text, Range fallback) {
    if (!str_is_within(text, ctx->source))
        return fallback;
    uint32_t start = (uint32_t)(text.chars - ctx->source.chars);
    return range_of(start, start + text.length);
}
