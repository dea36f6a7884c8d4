// Word tables, on the generated tables of tags and attributes.
#include "base/output.h"
#include "base/words.h"
#include "generated/attr_names.h"
#include "generated/attr_names_table.h"
#include "generated/tag_names.h"
#include "generated/tag_names_table.h"
#include "unit/check.h"

enum { WORD_COUNT = sizeof(TAGS_STARTS) / sizeof(TAGS_STARTS[0]) - 2 };

static Str word_at(Context *ctx, uint32_t number) {
    Mark mark = output_mark(ctx);
    for (uint32_t i = TAGS.starts[number]; i < TAGS.starts[number + 1] - 1U; i++)
        put_char(ctx, (Char)TAGS.text[i]);
    return output_cut(ctx, mark);
}

static void each_word_has_its_number(Context *ctx) {
    CHECK(word_find(&TAGS, TEXT("blockquote")) == TAG_BLOCKQUOTE);
    for (uint32_t number = 1; number <= WORD_COUNT; number++)
        CHECK(word_find(&TAGS, word_at(ctx, number)) == number);
}

static void a_wide_unit_is_not_its_low_byte(Context *ctx) {
    for (uint32_t number = 1; number <= WORD_COUNT; number++) {
        for (uint32_t i = 0; i < word_at(ctx, number).length; i++) {
            Str word = word_at(ctx, number);
            ((Char *)word.chars)[i] |= 0x4000;
            CHECK(word_find(&TAGS, word) == TAG_UNKNOWN);
        }
    }
}

static void a_long_word_counts_to_its_end(Context *ctx) {
    CHECK(word_find(&ATTRS, TEXT("v-bind:false-value")) == ATTR_V_BIND_FALSE_VALUE);
    CHECK(word_find(&ATTRS, TEXT("v-bind:false-valuE")) == ATTR_UNKNOWN);
    CHECK(word_find(&ATTRS, TEXT("v-bind:false-values")) == ATTR_UNKNOWN);
}

static void only_the_whole_word_counts(Context *ctx) {
    CHECK(word_find(&TAGS, str_slice(TEXT("divide"), 0, 3)) == TAG_DIV);
    CHECK(word_find(&TAGS, TEXT("divide")) == TAG_UNKNOWN);
    CHECK(word_find(&TAGS, TEXT("di")) == TAG_UNKNOWN);
    CHECK(word_find(&TAGS, TEXT("DIV")) == TAG_UNKNOWN);
    CHECK(word_find(&TAGS, NO_STR) == TAG_UNKNOWN);
}

const Test WORDS_TESTS[] = {
    TEST(each_word_has_its_number),
    TEST(a_wide_unit_is_not_its_low_byte),
    TEST(a_long_word_counts_to_its_end),
    TEST(only_the_whole_word_counts),
    {0},
};
