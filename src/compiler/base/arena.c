#include "base/arena.h"

#include "base/diagnostics.h"
#include "base/host.h"

// Kept free past the arena's end: for vector reads, and to report that memory ran out.
enum { RESERVE = 16 << 10 };

void arena_grow(Context *ctx, size_t size) {
    Arena *arena = &ctx->arena;
    bool overflows = size > UINTPTR_MAX - RESERVE - (uintptr_t)arena->top;
    char *end = overflows ? NULL : host_grow(arena->top + size + RESERVE);
    if (!end) {
        arena->end += RESERVE - 2 * STRIDE_UNITS * sizeof(Char);
        abandon(ctx, DIAGNOSTIC_LIMIT_MEMORY, NOWHERE);
    }
    arena->end = end - RESERVE;
}

void *arena_enlarge(Context *ctx, const void *old, size_t used, size_t size) {
    void *memory = arena_alloc(ctx, size);
    if (used)
        __builtin_memcpy(memory, old, used);
    return memory;
}
