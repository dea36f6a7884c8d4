// Small maps are searched linearly. Larger ones get a crit-bit tree over their entries.
#include "base/map.h"

#include "base/arena.h"
#include "base/list.h"

enum { UNIT_PRESENT = 1 << 16 };

// A leaf has no `bit`. A branch tells keys apart by that bit of their unit at `offset`.
typedef struct MapIndex {
    struct MapIndex *sides[2];
    uint32_t offset;
    uint32_t bit;
    uint32_t position; // of this leaf's entry, or of some entry under this branch
} MapIndex;

// The extra bit tells a NUL unit from the end of the key.
static uint32_t unit_at(Str key, uint32_t offset) {
    return offset < key.length ? key.chars[offset] | UNIT_PRESENT : 0;
}

static MapIndex *side_for(const MapIndex *branch, Str key) {
    return branch->sides[(unit_at(key, branch->offset) & branch->bit) != 0];
}

// The position of an entry that shares the longest start with `key`.
static uint32_t closest_position(const MapIndex *node, Str key) {
    while (node->bit && node->offset <= key.length)
        node = side_for(node, key);
    return node->position;
}

static void index_entry(Context *ctx, Map *map, uint32_t position) {
    MapIndex *leaf = ARENA_NEW(ctx, MapIndex);
    leaf->position = position;
    if (!map->index) {
        map->index = leaf;
        return;
    }
    Str key = map_key(map->entries.items[position]);
    Str closest = map_key(map->entries.items[closest_position(map->index, key)]);
    uint32_t offset = 0;
    while (offset < key.length && unit_at(key, offset) == unit_at(closest, offset))
        offset++;
    uint32_t difference = unit_at(key, offset) ^ unit_at(closest, offset);
    if (!difference)
        return;
    uint32_t bit = 0x80000000U >> __builtin_clz(difference);

    MapIndex *node = map->index;
    while (node->bit && (node->offset < offset || (node->offset == offset && node->bit > bit)))
        node = side_for(node, key);
    MapIndex *displaced = ARENA_NEW(ctx, MapIndex);
    *displaced = *node;
    *node = (MapIndex){{displaced, displaced}, offset, bit, position};
    node->sides[(unit_at(key, offset) & bit) != 0] = leaf;
}

void map_reindex(Context *ctx, Map *map) {
    map->index = NULL;
    if (map->entries.count > MAP_UNINDEXED)
        for (uint32_t i = 0; i < map->entries.count; i++)
            index_entry(ctx, map, i);
}

// The position of the entry named `key`, or the number of entries.
static uint32_t position_of(const Map *map, Str key) {
    const List *entries = &map->entries;
    if (map->index) {
        uint32_t position = closest_position(map->index, key);
        return str_equals(map_key(entries->items[position]), key) ? position : entries->count;
    }
    uint32_t position = 0;
    while (position < entries->count && !str_equals(map_key(entries->items[position]), key))
        position++;
    return position;
}

OUT_OF_LINE void *map_get(const Map *map, Str key) {
    uint32_t position = position_of(map, key);
    return position < map->entries.count ? map->entries.items[position] : NULL;
}

static void map_add(Context *ctx, Map *map, void *entry) {
    list_push(ctx, &map->entries, entry);
    if (map->index)
        index_entry(ctx, map, map->entries.count - 1);
    else if (map->entries.count > MAP_UNINDEXED)
        map_reindex(ctx, map);
}

void *map_put(Context *ctx, Map *map, void *entry) {
    uint32_t position = position_of(map, map_key(entry));
    if (position == map->entries.count) {
        map_add(ctx, map, entry);
        return NULL;
    }
    void *replaced = map->entries.items[position];
    map->entries.items[position] = entry;
    return replaced;
}

void *map_get_or_add(Context *ctx, Map *map, Str key, size_t size) {
    Str *entry = map_get(map, key);
    if (!entry) {
        entry = arena_zeroed(ctx, size);
        *entry = key;
        map_add(ctx, map, entry);
    }
    return entry;
}

bool map_remove(Context *ctx, Map *map, Str key) {
    uint32_t position = position_of(map, key);
    if (position == map->entries.count)
        return false;
    list_remove(&map->entries, position);
    map_reindex(ctx, map);
    return true;
}

static const uint32_t NOT_AN_INDEX = UINT32_MAX;

static uint32_t array_index_of(const void *entry) {
    Str key = map_key(entry);
    if (!key.length || key.length > 10 || (key.chars[0] == '0' && key.length > 1))
        return NOT_AN_INDEX;
    uint64_t value = 0;
    for (uint32_t i = 0; i < key.length; i++) {
        if (!char_is_digit(key.chars[i]))
            return NOT_AN_INDEX;
        value = value * 10 + (key.chars[i] - '0');
    }
    return value < NOT_AN_INDEX ? (uint32_t)value : NOT_AN_INDEX;
}

// A radix sort, one bit a pass: stable, so the other keys keep their order at the end.
static List sorted_by_array_index(Context *ctx, const List *entries) {
    List from = list_copy(ctx, entries);
    List to = list_copy(ctx, entries);
    for (uint32_t shift = 0; shift < 32; shift++) {
        to.count = 0;
        for (uint32_t side = 0; side < 2; side++)
            for (uint32_t i = 0; i < from.count; i++)
                if ((array_index_of(from.items[i]) >> shift & 1) == side)
                    to.items[to.count++] = from.items[i];
        List sorted = to;
        to = from;
        from = sorted;
    }
    return from;
}

List map_in_js_order(Context *ctx, const Map *map) {
    for (uint32_t i = 1; i < map->entries.count; i++)
        if (array_index_of(map->entries.items[i]) != NOT_AN_INDEX)
            return sorted_by_array_index(ctx, &map->entries);
    return map->entries;
}
