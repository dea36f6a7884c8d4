// Sets of characters, for every unit and at every place in a stride.
#include "base/arena.h"
#include "base/char_set.h"
#include "unit/check.h"

static void a_set_holds_just_its_members(Context *ctx) {
    Str text = TEXT("a");
    for (uint32_t c = 0; c <= 0xFFFF; c++) {
        *(Char *)text.chars = (Char)c;
        CHECK(str_span(text, 0, CHAR_SET(IS_IN_ASCII_NAME)) == (char_is_word((Char)c) || c == '$'));
    }
}

static void a_span_ends_at_the_first_stranger_or_the_end(Context *ctx) {
    enum { LENGTH = 3 * STRIDE_UNITS };
    Char *chars = arena_alloc(ctx, LENGTH * sizeof(Char));
    for (uint32_t stop = 0; stop < LENGTH; stop++) {
        for (uint32_t i = 0; i < LENGTH; i++)
            chars[i] = i == stop ? '-' : 'x';
        for (uint32_t length = 0; length <= LENGTH; length++)
            CHECK(str_span((Str){chars, length}, 0, CHAR_SET(IS_IN_ASCII_NAME)) ==
                  (stop < length ? stop : length));
    }
}

const Test CHAR_SET_TESTS[] = {
    TEST(a_set_holds_just_its_members),
    TEST(a_span_ends_at_the_first_stranger_or_the_end),
    {0},
};
