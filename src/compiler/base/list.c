#include "base/list.h"

#include "base/arena.h"

// Lists are mostly a few items long, where a plain loop beats a call to `memory.copy`.
__attribute__((no_builtin("memcpy", "memmove"))) static void
move_items(void **to, void *const *from, uint32_t count) {
#pragma clang loop vectorize(disable) unroll(disable)
    for (uint32_t i = 0; i < count; i++)
        to[i] = from[i];
}

OUT_OF_LINE void list_reserve(Context *ctx, List *list, uint32_t capacity) {
    void **items = arena_alloc(ctx, capacity * sizeof(void *));
    move_items(items, list->items, list->count);
    list->items = items;
    list->capacity = capacity;
}

void list_remove(List *list, uint32_t index) {
    list->count--;
    move_items(list->items + index, list->items + index + 1, list->count - index);
}

List list_copy(Context *ctx, const List *list) {
    List copy = *list;
    list_reserve(ctx, &copy, copy.count);
    return copy;
}
