// Bump allocation, and running out of memory.
#include <string.h>

#include "base/arena.h"
#include "unit/check.h"

static void blocks_are_aligned_and_apart(Context *ctx) {
    char *end = NULL;
    for (size_t size = 1; size < 40; size++) {
        char *block = arena_alloc(ctx, size);
        CHECK((uintptr_t)block % ARENA_ALIGNMENT == 0);
        CHECK((uintptr_t)block >= (uintptr_t)end);
        end = block + size;
    }
}

static void blocks_outlive_growth(Context *ctx) {
    enum { COUNT = 200, SIZE = 5000 };
    unsigned char *blocks[COUNT];
    for (int i = 0; i < COUNT; i++)
        blocks[i] = memset(arena_alloc(ctx, SIZE), i, SIZE);
    for (int i = 0; i < COUNT; i++)
        CHECK(blocks[i][0] == i && blocks[i][SIZE - 1] == i);
}

static void zeroing_clears_used_memory(Context *ctx) {
    for (size_t size = 1; size < 70; size++) {
        char *mark = ctx->arena.top;
        memset(arena_alloc(ctx, size), 0xFF, size);
        ctx->arena.top = mark;
        const char *block = arena_zeroed(ctx, size);
        for (size_t i = 0; i < size; i++)
            CHECK(block[i] == 0);
    }
}

static void enlarging_keeps_the_content(Context *ctx) {
    char *larger = arena_enlarge(ctx, "abc", 3, 100);
    larger[99] = 'z';
    CHECK(memcmp(larger, "abc", 3) == 0);
    CHECK(arena_enlarge(ctx, NULL, 0, 8) != NULL);
}

static void allocate_for_ever(Context *ctx) {
    for (;;)
        arena_alloc(ctx, 24);
}

static void running_out_is_reported(Context *ctx) {
    native_memory_limit = 1 << 20;
    CHECK(is_abandoned(ctx, allocate_for_ever, DIAGNOSTIC_LIMIT_MEMORY));
}

static void allocate_all_addresses(Context *ctx) {
    arena_alloc(ctx, 8);
    arena_alloc(ctx, SIZE_MAX - 64);
}

static void a_size_that_wraps_is_refused(Context *ctx) {
    CHECK(is_abandoned(ctx, allocate_all_addresses, DIAGNOSTIC_LIMIT_MEMORY));
}

static void the_sanitizer_sees_the_end_of_a_block(Context *ctx) {
    char *block = arena_alloc(ctx, 8);
    arena_alloc(ctx, 8);
#if defined(ARENA_IS_POISONED)
    CHECK(!__asan_address_is_poisoned(block + 7) && __asan_address_is_poisoned(block + 8));
#else
    CHECK(block && !"built with AddressSanitizer");
#endif
}

const Test ARENA_TESTS[] = {
    TEST(blocks_are_aligned_and_apart),
    TEST(blocks_outlive_growth),
    TEST(zeroing_clears_used_memory),
    TEST(enlarging_keeps_the_content),
    TEST(running_out_is_reported),
    TEST(a_size_that_wraps_is_refused),
    TEST(the_sanitizer_sees_the_end_of_a_block),
    {0},
};
