// Bump allocation. Nothing is freed singly; running out abandons the compile with `limit-memory`.
#pragma once

#include "base/context.h"
#include "base/simd.h"

#if defined(UNDER_ADDRESS_SANITIZER)
#include <sanitizer/asan_interface.h>
#define ARENA_IS_POISONED
#endif

// Under AddressSanitizer the host poisons all memory, and each object is followed by a gap that
// stays so.
#if defined(ARENA_IS_POISONED)
enum { ARENA_GAP = 16 };
#define ARENA_POISON(memory, size) __asan_poison_memory_region(memory, size)
#define ARENA_UNPOISON(memory, size) __asan_unpoison_memory_region(memory, size)
#else
enum { ARENA_GAP = 0 };
#define ARENA_POISON(memory, size) ((void)0)
#define ARENA_UNPOISON(memory, size) ((void)0)
#endif

enum { ARENA_ALIGNMENT = 8 };

void arena_grow(Context *ctx, size_t size);

// Uninitialised memory, followed by at least one vector that may be read.
static inline void *arena_alloc(Context *ctx, size_t size) {
    size_t taken = ((size + ARENA_ALIGNMENT - 1) & ~(size_t)(ARENA_ALIGNMENT - 1)) + ARENA_GAP;
    if (__builtin_expect(taken > (size_t)(ctx->arena.end - ctx->arena.top), 0))
        arena_grow(ctx, taken);
    char *memory = ctx->arena.top;
    ctx->arena.top += taken;
    ARENA_UNPOISON(memory, size);
    return memory;
}

// Takes back all that was allocated since the arena's top was `top`.
static inline void arena_release(Context *ctx, char *top) {
    ARENA_POISON(top, (size_t)(ctx->arena.top - top));
    ctx->arena.top = top;
}

// Vector stores, not `memory.fill`, which costs several times more for small objects.
static inline void *arena_zeroed(Context *ctx, size_t size) {
    Char *memory = arena_alloc(ctx, size);
    for (size_t i = 0; i * sizeof(Char) < size; i += BLOCK_UNITS)
        block_store(memory + i, (UnitBlock){0});
    return memory;
}

// A larger block that starts with the `used` bytes of `old`.
void *arena_enlarge(Context *ctx, const void *old, size_t used, size_t size);

#define ARENA_NEW(ctx, Type) ((Type *)arena_zeroed(ctx, sizeof(Type)))
