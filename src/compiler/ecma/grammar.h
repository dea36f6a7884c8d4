// What the parser's files share.
//
// Whether `[a, b = 1]` or `(a, b)` is a value, an assignment's target or a list of parameters shows
// only after it. Nothing is read twice: all of them are parsed as expressions, each rule returns a
// Form that says what its text could also be, and the names that it would then declare or assign
// wait on a stack of candidates.
#pragma once

#include "ecma/lexer.h"
#include "ecma/references.h"

// Each level of nesting keeps a few frames on the engine's small stack. What is rare or does not
// nest stays out of them.
#define OWN_FRAME OUT_OF_LINE

enum {
    FORM_SHAPE = 7,              // holds an EcmaShape
    FORM_ASSIGNABLE = 1 << 3,    // a name or a property
    FORM_PATTERN = 1 << 4,       // an array or object that can be assigned to
    FORM_BINDABLE = 1 << 5,      // it can declare names
    FORM_DEFAULTED = 1 << 6,     // `target = value`
    FORM_PARENTHESIZED = 1 << 7, // the other bits describe what is inside
    FORM_ARROW = 1 << 8,         // an arrow function, which no operator may follow
    FORM_UNARY = 1 << 9,         // `-a`, which `**` may not follow
    FORM_PRIVATE = 1 << 10,      // `a.#b`
    FORM_CONTINUES = 1 << 18,    // `a =` or `a ? b :`
    FORM_NAME = ECMA_NAME | FORM_ASSIGNABLE | FORM_BINDABLE,

    // `parse_elements` adds these to the Form of the last element.
    LIST_NOT_PATTERN = 1 << 11,
    LIST_NOT_BINDABLE = 1 << 12,
    LIST_NOT_NAMES = 1 << 13,      // parameters that are not simple
    LIST_NOT_EXPRESSION = 1 << 14, // it is empty, spreads, or ends with a comma
    LIST_HAS_ONE = 1 << 15,
    LIST_HAS_TWO = 1 << 16,
    LIST_HAS_REST = 1 << 17,
};
typedef uint32_t Form;

// How to parse an expression.
enum {
    AS_VALUE = 0,
    AS_COVER = 1,   // it may yet turn out to be a pattern
    AS_BINDING = 3, // it must
    WITHOUT_IN = 4, // in the head of a `for`
};
typedef uint32_t Mode;

// What surrounds the text being parsed.
enum {
    IN_STRICT = 1 << 0,
    IN_ASYNC = 1 << 1,
    IN_GENERATOR = 1 << 2,
    IN_METHOD = 1 << 3,              // `super.x` is allowed
    IN_DERIVED_CONSTRUCTOR = 1 << 4, // `super()` is allowed
    IN_INITIALIZER = 1 << 5,         // of a class: `arguments` is not allowed
    IN_STATIC_BLOCK = 1 << 6,        // nor are `await` and `return`
    IN_GETTER = 1 << 7,
    IN_SETTER = 1 << 8,
    IN_LOOP = 1 << 9,
    IN_SWITCH = 1 << 10,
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
    Reference *unresolved;
} Symbol;

// Something that is an error only if what surrounds it turns out a certain way.
typedef struct {
    const char *problem;
    uint32_t start;
    uint32_t end;
} Doubt;

// The last `.key` or `[key]` to have ended.
typedef struct {
    uint32_t start;
    uint32_t key_start;
    uint32_t key_end;
    bool is_computed;
    bool is_sequence;
    bool is_optional;
} Step;

typedef struct {
    Lexer lexer;
    Surroundings surroundings;
    uint32_t depth_left;
    bool is_too_deep;
    bool is_hasty; // it takes the short cut of everyday.c, so a problem may be a false one
    uint32_t postponing_depth; // calls are postponed while `depth_left` is below this
    struct Postponed *postponed;

    Scope *scope;
    struct Declaration *first_closed; // in the order in which their scopes ended
    struct Declaration *last_closed;
    References *references;
    Reference *last_reference;
    Reference *candidate; // the top of the stack
    bool uses_private_names;

    uint32_t pattern_doubts; // how many `{ a = 1 }` are not yet known to be patterns
    Doubt pattern_doubt;     // the last of them
    Doubt strict_doubt;      // the last thing that a later "use strict" would make an error
    // The ends of the last `yield` or `await` expression and of the last name `await` in this
    // function. Parameters may not hold them.
    uint32_t suspension_end;
    uint32_t await_name_end;
    uint32_t inserted_semicolon; // the start of the token that the last one came before

    Step step;
    uint32_t core_start; // of what is inside the last parentheses to have ended
    uint32_t core_end;
} Parser;

// A place to which the stack of candidates and the doubts about patterns can be taken back.
typedef struct {
    Reference *candidate;
    uint32_t pattern_doubts;
    uint32_t start;
} Cover;

static inline const Token *current(const Parser *p) { return &p->lexer.token; }
static inline const Token *previous(const Parser *p) { return &p->lexer.previous; }
static inline bool at(const Parser *p, TokenKind kind) { return current(p)->kind == kind; }
static inline bool at_word(const Parser *p, Keyword word) { return current(p)->word == word; }
static inline void advance(Parser *p) { lexer_advance(&p->lexer); }
static inline bool is_in(const Parser *p, Surroundings any) { return (p->surroundings & any) != 0; }
static inline EcmaShape shape_of(Form form) { return (EcmaShape)(form & FORM_SHAPE); }

