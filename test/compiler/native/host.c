#include "native/host.h"

#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "base/host.h"

enum { MEMORY_SIZE = 1 << 30, PAGE_SIZE = 64 << 10 };

jmp_buf native_unwind_target;
size_t native_memory_limit = MEMORY_SIZE;

static char *memory;
static size_t usable;

char *host_grow(const char *wanted) {
    size_t size = ((size_t)(wanted - memory) / PAGE_SIZE + 1) * PAGE_SIZE;
    if (size > native_memory_limit)
        return NULL;
#if defined(ARENA_IS_POISONED)
    if (size > usable)
        __asan_poison_memory_region(memory + usable, size - usable);
#endif
    usable = size;
    return memory + size;
}

void host_unwind(Context *ctx) {
    (void)ctx;
    longjmp(native_unwind_target, 1);
}

// Rough stand-ins for JavaScript's Unicode tables. They reach the same paths in C.
uint32_t host_lower_case(const Char *chars, uint32_t length, Char *result) {
    for (uint32_t i = 0; i < length; i++) {
        bool is_upper = char_is_upper(chars[i]) || (chars[i] >= 0xC0 && chars[i] <= 0xDE);
        result[i] = is_upper ? chars[i] | 0x20 : chars[i];
    }
    return length;
}

bool host_is_identifier(uint32_t code_point, bool is_first) {
    bool is_mark = code_point >= 0x300 && code_point < 0x370;
    bool is_symbol = code_point >= 0x2000 && code_point <= 0x3000;
    return code_point >= 0xC0 && !is_symbol && !(is_mark && is_first);
}

bool host_is_server(void) { return false; }

void *host_hook(uint32_t hook, const void *subject, const void *argument) {
    (void)hook, (void)subject, (void)argument;
    abort();
}

Context *native_context(void) {
    if (!memory)
        memory = malloc(MEMORY_SIZE);
    ARENA_UNPOISON(memory, sizeof(Context));
    usable = sizeof(Context);
    return context_new(memory);
}

Str native_str(Context *ctx, const char *text) {
    uint32_t length = (uint32_t)strlen(text);
    Char *chars = arena_alloc(ctx, length * sizeof(Char));
    for (uint32_t i = 0; i < length; i++)
        chars[i] = (unsigned char)text[i];
    return (Str){chars, length};
}
