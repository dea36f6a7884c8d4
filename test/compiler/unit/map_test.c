// Ordered maps, below and above the size at which they get an index.
#include <string.h>

#include "base/arena.h"
#include "base/list.h"
#include "base/map.h"
#include "base/output.h"
#include "unit/check.h"

typedef struct {
    Str key;
    uint32_t value;
} Entry;

static Entry *entry_named(Context *ctx, Str key) {
    Entry *entry = ARENA_NEW(ctx, Entry);
    entry->key = key;
    return entry;
}

static Str number_text(Context *ctx, uint32_t number) {
    Mark mark = output_mark(ctx);
    put_number(ctx, number);
    return output_cut(ctx, mark);
}

static void putting_again_replaces_in_place(Context *ctx) {
    Map map = {0};
    Entry *first = entry_named(ctx, TEXT("a"));
    Entry *second = entry_named(ctx, TEXT("a"));
    CHECK(map_get(&map, TEXT("a")) == NULL);
    CHECK(map_put(ctx, &map, first) == NULL);
    CHECK(map_put(ctx, &map, entry_named(ctx, TEXT("b"))) == NULL);
    CHECK(map_put(ctx, &map, second) == first);
    CHECK(map.entries.count == 2 && map.entries.items[0] == second);
}

static void a_missing_entry_is_added_zeroed(Context *ctx) {
    Map map = {0};
    Entry *entry = map_get_or_add(ctx, &map, TEXT("a"), sizeof(Entry));
    CHECK_TEXT(entry->key, "a");
    CHECK(entry->value == 0);
    CHECK(map_get_or_add(ctx, &map, TEXT("a"), sizeof(Entry)) == entry);
}

static void a_large_map_finds_each_key(Context *ctx) {
    enum { COUNT = 100000 };
    Map map = {0};
    for (uint32_t i = 0; i < COUNT; i++)
        map_put(ctx, &map, entry_named(ctx, number_text(ctx, 2 * i)));
    for (uint32_t i = 0; i < COUNT; i++) {
        CHECK(map_get(&map, number_text(ctx, 2 * i)) == map.entries.items[i]);
        CHECK(map_get(&map, number_text(ctx, 2 * i + 1)) == NULL);
    }
}

// Few units and short keys, so that keys are often starts of each other, or end in NUL.
static Str random_key(Context *ctx, uint32_t *state) {
    static const Char UNITS[] = {0, 1, 'a', 0xFFFF};
    Mark mark = output_mark(ctx);
    for (uint32_t length = next_random(state, 5); length; length--)
        put_char(ctx, UNITS[next_random(state, 4)]);
    return output_cut(ctx, mark);
}

static uint32_t position_in(const List *entries, Str key) {
    uint32_t position = 0;
    for (; position < entries->count; position++) {
        Str other = map_key(entries->items[position]);
        if (other.length == key.length && !memcmp(other.chars, key.chars, key.length * 2))
            break;
    }
    return position;
}

static void random_edits_match_a_plain_list(Context *ctx) {
    Map map = {0};
    List model = {0};
    uint32_t state = 1;
    for (int step = 0; step < 5000; step++) {
        Entry *entry = entry_named(ctx, random_key(ctx, &state));
        uint32_t position = position_in(&model, entry->key);
        void *present = position < model.count ? model.items[position] : NULL;
        CHECK(map_get(&map, entry->key) == present);
        if (next_random(&state, 3) == 0) {
            CHECK(map_remove(ctx, &map, entry->key) == (present != NULL));
            if (present)
                list_remove(&model, position);
        } else {
            CHECK(map_put(ctx, &map, entry) == present);
            if (present)
                model.items[position] = entry;
            else
                list_push(ctx, &model, entry);
        }
    }
    CHECK(map.index && map.entries.count == model.count);
    for (uint32_t i = 0; i < model.count; i++)
        CHECK(map.entries.items[i] == model.items[i]);
}

static void reindexing_sees_direct_changes(Context *ctx) {
    Map map = {0};
    for (uint32_t i = 0; i < 40; i++)
        list_push(ctx, &map.entries, entry_named(ctx, number_text(ctx, i % 30)));
    map_reindex(ctx, &map);
    for (uint32_t i = 0; i < 30; i++)
        CHECK(map_get(&map, number_text(ctx, i)) == map.entries.items[i]);
}

// The words of `keys`, each followed by a space, as a map lists them for JavaScript.
static Str in_js_order(Context *ctx, Str keys) {
    Map map = {0};
    for (uint32_t start = 0, end; start < keys.length; start = end + 1) {
        end = str_find_char(keys, start, ' ');
        map_put(ctx, &map, entry_named(ctx, str_slice(keys, start, end)));
    }
    List entries = map_in_js_order(ctx, &map);
    Mark mark = output_mark(ctx);
    for (uint32_t i = 0; i < entries.count; i++) {
        put_str(ctx, map_key(entries.items[i]));
        put_char(ctx, ' ');
    }
    return output_cut(ctx, mark);
}

static void array_indices_come_first(Context *ctx) {
    CHECK_TEXT(in_js_order(ctx, TEXT("b 10 a 2 0")), "0 2 10 b a ");
    CHECK_TEXT(in_js_order(ctx, TEXT("7 b a")), "7 b a ");
    CHECK_TEXT(in_js_order(ctx, TEXT("b 4294967294 2147483648 1")), "1 2147483648 4294967294 b ");
}

static void other_numbers_keep_their_place(Context *ctx) {
    CHECK_TEXT(in_js_order(ctx, TEXT("b 02 4294967295 -1 1.5 1e3 99999999999 3")),
               "3 b 02 4294967295 -1 1.5 1e3 99999999999 ");
}

const Test MAP_TESTS[] = {
    TEST(putting_again_replaces_in_place), TEST(a_missing_entry_is_added_zeroed),
    TEST(a_large_map_finds_each_key),      TEST(random_edits_match_a_plain_list),
    TEST(reindexing_sees_direct_changes),  TEST(array_indices_come_first),
    TEST(other_numbers_keep_their_place),  {0},
};
