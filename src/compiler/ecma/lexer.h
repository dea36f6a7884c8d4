// JavaScript's tokens, one at a time. Only the grammar knows whether `/` starts a regular
// expression or `}` resumes a template literal, so the parser asks for those.
#pragma once

#include "base/context.h"
#include "base/simd.h"
#include "ecma/keywords.h"
#include "ecma/problems.h"
#include "ecma/terms.h"

// Operators that the grammar treats alike share a kind. The order matters: see the tests below.
typedef enum {
    TOKEN_INVALID,
    // Tokens that can only end an expression.
    TOKEN_END,
    TOKEN_CLOSE_PAREN,
    TOKEN_CLOSE_BRACKET,
    TOKEN_CLOSE_BRACE,
    TOKEN_COMMA,
    TOKEN_COLON,
    TOKEN_SEMICOLON,

    TOKEN_OPEN_PAREN,
    TOKEN_OPEN_BRACE,
    TOKEN_BACKTICK,
    // Tokens that can start a property's key.
    TOKEN_OPEN_BRACKET,
    TOKEN_NAME,
    TOKEN_KEYWORD, // a word that is always reserved
    TOKEN_PRIVATE_NAME,
    TOKEN_STRING,
    TOKEN_NUMBER,

    TOKEN_NOT, // ! ~
    TOKEN_DOT,
    TOKEN_ELLIPSIS,
    TOKEN_OPTIONAL, // ?.
    TOKEN_QUESTION,
    TOKEN_ARROW,
    TOKEN_UPDATE, // ++ --
    TOKEN_ASSIGN, // = += ||=
    TOKEN_BINARY,
} TokenKind;

typedef struct {
    uint8_t kind;         // of TokenKind
    uint8_t word;         // of Keyword; none if it is spelt with an escape
    uint8_t decoded_word; // of Keyword, however it is spelt
    uint8_t operation;    // of Operator, for a sign
    bool follows_line_break;
    bool has_escape;      // a name with `\u`
    bool is_legacy_octal; // a number or string that strict mode rejects
    uint32_t start;
    uint32_t end;
} Token;

typedef struct {
    Token token;
    Token previous;
    Str text;
    Context *ctx;
    const char *problem; // the first one
    Str culprit;
    bool is_fragile; // see Record
} Lexer;

static inline bool token_ends_expression(const Token *token) {
    return token->kind <= TOKEN_SEMICOLON;
}

static inline bool token_starts_key(const Token *token) {
    return token->kind >= TOKEN_OPEN_BRACKET && token->kind <= TOKEN_NUMBER;
}

static inline bool token_is_word(const Token *token) {
    return token->kind == TOKEN_NAME || token->kind == TOKEN_KEYWORD;
}

static inline bool token_is_star(const Token *token) {
    return token->kind == TOKEN_BINARY && token->operation == OPERATOR_TIMES;
}

void lexer_advance(Lexer *lexer);

// The index of the first unit at or after `at` that is no space and in no comment.
uint32_t lexer_skip_blanks(Lexer *lexer, uint32_t at);

// The token after the current one.
Token lexer_peek(const Lexer *lexer);

// Moves past the regular expression that starts with the current token.
void lexer_skip_regex(Lexer *lexer);

// Extends the current token, ` or }, over the text of a template literal and what ends that text.
// Returns whether that is `${`.
bool lexer_skip_template_text(Lexer *lexer, bool is_tagged);

// Records the problem, unless there is one already. From then on every token is TOKEN_END, which
// ends each of the parser's loops, so no caller has to check for failure.
void lexer_fail(Lexer *lexer, const char *problem, uint32_t start, uint32_t end);
