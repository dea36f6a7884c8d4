#include "ecma/lexer.h"

#include "base/char_set.h"
#include "ecma/escape.h"
#include "ecma/regex.h"

// The kind of token that each ASCII character starts, when nothing joins it.
static const uint8_t FIRST_KINDS[128] = {
    ['('] = TOKEN_OPEN_PAREN,    [')'] = TOKEN_CLOSE_PAREN, ['['] = TOKEN_OPEN_BRACKET,
    [']'] = TOKEN_CLOSE_BRACKET, ['{'] = TOKEN_OPEN_BRACE,  ['}'] = TOKEN_CLOSE_BRACE,
    [','] = TOKEN_COMMA,         [':'] = TOKEN_COLON,       [';'] = TOKEN_SEMICOLON,
    ['`'] = TOKEN_BACKTICK,      ['~'] = TOKEN_NOT,         ['!'] = TOKEN_NOT,
    ['"'] = TOKEN_STRING,        ['\''] = TOKEN_STRING,     ['.'] = TOKEN_DOT,
    ['?'] = TOKEN_QUESTION,      ['='] = TOKEN_ASSIGN,      ['&'] = TOKEN_BINARY,
    ['|'] = TOKEN_BINARY,        ['^'] = TOKEN_BINARY,      ['<'] = TOKEN_BINARY,
    ['>'] = TOKEN_BINARY,        ['%'] = TOKEN_BINARY,      ['/'] = TOKEN_BINARY,
    ['+'] = TOKEN_BINARY,        ['-'] = TOKEN_BINARY,      ['*'] = TOKEN_BINARY,
};

static TokenKind first_kind(Char c) { return c < 0x80 ? FIRST_KINDS[c] : TOKEN_INVALID; }

static void fail_token(Lexer *lexer, const char *problem, uint32_t end) {
    lexer_fail(lexer, problem, lexer->token.start, end);
}

static void finish_token(Lexer *lexer, TokenKind kind, uint32_t end) {
    lexer->token.kind = kind;
    lexer->token.end = end;
}

static Char unit_at(const Lexer *lexer, uint32_t at) { return str_at(lexer->text, at); }

// Names

static void finish_word(Lexer *lexer, Str name, uint32_t end) {
    Token *token = &lexer->token;
    Keyword word = lexer->previous.kind == TOKEN_DOT ? KEYWORD_UNKNOWN : keyword_of(name);
    token->word = token->decoded_word = word;
    bool is_reserved = word && keyword_is(word, KEYWORD_GROUP_RESERVED);
    finish_token(lexer, is_reserved ? TOKEN_KEYWORD : TOKEN_NAME, end);
}

// A name that is private, or has escapes or characters beyond ASCII.
static void scan_unusual_name(Lexer *lexer, uint32_t start) {
    bool is_private = unit_at(lexer, start) == '#';
    uint32_t first = start + is_private;
    uint32_t end = first;
    while (read_name_character(lexer->text, &end, end == first) != NO_CODE_POINT)
        continue;
    if (end == first) {
        read_code_point(lexer->text, &start);
        fail_token(lexer, PROBLEM_CHARACTER, start);
        return;
    }
    Str spelling = str_slice(lexer->text, start, end);
    finish_word(lexer, decode_name(lexer->ctx, spelling), end);
    lexer->token.has_escape = str_contains(spelling, '\\');
    lexer->token.word = KEYWORD_UNKNOWN;
    if (is_private)
        lexer->token.kind = TOKEN_PRIVATE_NAME;
}

static void scan_name(Lexer *lexer, uint32_t start) {
    uint32_t end = str_span(lexer->text, start, CHAR_SET(IS_IN_ASCII_NAME));
    Char next = unit_at(lexer, end);
    if (end == start || next == '\\' || (next >= 0x80 && !char_is_space(next)))
        scan_unusual_name(lexer, start);
    else
        finish_word(lexer, str_slice(lexer->text, start, end), end);
}

// Numbers