static inline bool accept(Parser *p, TokenKind kind) {
    if (!at(p, kind))
        return false;
    advance(p);
    return true;
}

static inline bool accept_word(Parser *p, Keyword word) {
    if (!at_word(p, word))
        return false;
    advance(p);
    return true;
}

static inline Cover cover_here(const Parser *p) {
    return (Cover){p->candidate, p->pattern_doubts, current(p)->start};
}

// syntax_errors.c

// Blames the current token, the one before it, or all from `start` to the end of that one.
void fail(Parser *p, const char *problem);
void fail_previous(Parser *p, const char *problem);
void fail_since(Parser *p, const char *problem, uint32_t start);
// Says why the current token is not the `wanted` one.
void fail_unexpected(Parser *p, TokenKind wanted);
// Fails in strict mode; otherwise remembers that it would have.
void fail_if_strict(Parser *p, const char *problem, uint32_t start, uint32_t end);
void fail_too_deep(Parser *p);
void fail_doubt(Parser *p, const Doubt *doubt);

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
    expect(p, kind);
}

static inline void close_bracket(Parser *p, TokenKind kind) {
    ascend(p);
    expect(p, kind);
}

// scope.c

void scope_open(Parser *p, uint32_t start);
void scope_close(Parser *p);
// The link to which the declarations of the next scope to close are attached.
struct Declaration **after_last_closed(Parser *p);
Symbol *symbol_of(Parser *p, Str name);
// Records the previous token.
Reference *add_reference(Parser *p, ReferenceUse use);
void declare(Parser *p, const Reference *name, DeclarationKind kind);
// Declares the candidates since `cover`, and takes them off the stack.
void declare_candidates(Parser *p, const Cover *cover, DeclarationKind kind);
// Sets `is_local`, once all scopes are closed.
void resolve_references(Parser *p);

// pattern.c

// Takes the previous token as the name of a variable, and makes it a candidate.
Form take_name(Parser *p);
Form parse_name(Parser *p);
Form parse_array(Parser *p);
Form parse_object(Parser *p);
// Elements with commas between them, up to but not including `closer`.
Form parse_elements(Parser *p, TokenKind closer, Mode mode);
// A name or a pattern, which it declares.
Form parse_binding(Parser *p, DeclarationKind kind);
void parse_declared_name(Parser *p, DeclarationKind kind);
// Settles that the text since `cover` is a value.
void take_as_value(Parser *p, const Cover *cover);
// Settles that it is written to. `allowed` is FORM_ASSIGNABLE, with or without FORM_PATTERN.
void take_as_target(Parser *p, const Cover *cover, Form form, Form allowed);

// expression.c and operand.c

Form parse_expression(Parser *p, Mode mode);
Form parse_assignment(Parser *p, Mode mode);
// A value with any `new` before it, and any properties and calls after it.
Form parse_operand(Parser *p, Mode mode);
// A string or a number.
void parse_literal(Parser *p);
void parse_private_name(Parser *p);

static inline Form parse_arguments(Parser *p, Mode mode) {
    open_bracket(p, TOKEN_OPEN_PAREN);
    Form list = parse_elements(p, TOKEN_CLOSE_PAREN, mode);
    close_bracket(p, TOKEN_CLOSE_PAREN);
    return list;
}

// everyday.c

// Moves past the arguments that start with the current token, or returns false and does nothing.
bool skip_everyday_arguments(Parser *p);

// postpone.c

static inline uint32_t postponing_depth_from(uint32_t depth_left) {
    enum { LEVELS_AT_ONCE = 400 };
    return depth_left > LEVELS_AT_ONCE ? depth_left - LEVELS_AT_ONCE : 0;
}

// Moves past the arguments that start with the current token.
void postpone_arguments(Parser *p);
// Call when the rest of the text is parsed.
void parse_postponed(Parser *p);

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

// Parses any `async`, `*`, `get` or `set` before a key, and returns them.
Surroundings parse_method_modifiers(Parser *p);
// Returns its name, or NO_STR if it is computed.
Str parse_key(Parser *p);
// Parses the parameters and body of a method.
void parse_method(Parser *p, Surroundings kind);
void parse_function(Parser *p, bool is_declaration);
// Parses from `=>` on. `parameters` describes the list that started at `cover`.
Form parse_arrow(Parser *p, const Cover *cover, Form parameters, Surroundings kind, Mode mode);
// Opens a scope that holds the parameters since `cover`.
void declare_parameters(Parser *p, const Cover *cover, Form parameters, bool may_repeat);
// A "use strict" in a body reaches back to `function_start`.
void parse_body(Parser *p, uint32_t function_start, Form parameters);
void parse_braced_body(Parser *p, uint32_t function_start, Form parameters);
void parse_class(Parser *p, bool is_declaration);

// statement.c

// Statements up to a closing brace, a `case`, a `default` or the end.
void parse_statements(Parser *p);
void parse_semicolon(Parser *p);
