// What the parser's files share. Each `parse_` function leaves one term, unless it says otherwise,
// and does so after a failure too.
//
// Whether `[a, b = 1]` or `(a, b)` is a value, an assignment's target or a list of parameters shows
// only after it. Nothing is read twice: all of them are parsed as expressions, and pattern.c then
// changes their terms.
#pragma once

#include "ecma/lexer.h"
#include "ecma/record.h"

// Each level of nesting keeps a few frames on the engine's small stack. What is rare or does not
// nest stays out of them.
#define OWN_FRAME OUT_OF_LINE

// How to parse an expression.
enum {
    AS_VALUE = 0,
    WITHOUT_IN = 1,   // in the head of a `for`
    BEFORE_COLON = 2, // after `?` or `case`
};
typedef uint32_t Mode;

// What surrounds the text being parsed.
enum {
    IN_STRICT = 1 << 0,
    IN_METHOD = 1 << 1,              // `super.x` is allowed
    IN_DERIVED_CONSTRUCTOR = 1 << 2, // `super()` is allowed
    IN_INITIALIZER = 1 << 3,         // of a class: `arguments` is not allowed
    IN_STATIC = 1 << 4,              // a static block or field: nor are `await` and `return`
    IN_GETTER = 1 << 5,
    IN_SETTER = 1 << 6,
    IN_ASYNC = TERM_IS_ASYNC,
    IN_GENERATOR = TERM_IS_GENERATOR,
    IN_LOOP = 1 << 10,
    IN_SWITCH = 1 << 11,
};
typedef uint32_t Surroundings;

typedef enum {
    DECLARE_VAR, // also a function at the top of a body
    DECLARE_LEXICAL,
    DECLARE_UNIQUE, // the same, but it may be named `let`
    DECLARE_BLOCK_FUNCTION,
    DECLARE_PLAIN_PARAMETER, // outside strict mode it may be repeated
    DECLARE_CAUGHT,          // `catch (e)`, which `var e` may repeat
    // A getter and a setter may share a private name; their kinds differ in the lowest bit.
    DECLARE_GETTER,
    DECLARE_SETTER,
    DECLARE_STATIC_GETTER,
    DECLARE_STATIC_SETTER,
    DECLARE_PRIVATE,
    DECLARE_NOTHING, // the pattern assigns
} DeclarationKind;

typedef struct Scope {
    struct Scope *parent;
    struct Scope *body; // the function body that takes its `var`s
    struct Declaration *declarations;
    uint32_t start;
    uint32_t end;
    bool follows_parameters; // its parent holds parameters that it may not declare again
} Scope;

// Labels in a row share one.
typedef struct {
    const Scope *body;
    bool is_on_loop;
} Label;

// All that is known of one name at the place being parsed.
typedef struct {
    Str name;
    struct Declaration *lexical;  // the innermost that is not a `var`
    struct Declaration *variable; // the innermost `var`
    const Label *label;
    struct Use *unresolved;
} Symbol;

// Something that is an error only if what surrounds it turns out a certain way.
typedef struct {
    const char *problem;
    uint32_t start;
    uint32_t end;
} Doubt;

// Where a term starts: among the terms, and in the text.
typedef struct {
    uint32_t first;
    uint32_t start;
} Opening;

// An operator whose last operand has not ended yet.
typedef struct {
    Opening opening;
    uint8_t kind; // of TermKind
    uint8_t operation;
    uint8_t precedence;
} Pending;

typedef struct {
    Lexer lexer;
    Term *terms;
    uint32_t count;
    uint32_t capacity;
    Pending *pending;
    uint32_t pending_count;
    uint32_t pending_capacity;

    Surroundings surroundings;
    uint32_t depth_left;
    uint32_t brackets; // how many are open
    bool has_filters;  // so outside brackets `|` is no operator
    Goal goal;
    bool is_too_deep;
    bool has_late_checks; // a private name, or TERM_NEEDS_PATTERN
    bool has_function_in_block;

    struct Erasure *erasure; // while types are being read; see typescript.h

    Scope *scope;
    Map symbols;
    struct Declaration *first_closed; // in the order in which their scopes ended
    struct Declaration *last_closed;

    Doubt first_strict_doubt; // the first thing that strict mode would make an error
    Doubt last_strict_doubt;
    // The ends of the last `yield` or `await` expression and of the last name `await` in this
    // function. Parameters may not hold them.
    uint32_t suspension_end;
    uint32_t await_name_end;
    uint32_t inserted_semicolon; // the start of the token that the last one came before
} Parser;

