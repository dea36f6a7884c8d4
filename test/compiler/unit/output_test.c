// The output buffer, its marks and its limit.
#include "base/limits.h"
#include "base/output.h"
#include "unit/check.h"

static void each_kind_of_text_is_appended(Context *ctx) {
    PUT(ctx, "a literal longer than a vector ");
    put_ascii(ctx, "ascii ");
    put_str(ctx, TEXT("é "));
    put_traced(ctx, TEXT("traced"));
    put_char(ctx, '!');
    CHECK_TEXT(output_cut(ctx, 0), "a literal longer than a vector ascii é traced!");
}

static void numbers_are_unsigned_decimals(Context *ctx) {
    const uint32_t numbers[] = {0, 9, 10, UINT32_MAX};
    for (int i = 0; i < 4; i++) {
        put_number(ctx, numbers[i]);
        put_char(ctx, ',');
    }
    CHECK_TEXT(output_cut(ctx, 0), "0,9,10,4294967295,");
}

static void marks_nest(Context *ctx) {
    PUT(ctx, "outer(");
    Mark mark = output_mark(ctx);
    PUT(ctx, "inner");
    CHECK_TEXT(output_since(ctx, mark), "inner");
    Str inner = output_cut(ctx, mark);
    PUT(ctx, "overwritten)");
    CHECK_TEXT(inner, "inner");
    CHECK_TEXT(output_cut(ctx, 0), "outer(overwritten)");
}

static void cutting_nothing_gives_an_empty_string(Context *ctx) {
    CHECK_TEXT(output_cut(ctx, output_mark(ctx)), "");
}

static void a_list_ends_in_place_of_its_last_comma(Context *ctx) {
    PUT(ctx, "[a,,");
    put_list_end(ctx, ']');
    put_char(ctx, '{');
    put_list_end(ctx, '}');
    CHECK_TEXT(output_cut(ctx, 0), "[a,]{}");
}

static void growth_keeps_text_and_marks(Context *ctx) {
    enum { REPEATS = 50000 };
    Str piece = TEXT("0123456789ab");
    PUT(ctx, "first");
    Mark mark = output_mark(ctx);
    for (uint32_t i = 0; i < REPEATS; i++)
        put_str(ctx, piece);
    Str text = output_cut(ctx, mark);
    CHECK(text.length == REPEATS * piece.length);
    for (uint32_t i = 0; i < text.length; i++)
        CHECK(text.chars[i] == piece.chars[i % piece.length]);
    CHECK_TEXT(output_cut(ctx, 0), "first");
}

static void write_too_much(Context *ctx) { output_extend(ctx, LIMIT_OUTPUT); }

static void write_a_length_that_wraps(Context *ctx) {
    PUT(ctx, "abc");
    output_extend(ctx, UINT32_MAX);
}

static void the_limit_is_reported(Context *ctx) {
    CHECK(is_abandoned(ctx, write_too_much, DIAGNOSTIC_LIMIT_OUTPUT));
    CHECK(is_abandoned(native_context(), write_a_length_that_wraps, DIAGNOSTIC_LIMIT_OUTPUT));
}

const Test OUTPUT_TESTS[] = {
    TEST(each_kind_of_text_is_appended),
    TEST(numbers_are_unsigned_decimals),
    TEST(marks_nest),
    TEST(cutting_nothing_gives_an_empty_string),
    TEST(a_list_ends_in_place_of_its_last_comma),
    TEST(growth_keeps_text_and_marks),
    TEST(the_limit_is_reported),
    {0},
};
