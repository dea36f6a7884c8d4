// Growable arrays of pointers, in the arena.
#pragma once

#include "base/arena.h"

// Makes room for `capacity` items in all.
void list_reserve(Context *ctx, List *list, uint32_t capacity);

static inline void list_push(Context *ctx, List *list, void *item) {
    enum { FIRST_CAPACITY = 8 };
    if (takes_fast_paths() && !list->capacity) {
        list->items = arena_alloc(ctx, FIRST_CAPACITY * sizeof(void *));
        list->capacity = FIRST_CAPACITY;
    } else if (__builtin_expect(list->count == list->capacity, 0)) {
        list_reserve(ctx, list, 2 * list->count + FIRST_CAPACITY);
    }
    list->items[list->count++] = item;
}

// The last item, or NULL.
static inline void *list_last(const List *list) {
    return list->count ? list->items[list->count - 1] : NULL;
}

void list_remove(List *list, uint32_t index);

List list_copy(Context *ctx, const List *list);