static inline const Token *current(const Parser *p) { return &p->lexer.token; }
static inline const Token *previous(const Parser *p) { return &p->lexer.previous; }
static inline bool at(const Parser *p, TokenKind kind) { return current(p)->kind == kind; }
static inline bool at_word(const Parser *p, Keyword word) { return current(p)->word == word; }
static inline void advance(Parser *p) { lexer_advance(&p->lexer); }
static inline bool is_in(const Parser *p, Surroundings any) { return (p->surroundings & any) != 0; }

static inline bool at_sign(const Parser *p, Operator operation) {
    return at(p, TOKEN_BINARY) && current(p)->operation == operation;
}

// At `=` itself.
static inline bool at_equals(const Parser *p) {
    return at(p, TOKEN_ASSIGN) && !current(p)->operation;
}

// Moves past the current token if `is_wanted`, and returns that.
static inline bool accept_if(Parser *p, bool is_wanted) {
    if (is_wanted)
        advance(p);
    return is_wanted;
}

static inline bool accept(Parser *p, TokenKind kind) { return accept_if(p, at(p, kind)); }
static inline bool accept_word(Parser *p, Keyword word) { return accept_if(p, at_word(p, word)); }
static inline bool accept_star(Parser *p) { return accept_if(p, at_sign(p, OPERATOR_TIMES)); }

// terms.c. A pointer to a term lasts until the next is added.

void grow_terms(Parser *p);

static inline Term *push_term(Parser *p, Term term) {
    if (__builtin_expect(p->count == p->capacity, 0))
        grow_terms(p);
    p->terms[p->count] = term;
    return p->terms + p->count++;
}

static inline Opening here(const Parser *p) { return (Opening){p->count, current(p)->start}; }
static inline Term *last_term(const Parser *p) { return p->terms + p->count - 1; }

// For a term whose first operand is the last term.
static inline Opening around_last(const Parser *p) {
    return (Opening){p->count - last_term(p)->size, last_term(p)->start};
}

static inline Term *ungrouped(Term *term) { return term - (term - term_ungrouped(term)); }

// A term that ends with the previous token. Its operands are all since `opening`.
Term *add_term(Parser *p, TermKind kind, Opening opening);
// A term for the previous token.
Term *add_leaf(Parser *p, TermKind kind);
void add_empty(Parser *p);

static inline Str name_of(const Parser *p, const Term *term) {
    return term_name(p->lexer.ctx, p->lexer.text, term);
}

// syntax_errors.c. `fail` is for text that cannot be read on. `reject` is for the rules that
// ECMAScript calls early errors: a parser that ignores them still reads the text to its end.

// Blames the current token, or the one before it.
void fail(Parser *p, const char *problem);
void fail_previous(Parser *p, const char *problem);
// Says why the current token is not the `wanted` one.
void fail_unexpected(Parser *p, TokenKind wanted);
void fail_too_deep(Parser *p);

void reject_range(Parser *p, const char *problem, uint32_t start, uint32_t end);
void reject(Parser *p, const char *problem);
void reject_previous(Parser *p, const char *problem);
void reject_term(Parser *p, const char *problem, const Term *term);
// Rejects in strict mode; otherwise remembers that it would have.
void reject_if_strict(Parser *p, const char *problem, uint32_t start, uint32_t end);

static inline void expect(Parser *p, TokenKind kind) {
    if (!accept(p, kind))
        fail_unexpected(p, kind);
}

// Every cycle of calls passes through `descend`, so the limit bounds the stack.
static inline void descend(Parser *p) {
    if (!p->depth_left--)
        fail_too_deep(p);
}

static inline void ascend(Parser *p) { p->depth_left++; }

static inline void open_bracket(Parser *p, TokenKind kind) {
    descend(p);
    p->brackets++;
    expect(p, kind);
}

static inline void close_bracket(Parser *p, TokenKind kind) {
    ascend(p);
    p->brackets--;
    expect(p, kind);
}