static bool is_digit_at(const Lexer *lexer, uint32_t at, uint32_t radix) {
    return (uint32_t)char_hex_value(unit_at(lexer, at)) < radix;
}

static uint32_t skip_digits(const Lexer *lexer, uint32_t at, uint32_t radix) {
    while (is_digit_at(lexer, at, radix))
        at += unit_at(lexer, at + 1) == '_' && is_digit_at(lexer, at + 2, radix) ? 2 : 1;
    return at;
}

static uint32_t skip_fraction_and_exponent(const Lexer *lexer, uint32_t at) {
    if (unit_at(lexer, at) == '.')
        at = skip_digits(lexer, at + 1, 10);
    if ((unit_at(lexer, at) | 0x20) != 'e')
        return at;
    Char sign = unit_at(lexer, at + 1);
    uint32_t digits = at + 1 + (sign == '+' || sign == '-');
    return is_digit_at(lexer, digits, 10) ? skip_digits(lexer, digits, 10) : at;
}

// `017` is octal, but `018` is decimal and may have a fraction.
static uint32_t skip_legacy_number(Lexer *lexer, uint32_t at) {
    bool is_octal = true;
    for (; is_digit_at(lexer, at, 10); at++)
        is_octal &= is_digit_at(lexer, at, 8);
    lexer->token.is_legacy_octal = true;
    return is_octal ? at : skip_fraction_and_exponent(lexer, at);
}

// Stops before anything malformed.
static uint32_t skip_number(Lexer *lexer, uint32_t at) {
    uint32_t radix = 10;
    if (unit_at(lexer, at) == '0') {
        if (is_digit_at(lexer, ++at, 10))
            return skip_legacy_number(lexer, at);
        Char letter = unit_at(lexer, at) | 0x20;
        radix = letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 10;
        if (radix != 10 && !is_digit_at(lexer, ++at, radix))
            return at - 1;
    }
    at = skip_digits(lexer, at, radix);
    if (unit_at(lexer, at) == 'n')
        return at + 1;
    return radix == 10 ? skip_fraction_and_exponent(lexer, at) : at;
}

static void scan_number(Lexer *lexer, uint32_t start) {
    uint32_t end = skip_number(lexer, start);
    if (read_name_character(lexer->text, &end, false) == NO_CODE_POINT)
        finish_token(lexer, TOKEN_NUMBER, end);
    else
        fail_token(lexer, PROBLEM_NUMBER, end);
}

// Strings and template literals

// `at` is just after the backslash. Returns the end of the escape, or 0 if it is malformed.
static uint32_t skip_escape(Lexer *lexer, uint32_t at) {
    Char c = unit_at(lexer, at++);
    if (c == 'x')
        return read_hex_digits(lexer->text, &at, 2) == NO_CODE_POINT ? 0 : at;
    if (c == 'u')
        return read_unicode_escape(lexer->text, &at) == NO_CODE_POINT ? 0 : at;
    if (char_is_digit(c) && (c != '0' || is_digit_at(lexer, at, 10)))
        lexer->token.is_legacy_octal = true;
    return at + (c == '\r' && unit_at(lexer, at) == '\n');
}

static Hits lanes_interrupt_string(Lanes lanes) {
    return (lanes == '"') | (lanes == '\'') | (lanes == '\\') | (lanes == '\n') | (lanes == '\r');
}

static void scan_string(Lexer *lexer, uint32_t start) {
    Char quote = lexer->text.chars[start];
    for (uint32_t at = start + 1;;) {
        uint32_t stop = simd_find(lexer->text, at, lanes_interrupt_string);
        Char c = unit_at(lexer, stop);
        if (c == quote) {
            finish_token(lexer, TOKEN_STRING, stop + 1);
            return;
        }
        if (c < ' ') {
            fail_token(lexer, PROBLEM_OPEN_STRING, stop);
            return;
        }
        at = c == '\\' ? skip_escape(lexer, stop + 1) : stop + 1;
        if (!at) {
            lexer_fail(lexer, PROBLEM_ESCAPE, stop, stop + 2);
            return;
        }
    }
}

