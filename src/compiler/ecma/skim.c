#include "ecma/skim.h"

#include "base/limits.h"

static bool is_word_char(Char c) {
    return char_is_word(c) || c == '$' || (c >= 0x80 && !char_is_wide_space(c));
}

// The index after the `}` that ends the substitution whose code starts at `at`.
static uint32_t substitution_end(const Skimmer *outer, uint32_t at) {
    if (outer->template_depth >= LIMIT_EXPRESSION_DEPTH)
        return outer->code.length;
    Skimmer inner = {.code = outer->code, .end = at, .template_depth = outer->template_depth + 1};
    for (int depth = 1; depth > 0 && skim_next(&inner);)
        depth += skim_nesting(&inner);
    return inner.end;
}

// The index after the string, template or regular expression that starts at the current unit.
static uint32_t literal_end(const Skimmer *s) {
    Str code = s->code;
    Char closer = code.chars[s->start];
    bool in_class = false;
    for (uint32_t at = s->start + 1; at < code.length;) {
        Char c = code.chars[at++];
        if (c == '\\')
            at++;
        else if (c == closer && !in_class)
            return at;
        else if (closer == '/' && (c == '[' || c == ']'))
            in_class = c == '[';
        else if (closer == '`' && c == '$' && str_at(code, at) == '{')
            at = substitution_end(s, at + 1);
    }
    return code.length;
}

static bool precedes_operand(Str word) {
    static const char KEYWORDS[][11] = {"typeof", "void",  "delete", "new",  "in", "instanceof",
                                        "return", "throw", "case",   "else", "do"};
    if (word.length >= sizeof KEYWORDS[0])
        return false;
    for (size_t i = 0; i < sizeof KEYWORDS / sizeof KEYWORDS[0]; i++)
        if (str_has_prefix(word, KEYWORDS[i]) && !KEYWORDS[i][word.length])
            return true;
    return false;
}

// Whether the current word follows a dot that is no part of `...`.
static bool is_property(const Skimmer *s) {
    return str_at(s->code, s->start - 1) == '.' && str_at(s->code, s->start - 2) != '.';
}

static SkimKind read_word(Skimmer *s) {
    while (is_word_char(str_at(s->code, s->end)))
        s->end++;
    // Only a following slash makes the question worth asking.
    s->slash_divides = str_at(s->code, str_skip_spaces(s->code, s->end)) != '/' || is_property(s) ||
                       !precedes_operand(str_slice(s->code, s->start, s->end));
    return SKIM_WORD;
}

static SkimKind read_comment(Skimmer *s) {
    Str code = s->code;
    if (code.chars[s->end] == '*') {
        uint32_t close = str_find(code, s->end + 1, STR("*/"));
        s->end = close < code.length ? close + 2 : close;
        return SKIM_BLOCK_COMMENT;
    }
    while (s->end < code.length && !char_is_line_break(code.chars[s->end]))
        s->end++;
    return SKIM_LINE_COMMENT;
}

static SkimKind read_piece(Skimmer *s) {
    Char c = s->code.chars[s->end++];
    if (char_is_space(c)) {
        s->end = str_skip_spaces(s->code, s->end);
        return SKIM_SPACE;
    }
    if (is_word_char(c))
        return read_word(s);
    if (c == '/' && (str_at(s->code, s->end) == '/' || str_at(s->code, s->end) == '*'))
        return read_comment(s);
    if (c == '"' || c == '\'' || c == '`' || (c == '/' && !s->slash_divides)) {
        s->end = literal_end(s);
        s->slash_divides = true;
        return SKIM_LITERAL;
    }
    bool is_postfix = (c == '+' || c == '-') && str_at(s->code, s->start - 1) == c;
    bool ends_number = c == '.' && str_at(s->code, s->start - 1) != '.';
    s->slash_divides = c == ')' || c == ']' || c == '}' || ends_number || is_postfix;
    return SKIM_PUNCTUATION;
}

OUT_OF_LINE bool skim_next(Skimmer *s) {
    s->start = s->end;
    s->kind = s->start < s->code.length ? read_piece(s) : SKIM_END;
    return s->kind != SKIM_END;
}

int skim_nesting(const Skimmer *s) {
    Char c = skim_punctuation(s);
    return (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
}

uint32_t skim_past_trivia(Str code, uint32_t at) {
    Char first = str_at(code, at);
    if (first != '/' && !char_is_space(first))
        return at;
    Skimmer s = {.code = code, .end = at, .slash_divides = true};
    while (skim_next(&s) && skim_is_trivia(&s))
        continue;
    return s.start;
}
