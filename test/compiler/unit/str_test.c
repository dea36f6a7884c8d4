// String slices. Scans move many units at a time, so they are tried at every offset and length.
#include "base/str.h"
#include "unit/check.h"

static void white_space_is_that_of_javascript(Context *ctx) {
    Str spaces = TEXT("\t\n\v\f\r \xA0\x1680\x2000\x2001\x2002\x2003\x2004\x2005\x2006\x2007\x2008"
                      "\x2009\x200A\x2028\x2029\x202F\x205F\x3000\xFEFF");
    uint32_t found = 0;
    for (uint32_t c = 0; c <= 0xFFFF; c++)
        if (char_is_space((Char)c))
            CHECK(c == str_at(spaces, found++));
    CHECK(found == spaces.length);
}

static void letters_and_digits_are_ascii(Context *ctx) {
    (void)ctx;
    int words = 0;
    int hex_total = 0;
    for (uint32_t c = 0; c <= 0xFFFF; c++) {
        words += char_is_word((Char)c);
        hex_total += char_hex_value((Char)c) + 1;
    }
    CHECK(words == 26 + 26 + 10 + 1);
    CHECK(hex_total == 55 + 2 * 81);
    CHECK(char_hex_value('F') == 15 && char_hex_value('a') == 10 && char_hex_value('g') == -1);
}

static void trimming_takes_both_ends(Context *ctx) {
    CHECK_TEXT(str_trim(TEXT("\xFEFF a b\n\x3000")), "a b");
    CHECK_TEXT(str_trim(TEXT("\x85z\x200B")), "\x85z\x200B");
    CHECK_TEXT(str_trim(TEXT(" \t ")), "");
    CHECK(str_skip_spaces(TEXT("a \n b"), 1) == 4);
    CHECK(str_skip_spaces(TEXT("a  "), 1) == 3);
}

static void equality_ends_with_the_slice(Context *ctx) {
    Str text = TEXT("aaaaaaaaaaaaaaaaaaaaaaaaa");
    for (uint32_t changed = 0; changed < text.length; changed++) {
        Str other = TEXT("aaaaaaaaaaaaaaaaaaaaaaaaa");
        ((Char *)other.chars)[changed] = 'a' + 0x100;
        for (uint32_t length = 0; length <= text.length; length++) {
            Str start = str_slice(text, 0, length);
            CHECK(str_equals(start, str_slice(other, 0, length)) == (length <= changed));
            CHECK(str_starts_with(other, start) == (length <= changed));
        }
    }
    CHECK(!str_equals(TEXT("ab"), TEXT("abc")) && !str_starts_with(TEXT("ab"), TEXT("abc")));
}

static void prefixes_end_with_the_slice(Context *ctx) {
    Str text = TEXT("DocType");
    CHECK(str_has_prefix(text, "Doc") && !str_has_prefix(text, "doc"));
    CHECK(str_has_prefix_any_case(text, "doctype") && !str_has_prefix_any_case(text, "doctypes"));
    CHECK(!str_has_prefix(str_slice(text, 0, 2), "Doc"));
    CHECK(STR_IS(text, "DocType") && !STR_IS(text, "Doc"));
}

static void a_search_for_a_unit_stays_in_the_slice(Context *ctx) {
    Str text = TEXT("...........x........");
    for (uint32_t length = 0; length <= text.length; length++) {
        for (uint32_t from = 0; from <= text.length; from++) {
            uint32_t expected = from <= 11 && length > 11 ? 11 : length;
            CHECK(str_find_char(str_slice(text, 0, length), from, 'x') == expected);
        }
    }
}

static void a_search_for_text_passes_false_starts(Context *ctx) {
    Str text = TEXT("-- ---> -->");
    CHECK(str_find(text, 0, STR("-->")) == 4);
    CHECK(str_find(text, 5, STR("-->")) == 8);
    CHECK(str_find(str_slice(text, 0, 10), 5, STR("-->")) == 10);
    CHECK(str_find(text, 3, STR("")) == 3 && str_find(text, 99, STR("")) == text.length);
}

static void reading_outside_gives_nul(Context *ctx) {
    Str text = str_slice(TEXT("a.b.c"), 0, 4);
    CHECK(str_at(text, 4) == 0 && str_at(text, UINT32_MAX) == 0);
    CHECK(str_last(text) == '.' && str_last(NO_STR) == 0);
    CHECK(str_after_last(text, '.') == 4 && str_after_last(text, 'c') == 0);
}

static void line_breaks_are_those_of_javascript(Context *ctx) {
    CHECK(str_has_line_break(TEXT("a\r")) && str_has_line_break(TEXT("a\x2029")));
    CHECK(!str_has_line_break(TEXT("a\v\f\x85")));
}

static void a_slice_is_within_its_whole(Context *ctx) {
    Str before = TEXT("abc");
    Str whole = TEXT("abc");
    CHECK(str_is_within(str_from(whole, 1), whole) && str_is_within(str_from(whole, 3), whole));
    CHECK(!str_is_within(before, whole) && !str_is_within(TEXT("abc"), whole));
}

const Test STR_TESTS[] = {
    TEST(white_space_is_that_of_javascript),
    TEST(letters_and_digits_are_ascii),
    TEST(trimming_takes_both_ends),
    TEST(equality_ends_with_the_slice),
    TEST(prefixes_end_with_the_slice),
    TEST(a_search_for_a_unit_stays_in_the_slice),
    TEST(a_search_for_text_passes_false_starts),
    TEST(reading_outside_gives_nul),
    TEST(line_breaks_are_those_of_javascript),
    TEST(a_slice_is_within_its_whole),
    {0},
};