bool lexer_skip_template_text(Lexer *lexer, bool is_tagged) {
    for (uint32_t at = lexer->token.end; at < lexer->text.length;) {
        Char c = lexer->text.chars[at++];
        bool opens = c == '$' && unit_at(lexer, at) == '{';
        if (opens || c == '`') {
            finish_token(lexer, TOKEN_BACKTICK, at + opens);
            return opens;
        }
        if (c != '\\')
            continue;
        if (!is_tagged && (!skip_escape(lexer, at) || lexer->token.is_legacy_octal)) {
            lexer_fail(lexer, PROBLEM_ESCAPE, at - 1, at + 1);
            return false;
        }
        at++;
    }
    fail_token(lexer, PROBLEM_OPEN_TEMPLATE, lexer->text.length);
    return false;
}

// Regular expressions

void lexer_skip_regex(Lexer *lexer) {
    Str text = lexer->text;
    uint32_t start = lexer->token.start + 1;
    uint32_t at = start;
    for (bool in_class = false, is_escaped = false;; at++) {
        Char c = unit_at(lexer, at);
        if (at == text.length || char_is_line_break(c)) {
            fail_token(lexer, PROBLEM_OPEN_REGEX, at);
            return;
        }
        if (!is_escaped && !in_class && c == '/')
            break;
        if (!is_escaped && (c == '[' || c == ']'))
            in_class = c == '[';
        is_escaped = !is_escaped && c == '\\';
    }
    uint32_t end = at + 1;
    while (read_name_character(text, &end, false) != NO_CODE_POINT)
        continue;
    finish_token(lexer, TOKEN_STRING, end);
    if (!regex_is_valid(lexer->ctx, str_slice(text, start, at), str_slice(text, at + 1, end)))
        fail_token(lexer, PROBLEM_REGEX, end);
    lexer_advance(lexer);
}

// Operators

// What each sign means alone, and when it is written twice.
static const struct {
    uint8_t single;
    uint8_t doubled;
} SIGNS[128] = {
    ['+'] = {OPERATOR_PLUS, OPERATOR_INCREMENT},  ['-'] = {OPERATOR_MINUS, OPERATOR_DECREMENT},
    ['&'] = {OPERATOR_BIT_AND, OPERATOR_AND},     ['|'] = {OPERATOR_BIT_OR, OPERATOR_OR},
    ['<'] = {OPERATOR_LESS, OPERATOR_SHIFT_LEFT}, ['>'] = {OPERATOR_GREATER, OPERATOR_SHIFT_RIGHT},
    ['?'] = {OPERATOR_NONE, OPERATOR_COALESCE},   ['*'] = {OPERATOR_TIMES, OPERATOR_POWER},
    ['^'] = {OPERATOR_BIT_XOR, OPERATOR_NONE},    ['/'] = {OPERATOR_DIVIDE, OPERATOR_NONE},
    ['%'] = {OPERATOR_REMAINDER, OPERATOR_NONE},  ['!'] = {OPERATOR_NOT, OPERATOR_NONE},
    ['~'] = {OPERATOR_COMPLEMENT, OPERATOR_NONE},
};

static void finish_operator(Lexer *lexer, TokenKind kind, Operator operation, uint32_t end) {
    lexer->token.operation = operation;
    finish_token(lexer, kind, end);
}

static void scan_signs(Lexer *lexer, uint32_t start, TokenKind kind) {
    Char c = lexer->text.chars[start];
    uint32_t end = start + 1;
    Operator operation = SIGNS[c].single;
    if (unit_at(lexer, end) == c && SIGNS[c].doubled) {
        operation = SIGNS[c].doubled;
        kind = operation >= OPERATOR_INCREMENT ? TOKEN_UPDATE : TOKEN_BINARY;
        if (unit_at(lexer, ++end) == '>' && c == '>') {
            operation = OPERATOR_SHIFT_UNSIGNED;
            end++;
        }
    }
    if (kind != TOKEN_BINARY || unit_at(lexer, end) != '=')
        finish_operator(lexer, kind, operation, end);
    else if (operation == OPERATOR_LESS || operation == OPERATOR_GREATER)
        finish_operator(lexer, kind, operation + 1, end + 1);
    else
        finish_operator(lexer, TOKEN_ASSIGN, operation, end + 1);
}

