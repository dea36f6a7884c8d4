// `[a < b, c > (d)]` holds two comparisons in JavaScript, and a call in TypeScript. Templates that
// were written as JavaScript must keep their meaning, so the spelling decides.
#include "ecma/skim.h"
#include "ecma/types.h"

// What stands between the angle brackets, outside any inner brackets.
typedef struct {
    bool has_comma;
    bool has_bit_operator;
    bool names_value; // an operand is named as values are, such as `b` or `row.count`
} ListSpelling;

static bool is_named_as_value(const Parser *p, uint32_t start, uint32_t end) {
    Char first = p->lexer.text.chars[start];
    Token word = {.kind = TOKEN_NAME, .start = start, .end = end};
    return !char_is_upper(first) && !char_is_digit(first) &&
           !type_word_is(type_word(p, &word), TYPE_WORD_GROUP_PRIMITIVE);
}

static ListSpelling spelling_of(const Parser *p, uint32_t start, uint32_t end) {
    ListSpelling list = {0};
    // An operand is judged by its last word, which in `api.User` is the type's.
    bool is_value = false;
    int depth = 0;
    for (Skimmer s = {.code = str_slice(p->lexer.text, start, end)}; skim_next(&s);) {
        Char c = skim_punctuation(&s);
        depth += skim_nesting(&s) + (c == '<') - (c == '>');
        if (depth)
            continue;
        if (s.kind == SKIM_WORD)
            is_value = is_named_as_value(p, start + s.start, start + s.end);
        list.has_comma |= c == ',';
        list.has_bit_operator |= c == '|' || c == '&';
        list.names_value |= is_value && (c == ',' || c == '|' || c == '&');
    }
    list.names_value |= is_value;
    return list;
}

bool looks_like_comparisons(const Parser *p, uint32_t start, uint32_t end) {
    ListSpelling list = spelling_of(p, start + 1, end - 1);
    // Outside brackets, nobody joins two comparisons with a comma.
    if (list.has_comma && p->brackets)
        return list.names_value || char_is_space(p->lexer.text.chars[start - 1]);
    return list.has_bit_operator && list.names_value;
}
