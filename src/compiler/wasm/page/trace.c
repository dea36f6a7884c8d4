// No tracing: a finding points at its whole attribute or text.
#include "base/trace.h"

bool is_tracing(const Context *ctx) {
    (void)ctx;
    return false;
}

Range trace_origin(const Context *ctx, Str text, Range fallback) {
    (void)ctx, (void)text;
    return fallback;
}