static void scan_operator(Lexer *lexer, uint32_t at, TokenKind kind) {
    Char c = lexer->text.chars[at];
    Char second = unit_at(lexer, at + 1);
    Char third = unit_at(lexer, at + 2);
    if (c == '.' && char_is_digit(second))
        scan_number(lexer, at);
    else if (c == '.' && second == '.' && third == '.')
        finish_token(lexer, TOKEN_ELLIPSIS, at + 3);
    else if (c == '?' && second == '.' && !char_is_digit(third))
        finish_token(lexer, TOKEN_OPTIONAL, at + 2);
    else if (c == '=' && second == '>')
        finish_token(lexer, TOKEN_ARROW, at + 2);
    else if ((c == '=' || c == '!') && second == '=')
        finish_operator(lexer, TOKEN_BINARY, OPERATOR_EQUAL + (c == '!') + 2 * (third == '='),
                        at + 2 + (third == '='));
    else
        scan_signs(lexer, at, kind);
}

// White space and comments

static uint32_t skip_line_comment(Lexer *lexer, uint32_t at) {
    while (at < lexer->text.length && !char_is_line_break(lexer->text.chars[at]))
        at++;
    // With no line break to end it, the comment would swallow whatever is pasted after it.
    lexer->is_fragile |= at == lexer->text.length;
    return at;
}

static uint32_t skip_block_comment(Lexer *lexer, uint32_t start) {
    for (uint32_t at = start + 2; at < lexer->text.length; at++) {
        Char c = lexer->text.chars[at];
        if (c == '*' && unit_at(lexer, at + 1) == '/')
            return at + 2;
        lexer->token.follows_line_break |= char_is_line_break(c);
    }
    lexer_fail(lexer, PROBLEM_OPEN_COMMENT, start, start + 2);
    return lexer->text.length;
}

static bool starts_legacy_comment(const Lexer *lexer, uint32_t at) {
    Str rest = str_from(lexer->text, at);
    return str_has_prefix(rest, "<!--") ||
           (lexer->token.follows_line_break && str_has_prefix(rest, "-->"));
}

uint32_t lexer_skip_blanks(Lexer *lexer, uint32_t at) {
    for (;;) {
        Char c = unit_at(lexer, at);
        if (char_is_space(c)) {
            lexer->token.follows_line_break |= char_is_line_break(c);
            at++;
        } else if (c == '/' && unit_at(lexer, at + 1) == '*') {
            at = skip_block_comment(lexer, at);
        } else if (c == '/' && unit_at(lexer, at + 1) == '/') {
            at = skip_line_comment(lexer, at);
        } else if ((c == '<' || c == '-') && starts_legacy_comment(lexer, at)) {
            lexer->is_fragile = true;
            at = skip_line_comment(lexer, at);
        } else {
            return at;
        }
    }
}

OUT_OF_LINE void lexer_advance(Lexer *lexer) {
    lexer->previous = lexer->token;
    lexer->token = (Token){0};
    uint32_t at = lexer->token.start = lexer_skip_blanks(lexer, lexer->previous.end);
    Char c = unit_at(lexer, at);
    TokenKind kind = first_kind(c);
    if (kind >= TOKEN_CLOSE_PAREN && kind <= TOKEN_OPEN_BRACKET)
        finish_token(lexer, kind, at + 1);
    else if (at == lexer->text.length)
        finish_token(lexer, TOKEN_END, at);
    else if (char_is_digit(c))
        scan_number(lexer, at);
    else if (!kind)
        scan_name(lexer, at);
    else if (kind == TOKEN_STRING)
        scan_string(lexer, at);
    else
        scan_operator(lexer, at, kind);
}

OUT_OF_LINE Token lexer_peek(const Lexer *lexer) {
    Lexer ahead = *lexer;
    lexer_advance(&ahead);
    return ahead.token;
}