// scope.c

void scope_open(Parser *p, uint32_t start);
void scope_close(Parser *p);
Symbol *symbol_of(Parser *p, const Term *name);
void declare(Parser *p, Term *name, DeclarationKind kind);
// Sets TERM_IS_LOCAL, once all scopes are closed.
void resolve_names(Parser *p);

// pattern.c

// Settles that the last term is written to.
void take_as_target(Parser *p, bool may_be_pattern);
// Settles that the last term, a TERM_LIST, holds parameters, and opens a scope for them. Returns
// whether they are all plain names.
bool take_as_parameters(Parser *p, bool may_repeat);
// A name or a pattern, which it declares.
void parse_binding(Parser *p, DeclarationKind kind);
void parse_declared_name(Parser *p, DeclarationKind kind);

// collection.c

// Elements with commas between them, up to but not including `closer`. It leaves a term for each,
// and returns TERM_ENDS_IN_COMMA or 0.
uint16_t parse_elements(Parser *p, TokenKind closer, Mode mode);
// The same, with the parentheses around them.
uint16_t parse_arguments(Parser *p);
void parse_array(Parser *p);
void parse_object(Parser *p);
void parse_key(Parser *p);
// The last term, a key, without any quotes.
Str last_key(const Parser *p);

// expression.c and operand.c

void parse_expression(Parser *p, Mode mode);
void parse_assignment(Parser *p, Mode mode);
// A value with any `new` before it, and any properties and calls after it.
void parse_operand(Parser *p, Mode mode);
// Takes the previous token as the name of a variable.
Term *add_name(Parser *p);
void parse_name(Parser *p);
// A string or a number.
void parse_literal(Parser *p);
void parse_private_name(Parser *p);

void push_pending(Parser *p, Pending pending);
// Ends the pending operators, above `base`, that bind before this binary one.
void end_operators_before(Parser *p, uint32_t base, Operator operation);
// Whether this binary operator would take only a part of the last term as its left operand.
bool would_split_last(const Parser *p, Operator operation);

static inline bool last_is_arrow(const Parser *p) { return last_term(p)->flags & TERM_IS_ARROW; }

// function.c and class.c

// What a function hides from the code inside it.
typedef struct {
    Surroundings surroundings;
    uint32_t suspension_end;
    uint32_t await_name_end;
} Outside;

Outside enter_function(Parser *p, Surroundings inside);
void leave_function(Parser *p, const Outside *outside);
// Whether the next token is `function`, on the same line.
bool precedes_function(const Parser *p);

static inline bool at_function(const Parser *p) {
    return at_word(p, KEYWORD_FUNCTION) || (at_word(p, KEYWORD_ASYNC) && precedes_function(p));
}

// Moves past any `async`, `*`, `get` or `set` before a key, and returns them.
Surroundings parse_method_modifiers(Parser *p);
// The parameters and body of a method. It leaves the TERM_PROPERTY that starts at `opening`.
void parse_method(Parser *p, Surroundings kind, Opening opening);
void parse_function(Parser *p, bool is_declaration);
// From `=>` on. The last term is the TERM_LIST of its parameters.
void parse_arrow(Parser *p, Opening opening, Surroundings kind, Mode mode);
void parse_arrow_body(Parser *p, Surroundings kind, uint32_t function_start,
                      bool has_plain_parameters, Mode mode);
// Statements. It leaves a term for each. A "use strict" reaches back to `function_start`.
void parse_body(Parser *p, uint32_t function_start, bool has_plain_parameters);
void parse_braced_body(Parser *p, uint32_t function_start, bool has_plain_parameters);
void parse_class(Parser *p, bool is_declaration);

// statement.c

// Statements up to a closing brace, a `case`, a `default` or the end. It leaves a term for each.
void parse_statements(Parser *p);
// A statement that may declare anything.
void parse_declaration(Parser *p);
// It leaves no term.
void parse_semicolon(Parser *p);

// record.c

// A record with room for `count` terms after it.
Record *record_new(Context *ctx, Str text, Goal goal, uint32_t count);

// goals.c

// All of the text.
void parse_goal(Parser *p);
// A handler that is one expression, with any semicolons after it.
void parse_lone_expression(Parser *p);
