// Growable arrays.
#include "base/list.h"
#include "unit/check.h"

static char ITEMS[1000];

static List list_of(Context *ctx, uint32_t count) {
    List list = {0};
    for (uint32_t i = 0; i < count; i++)
        list_push(ctx, &list, &ITEMS[i]);
    return list;
}

static void pushing_keeps_order(Context *ctx) {
    List list = list_of(ctx, sizeof(ITEMS));
    CHECK(list.count == sizeof(ITEMS));
    for (uint32_t i = 0; i < list.count; i++)
        CHECK(list.items[i] == &ITEMS[i]);
}

static void the_last_of_none_is_null(Context *ctx) {
    List none = list_of(ctx, 0);
    List three = list_of(ctx, 3);
    CHECK(list_last(&none) == NULL);
    CHECK(list_last(&three) == &ITEMS[2]);
}

static void removing_closes_the_gap(Context *ctx) {
    for (uint32_t index = 0; index < 4; index++) {
        List list = list_of(ctx, 4);
        list_remove(&list, index);
        CHECK(list.count == 3);
        for (uint32_t i = 0; i < 3; i++)
            CHECK(list.items[i] == &ITEMS[i + (i >= index)]);
    }
}

static void a_copy_is_independent(Context *ctx) {
    List list = list_of(ctx, 3);
    List copy = list_copy(ctx, &list);
    list_remove(&copy, 0);
    list_push(ctx, &copy, &ITEMS[7]);
    list_push(ctx, &copy, &ITEMS[8]);
    CHECK(list.count == 3 && list.items[0] == &ITEMS[0] && list.items[2] == &ITEMS[2]);
    CHECK(copy.count == 4 && copy.items[0] == &ITEMS[1] && copy.items[3] == &ITEMS[8]);
}

static void a_copy_of_none_can_grow(Context *ctx) {
    List copy = list_copy(ctx, &(List){0});
    list_push(ctx, &copy, ITEMS);
    CHECK(copy.count == 1 && copy.items[0] == ITEMS);
}

const Test LIST_TESTS[] = {
    TEST(pushing_keeps_order),   TEST(the_last_of_none_is_null), TEST(removing_closes_the_gap),
    TEST(a_copy_is_independent), TEST(a_copy_of_none_can_grow),  {0},
};
