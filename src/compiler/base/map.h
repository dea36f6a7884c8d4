// Ordered maps keyed by strings. A lookup costs time in step with the key's length, whatever the
// other keys are, so no choice of names can slow a compile down.
#pragma once

#include "base/context.h"

// Up to this many entries, a map is no more than their list.
enum { MAP_UNINDEXED = 24 };

// The entry named `key`, or NULL.
void *map_get(const Map *map, Str key);

// Adds `entry`, or puts it in the place of the entry with its key and returns that one.
void *map_put(Context *ctx, Map *map, void *entry);

// The entry named `key`. A missing one is added: `size` bytes, zeroed but for the key.
void *map_get_or_add(Context *ctx, Map *map, Str key, size_t size);

// Returns whether there was such an entry. Costs time in step with the size of the map.
bool map_remove(Context *ctx, Map *map, Str key);

// Call after changing `entries` directly.
void map_reindex(Context *ctx, Map *map);

// The entries as JavaScript lists an object's keys: array indices ascending, then the rest.
List map_in_js_order(Context *ctx, const Map *map);

static inline Str map_key(const void *entry) { return *(const Str *)entry; }
