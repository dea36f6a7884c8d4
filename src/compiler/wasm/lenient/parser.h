// The lenient parser: `ecma_read` in a quarter of the code, for the builds that hand what they
// write to the engine. It finds what printers need, and the common mistakes. The engine finds the
// rest.
//
// Its records differ from those of ecma/ in ways that no later stage of these builds asks about:
// - A run of binary operators is one term, and so is a run of prefixes. Only `delete` and its like
//   have a `detail`.
// - Plain keys and the text of a template literal have no terms, a pattern keeps the kinds of an
//   expression, and there is no TERM_PATH.
// - Rare syntax is skimmed, which makes the record `is_partial`.
//
// Each `parse_` function leaves one term, unless it says otherwise, and does so after a failure
// too.
#pragma once

#include "ecma/keywords.h"
#include "ecma/problems.h"
#include "ecma/record.h"

// Any other token is one ASCII sign, and its own kind.
enum {
    TOKEN_END = 0x80,
    TOKEN_WORD,
    TOKEN_NUMBER,
    TOKEN_STRING,
    TOKEN_ELLIPSIS,
    TOKEN_OPTIONAL, // ?.
    TOKEN_ARROW,
    TOKEN_UPDATE, // ++ --
    TOKEN_BINARY, // but for + - |
};

typedef struct {
    uint32_t kind; // any assignment is '='
    Keyword word;
    uint32_t start;
    uint32_t end;
    uint32_t previous_end;
    bool follows_line_break;
} Token;

typedef struct {
    Token token;
    Record record;
    Context *ctx;
    Term *terms;
    uint32_t capacity;
    uint32_t depth_left;
    uint32_t brackets;           // how many are open
    uint32_t loose_defaults;     // how many `{ a = 1 }` have not turned out to be patterns
    uint32_t inserted_semicolon; // the start of the token that the last one came before
    bool is_async;
    bool stops_at_in; // outside brackets
} Parser;

// tokens.c

static inline bool at(const Parser *p, uint32_t kind) { return p->token.kind == kind; }
static inline bool at_word(const Parser *p, Keyword word) { return p->token.word == word; }
Char unit_at(const Parser *p, uint32_t index);
void advance(Parser *p);
bool accept(Parser *p, uint32_t kind);
bool accept_word(Parser *p, Keyword word);
void expect(Parser *p, uint32_t kind);
Token peek(Parser *p);
// Moves past a word such as `async`, if `opener` or a word that is no operator follows on its line.
bool accept_modifier(Parser *p, uint32_t opener);

// Extends the token over the string or regular expression that `closer` ends. The text of a
// template literal also ends at `${`, and then this returns true.
bool scan_literal(Parser *p, Char closer);
void scan_word(Parser *p);

// Moves past the first braces, or else up to the bracket that closes the one around the token.
void skip_rare_syntax(Parser *p, bool ends_with_braces);

// Records the problem, unless there is one. From then on every token is TOKEN_END.
void fail(Parser *p, const char *problem);

// Every cycle of calls passes through `descend`, so the limit bounds the stack.
void descend(Parser *p);
static inline void ascend(Parser *p) { p->depth_left++; }

// terms.c. A pointer to a term lasts until the next is added.

static inline uint32_t term_count(const Parser *p) { return p->record.count; }
static inline Term *last_term(const Parser *p) { return p->terms + term_count(p) - 1; }

// A term whose operands are all from the term `first` on. It spans them, and the text from `start`
// to the end of the previous token.
Term *add_term_from(Parser *p, TermKind kind, uint32_t first, uint32_t start);
Term *add_term(Parser *p, TermKind kind, uint32_t first);
Term *parse_leaf(Parser *p, TermKind kind);

// Marks a declaration that blocks do not hold.
enum { TERM_IS_VAR = TERM_IS_STATIC };

// Settles that the last term, a name or a pattern, is written to or declared.
void take_as_target(Parser *p, NameUse use, uint32_t flags);
// Settles the use of the last term, if it is a name in any parentheses.
void take_name_as(Parser *p, NameUse use);
// Ends a scope that holds the terms from `first` on.
void close_scope(Parser *p, uint32_t first, bool is_block);

// operand.c

// Elements with commas between them, up to `closer`. It leaves a term for each.
void parse_elements(Parser *p, uint32_t closer);
// The same between brackets.
void parse_bracketed(Parser *p, uint32_t opener, uint32_t closer);
void parse_operand(Parser *p);

// expression.c

void parse_assignment(Parser *p);
void parse_expression(Parser *p);
void open_bracket(Parser *p, uint32_t opener);
void close_bracket(Parser *p, uint32_t closer);

// statement.c

// Statements up to a closing brace or the end. It leaves a term for each.
void parse_statements(Parser *p);
// A TERM_BLOCK or a TERM_BODY.
void parse_braces(Parser *p, TermKind kind);
