// The exports that every build has: starting a compile, and its memory.
#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/host.h"
#include "wasm/export.h"

enum { PAGE_SIZE = 64 << 10 };

// The linker's name for the first address after the stack and the data.
extern char heap_base __asm__("__heap_base");

#if defined(__wasm__)
char *host_grow(const char *wanted) {
    size_t pages = __builtin_wasm_memory_size(0);
    size_t needed = (uintptr_t)wanted / PAGE_SIZE + 1;
    // Growing is slow, so take half as much again while there is room.
    if (needed > pages && __builtin_wasm_memory_grow(0, needed - pages + pages / 2) == SIZE_MAX &&
        __builtin_wasm_memory_grow(0, needed - pages) == SIZE_MAX)
        return NULL;
    return (char *)(__builtin_wasm_memory_size(0) * PAGE_SIZE);
}
#endif

// A new context: above all that `outer` holds, if a hook of that compile is running.
EXPORT(begin) Context *begin(Context *outer) {
    if (!outer)
        return context_new(&heap_base);
    char *top = outer->arena.top;
    char *memory = arena_alloc(outer, sizeof(Context));
    outer->arena.top = top;
    return context_new(memory);
}

EXPORT(allocate) void *allocate(Context *ctx, size_t size) { return arena_alloc(ctx, size); }

// For the limits that only the glue can see: the input's length, and the engine's own stack.
EXPORT(abandon) void abandon_at_limit(Context *ctx, DiagnosticCode code) {
    abandon(ctx, code, NOWHERE);
}
