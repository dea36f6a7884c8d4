// JavaScript's ways of rewriting a string.
#include "base/output.h"
#include "base/text.h"
#include "unit/check.h"

static Str written(Context *ctx, void (*put)(Context *, Str), Str text) {
    Mark mark = output_mark(ctx);
    put(ctx, text);
    return output_cut(ctx, mark);
}

static void lower_case_asks_the_host_beyond_ascii(Context *ctx) {
    CHECK_TEXT(text_lower_case(ctx, TEXT("@AZ[ foreignObject")), "@az[ foreignobject");
    CHECK_TEXT(text_lower_case(ctx, TEXT("X-É")), "x-é");
}

static void unchanged_text_is_not_copied(Context *ctx) {
    Str text = TEXT("plain");
    CHECK(text_lower_case(ctx, text).chars == text.chars);
    CHECK(text_camelize(ctx, text).chars == text.chars);
}

static void camelizing_takes_ascii_words(Context *ctx) {
    CHECK_TEXT(text_camelize(ctx, TEXT("my-long-name")), "myLongName");
    CHECK_TEXT(text_camelize(ctx, TEXT("-a--b-1-_-é-")), "A-B1_-é-");
}

static void hyphenating_spares_the_start_of_a_word(Context *ctx) {
    CHECK_TEXT(text_hyphenate(ctx, TEXT("MyLongID")), "my-long-i-d");
    CHECK_TEXT(text_hyphenate(ctx, TEXT("a:B aÉB _C")), "a:b aéb _-c");
}

static void json_escapes_are_those_of_stringify(Context *ctx) {
    CHECK_TEXT(text_json(ctx, TEXT("\"\\/\b\t\n\v\f\r\x1F\x7F\x2028")),
               "\"\\\"\\\\/\\b\\t\\n\\u000b\\f\\r\\u001f\x7F\x2028\"");
    CHECK_TEXT(text_json(ctx, STR("\0")), "\"\\u0000\"");
    CHECK_TEXT(text_json(ctx, TEXT("")), "\"\"");
}

static void json_escapes_only_lone_surrogates(Context *ctx) {
    CHECK_TEXT(written(ctx, put_json_escaped, TEXT("\xD83D\xD83D\xDE00\xDE00")),
               "\\ud83d\xD83D\xDE00\\ude00");
    CHECK_TEXT(written(ctx, put_json_escaped, TEXT("1234567\xD83D\xDE00")), "1234567\xD83D\xDE00");
    CHECK_TEXT(written(ctx, put_json_escaped, str_slice(TEXT("\xD83D\xDE00"), 0, 1)), "\\ud83d");
}

static void json_reuses_quotes_of_the_source(Context *ctx) {
    ctx->source = TEXT("\"ab\" \"a\\\" 'cd'");
    CHECK(text_json(ctx, str_slice(ctx->source, 1, 3)).chars == ctx->source.chars);
    CHECK_TEXT(text_json(ctx, str_slice(ctx->source, 1, 2)), "\"a\"");
    CHECK_TEXT(text_json(ctx, str_slice(ctx->source, 6, 8)), "\"a\\\\\"");
    CHECK_TEXT(text_json(ctx, str_slice(ctx->source, 11, 13)), "\"cd\"");
}

static void names_get_the_fewest_escapes(Context *ctx) {
    CHECK_TEXT(written(ctx, put_quoted, TEXT("a\\\"\n\r\t\xD800")), "\"a\\\\\\\"\\n\\r\t\xD800\"");
}

static void separators_become_escapes(Context *ctx) {
    CHECK_TEXT(written(ctx, put_without_separators, TEXT("\x2027\x2028\n\x2029")),
               "\x2027\\u2028\n\\u2029");
}

static void wrapping_leaves_the_buffer_as_it_was(Context *ctx) {
    PUT(ctx, "before");
    CHECK_TEXT(text_wrap(ctx, "_s(", TEXT("é"), ")"), "_s(é)");
    CHECK_TEXT(output_cut(ctx, 0), "before");
}

const Test TEXT_TESTS[] = {
    TEST(lower_case_asks_the_host_beyond_ascii),
    TEST(unchanged_text_is_not_copied),
    TEST(camelizing_takes_ascii_words),
    TEST(hyphenating_spares_the_start_of_a_word),
    TEST(json_escapes_are_those_of_stringify),
    TEST(json_escapes_only_lone_surrogates),
    TEST(json_reuses_quotes_of_the_source),
    TEST(names_get_the_fewest_escapes),
    TEST(separators_become_escapes),
    TEST(wrapping_leaves_the_buffer_as_it_was),
    {0},
};
