// The parser that builds no record. It serves parser.h, references.h and everyday.h until their
// callers read records.
#include "base/arena.h"
#include "base/char_set.h"
#include "base/map.h"
#include "base/words.h"
#include "ecma/escape.h"
#include "ecma/everyday.h"
#include "ecma/keywords.h"
#include "ecma/problems.h"
#include "ecma/references.h"
#include "ecma/regex.h"
#include "ecma/skim.h"
// JavaScript's tokens, one at a time. Only the grammar knows whether `/` starts a regular
// expression or `}` resumes a template literal, so the parser asks for those.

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
    TOKEN_ASSIGN,
    TOKEN_COMPOUND_ASSIGN,
    // Binary operators: first those that bind more loosely than `in`.
    TOKEN_COALESCE,
    TOKEN_LOGICAL, // && ||
    TOKEN_LOOSE,   // == != === !== & | ^
    TOKEN_TIGHT,   // < > <= >= << >> >>> % /
    TOKEN_SIGN,    // + -
    TOKEN_STAR,
    TOKEN_POWER,
} TokenKind;

typedef struct {
    uint8_t kind;         // of TokenKind
    uint8_t word;         // of Keyword; none if it is spelt with an escape
    uint8_t decoded_word; // of Keyword, however it is spelt
    bool follows_line_break;
    bool is_legacy_octal; // a number or string that strict mode rejects
    uint32_t start;
    uint32_t end;
    Str name; // of a word, with escapes decoded; of a string, all between its quotes
} Token;

typedef struct {
    Token token;
    Token previous;
    Str text;
    Context *ctx;
    const char *problem; // the first one
    Str culprit;
    bool is_fragile; // see EcmaResult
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

static void lexer_advance(Lexer *lexer);

// The token after the current one.
static Token lexer_peek(const Lexer *lexer);

// Moves past the regular expression that starts with the current token.
static void lexer_skip_regex(Lexer *lexer);

// Moves past the text of a template literal that follows the current token, ` or }. Returns
// whether it ended with `${`.
static bool lexer_skip_template_text(Lexer *lexer, bool is_tagged);

// Records the problem, unless there is one already. From then on every token is TOKEN_END, which
// ends each of the parser's loops, so no caller has to check for failure.
static void lexer_fail(Lexer *lexer, const char *problem, uint32_t start, uint32_t end);

// What the parser's files share.
//
// Whether `[a, b = 1]` or `(a, b)` is a value, an assignment's target or a list of parameters shows
// only after it. Nothing is read twice: all of them are parsed as expressions, each rule returns a
// Form that says what its text could also be, and the names that it would then declare or assign
// wait on a stack of candidates.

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
static void fail(Parser *p, const char *problem);
static void fail_previous(Parser *p, const char *problem);
static void fail_since(Parser *p, const char *problem, uint32_t start);
// Says why the current token is not the `wanted` one.
static void fail_unexpected(Parser *p, TokenKind wanted);
// Fails in strict mode; otherwise remembers that it would have.
static void fail_if_strict(Parser *p, const char *problem, uint32_t start, uint32_t end);
static void fail_too_deep(Parser *p);
static void fail_doubt(Parser *p, const Doubt *doubt);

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

static void scope_open(Parser *p, uint32_t start);
static void scope_close(Parser *p);
// The link to which the declarations of the next scope to close are attached.
static struct Declaration **after_last_closed(Parser *p);
static Symbol *symbol_of(Parser *p, Str name);
// Records the previous token.
static Reference *add_reference(Parser *p, ReferenceUse use);
static void declare(Parser *p, const Reference *name, DeclarationKind kind);
// Declares the candidates since `cover`, and takes them off the stack.
static void declare_candidates(Parser *p, const Cover *cover, DeclarationKind kind);
// Sets `is_local`, once all scopes are closed.
static void resolve_references(Parser *p);

// pattern.c

// Takes the previous token as the name of a variable, and makes it a candidate.
static Form take_name(Parser *p);
static Form parse_name(Parser *p);
static Form parse_array(Parser *p);
static Form parse_object(Parser *p);
// Elements with commas between them, up to but not including `closer`.
static Form parse_elements(Parser *p, TokenKind closer, Mode mode);
// A name or a pattern, which it declares.
static Form parse_binding(Parser *p, DeclarationKind kind);
static void parse_declared_name(Parser *p, DeclarationKind kind);
// Settles that the text since `cover` is a value.
static void take_as_value(Parser *p, const Cover *cover);
// Settles that it is written to. `allowed` is FORM_ASSIGNABLE, with or without FORM_PATTERN.
static void take_as_target(Parser *p, const Cover *cover, Form form, Form allowed);

// expression.c and operand.c

static Form parse_expression(Parser *p, Mode mode);
static Form parse_assignment(Parser *p, Mode mode);
// A value with any `new` before it, and any properties and calls after it.
static Form parse_operand(Parser *p, Mode mode);
// A string or a number.
static void parse_literal(Parser *p);
static void parse_private_name(Parser *p);

static inline Form parse_arguments(Parser *p, Mode mode) {
    open_bracket(p, TOKEN_OPEN_PAREN);
    Form list = parse_elements(p, TOKEN_CLOSE_PAREN, mode);
    close_bracket(p, TOKEN_CLOSE_PAREN);
    return list;
}

// everyday.c

// Moves past the arguments that start with the current token, or returns false and does nothing.
static bool skip_everyday_arguments(Parser *p);

// postpone.c

static inline uint32_t postponing_depth_from(uint32_t depth_left) {
    enum { LEVELS_AT_ONCE = 400 };
    return depth_left > LEVELS_AT_ONCE ? depth_left - LEVELS_AT_ONCE : 0;
}

// Moves past the arguments that start with the current token.
static void postpone_arguments(Parser *p);
// Call when the rest of the text is parsed.
static void parse_postponed(Parser *p);

// function.c and class.c

// What a function hides from the code inside it.
typedef struct {
    Surroundings surroundings;
    uint32_t suspension_end;
    uint32_t await_name_end;
} Outside;

static Outside enter_function(Parser *p, Surroundings inside);
static void leave_function(Parser *p, const Outside *outside);
// Whether the next token is `function`, on the same line.
static bool precedes_function(const Parser *p);

static inline bool at_function(const Parser *p) {
    return at_word(p, KEYWORD_FUNCTION) || (at_word(p, KEYWORD_ASYNC) && precedes_function(p));
}

// Parses any `async`, `*`, `get` or `set` before a key, and returns them.
static Surroundings parse_method_modifiers(Parser *p);
// Returns its name, or NO_STR if it is computed.
static Str parse_key(Parser *p);
// Parses the parameters and body of a method.
static void parse_method(Parser *p, Surroundings kind);
static void parse_function(Parser *p, bool is_declaration);
// Parses from `=>` on. `parameters` describes the list that started at `cover`.
static Form parse_arrow(Parser *p, const Cover *cover, Form parameters, Surroundings kind,
                        Mode mode);
// Opens a scope that holds the parameters since `cover`.
static void declare_parameters(Parser *p, const Cover *cover, Form parameters, bool may_repeat);
// A "use strict" in a body reaches back to `function_start`.
static void parse_body(Parser *p, uint32_t function_start, Form parameters);
static void parse_braced_body(Parser *p, uint32_t function_start, Form parameters);
static void parse_class(Parser *p, bool is_declaration);

// statement.c

// Statements up to a closing brace, a `case`, a `default` or the end.
static void parse_statements(Parser *p);
static void parse_semicolon(Parser *p);

// The kind of token that each ASCII character starts, when nothing joins it.
static const uint8_t FIRST_KINDS[128] = {
    ['('] = TOKEN_OPEN_PAREN,    [')'] = TOKEN_CLOSE_PAREN, ['['] = TOKEN_OPEN_BRACKET,
    [']'] = TOKEN_CLOSE_BRACKET, ['{'] = TOKEN_OPEN_BRACE,  ['}'] = TOKEN_CLOSE_BRACE,
    [','] = TOKEN_COMMA,         [':'] = TOKEN_COLON,       [';'] = TOKEN_SEMICOLON,
    ['`'] = TOKEN_BACKTICK,      ['~'] = TOKEN_NOT,         ['!'] = TOKEN_NOT,
    ['"'] = TOKEN_STRING,        ['\''] = TOKEN_STRING,     ['.'] = TOKEN_DOT,
    ['?'] = TOKEN_QUESTION,      ['='] = TOKEN_ASSIGN,      ['&'] = TOKEN_LOOSE,
    ['|'] = TOKEN_LOOSE,         ['^'] = TOKEN_LOOSE,       ['<'] = TOKEN_TIGHT,
    ['>'] = TOKEN_TIGHT,         ['%'] = TOKEN_TIGHT,       ['/'] = TOKEN_TIGHT,
    ['+'] = TOKEN_SIGN,          ['-'] = TOKEN_SIGN,        ['*'] = TOKEN_STAR,
};

static TokenKind first_kind(Char c) { return c < 0x80 ? FIRST_KINDS[c] : TOKEN_INVALID; }

__attribute__((cold, noinline)) void lexer_fail(Lexer *lexer, const char *problem, uint32_t start,
                                                uint32_t end) {
    uint32_t length = lexer->text.length;
    if (!lexer->problem) {
        lexer->problem = problem;
        lexer->culprit = str_slice(lexer->text, start, end < length ? end : length);
    }
    lexer->token = (Token){.kind = TOKEN_END, .start = length, .end = length};
}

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
    token->name = name;
    token->word = token->decoded_word = word;
    finish_token(lexer, keyword_is(word, KEYWORD_GROUP_RESERVED) ? TOKEN_KEYWORD : TOKEN_NAME, end);
}

// A name that is private, or has escapes or characters beyond ASCII.
OUT_OF_LINE static void scan_unusual_name(Lexer *lexer, uint32_t start) {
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
    finish_word(lexer, decode_name(lexer->ctx, str_slice(lexer->text, start, end)), end);
    lexer->token.word = KEYWORD_UNKNOWN;
    if (is_private)
        lexer->token.kind = TOKEN_PRIVATE_NAME;
}

OUT_OF_LINE static void scan_name(Lexer *lexer, uint32_t start) {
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

OUT_OF_LINE static void scan_number(Lexer *lexer, uint32_t start) {
    uint32_t end = skip_number(lexer, start);
    if (read_name_character(lexer->text, &end, false) == NO_CODE_POINT)
        finish_token(lexer, TOKEN_NUMBER, end);
    else
        fail_token(lexer, PROBLEM_NUMBER, end);
}

// Strings and template literals

// `at` is just after the backslash. Returns the end of the escape, or 0 if it is malformed.
OUT_OF_LINE static uint32_t skip_escape(Lexer *lexer, uint32_t at) {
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

OUT_OF_LINE static void scan_string(Lexer *lexer, uint32_t start) {
    Char quote = lexer->text.chars[start];
    for (uint32_t at = start + 1;;) {
        uint32_t stop = simd_find(lexer->text, at, lanes_interrupt_string);
        Char c = unit_at(lexer, stop);
        if (c == quote) {
            lexer->token.name = str_slice(lexer->text, start + 1, stop);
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
            lexer_advance(lexer);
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

// The operator that `c` makes when it is written twice, or TOKEN_INVALID.
static TokenKind doubled_kind(Char c) {
    switch (c) {
    case '+':
    case '-':
        return TOKEN_UPDATE;
    case '&':
    case '|':
        return TOKEN_LOGICAL;
    case '<':
    case '>':
        return TOKEN_TIGHT;
    case '?':
        return TOKEN_COALESCE;
    case '*':
        return TOKEN_POWER;
    default:
        return TOKEN_INVALID;
    }
}

static void scan_binary_operator(Lexer *lexer, uint32_t start, TokenKind kind) {
    Char c = lexer->text.chars[start];
    uint32_t end = start + 1;
    bool is_comparison = c == '<' || c == '>';
    if (unit_at(lexer, end) == c && doubled_kind(c)) {
        kind = doubled_kind(c);
        is_comparison = false;
        end += c == '>' && unit_at(lexer, end + 1) == c ? 2 : 1;
    }
    if (kind >= TOKEN_COALESCE && unit_at(lexer, end) == '=')
        finish_token(lexer, is_comparison ? kind : TOKEN_COMPOUND_ASSIGN, end + 1);
    else
        finish_token(lexer, kind, end);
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
        finish_token(lexer, TOKEN_LOOSE, at + 2 + (third == '='));
    else
        scan_binary_operator(lexer, at, kind);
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

static uint32_t skip_blanks(Lexer *lexer, uint32_t at) {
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

// Any token, after any blanks.
OUT_OF_LINE static void scan_token(Lexer *lexer, uint32_t at) {
    lexer->token.start = at = skip_blanks(lexer, at);
    Char c = unit_at(lexer, at);
    if (at == lexer->text.length)
        finish_token(lexer, TOKEN_END, at);
    else if (char_is_digit(c))
        scan_number(lexer, at);
    else if (!first_kind(c))
        scan_name(lexer, at);
    else if (first_kind(c) == TOKEN_STRING)
        scan_string(lexer, at);
    else
        scan_operator(lexer, at, first_kind(c));
}

// The commonest tokens come first, with no call.
OUT_OF_LINE void lexer_advance(Lexer *lexer) {
    lexer->previous = lexer->token;
    uint32_t at = lexer->token.end;
    at += unit_at(lexer, at) == ' ';
    lexer->token = (Token){.start = at};
    Char c = unit_at(lexer, at);
    TokenKind kind = first_kind(c);
    if (kind >= TOKEN_CLOSE_PAREN && kind <= TOKEN_OPEN_BRACKET)
        finish_token(lexer, kind, at + 1);
    else if (takes_short_cuts() && (char_is_letter(c) || c == '_'))
        scan_name(lexer, at);
    else if (takes_short_cuts() && kind == TOKEN_STRING)
        scan_string(lexer, at);
    else if (takes_short_cuts() && c == '.' && char_is_letter(unit_at(lexer, at + 1)))
        finish_token(lexer, TOKEN_DOT, at + 1);
    else
        scan_token(lexer, at);
}

OUT_OF_LINE Token lexer_peek(const Lexer *lexer) {
    Lexer ahead = *lexer;
    lexer_advance(&ahead);
    return ahead.token;
}
// Finds the words for a problem, and the text to blame.

#define COLD __attribute__((cold, noinline))

COLD void fail_since(Parser *p, const char *problem, uint32_t start) {
    lexer_fail(&p->lexer, problem, start, previous(p)->end);
}

COLD void fail_previous(Parser *p, const char *problem) {
    fail_since(p, problem, previous(p)->start);
}

COLD void fail(Parser *p, const char *problem) {
    if (at(p, TOKEN_END))
        fail_previous(p, problem);
    else
        lexer_fail(&p->lexer, problem, current(p)->start, current(p)->end);
}

COLD void fail_doubt(Parser *p, const Doubt *doubt) {
    lexer_fail(&p->lexer, doubt->problem, doubt->start, doubt->end);
}

static bool is_closer(TokenKind kind) { return kind >= TOKEN_END && kind <= TOKEN_CLOSE_BRACE; }

static const char *unexpected_problem(const Token *found, TokenKind wanted) {
    if (wanted == TOKEN_NAME)
        return found->kind == TOKEN_KEYWORD ? PROBLEM_RESERVED : PROBLEM_NO_NAME;
    if (wanted == TOKEN_COLON)
        return PROBLEM_NO_COLON;
    if (found->kind == TOKEN_END)
        return is_closer(wanted) ? PROBLEM_OPEN_BRACKET : PROBLEM_INCOMPLETE;
    if (!is_closer(wanted) && wanted != TOKEN_SEMICOLON)
        return PROBLEM_UNEXPECTED;
    if (is_closer(found->kind))
        return PROBLEM_STRAY_BRACKET;
    if (found->kind == TOKEN_SEMICOLON)
        return PROBLEM_SEMICOLON;
    return token_starts_key(found) ? PROBLEM_NO_OPERATOR : PROBLEM_UNEXPECTED;
}

COLD void fail_unexpected(Parser *p, TokenKind wanted) {
    fail(p, unexpected_problem(current(p), wanted));
}

COLD void fail_if_strict(Parser *p, const char *problem, uint32_t start, uint32_t end) {
    p->strict_doubt = (Doubt){problem, start, end};
    if (is_in(p, IN_STRICT))
        fail_doubt(p, &p->strict_doubt);
    if (!p->references->strict_problem) {
        p->references->strict_problem = problem;
        p->references->strict_culprit = str_slice(p->lexer.text, start, end);
    }
}

COLD void fail_too_deep(Parser *p) {
    p->is_too_deep |= !p->lexer.problem;
    fail(p, PROBLEM_TOO_DEEP);
}
// Scopes, declarations and references. A scope is a range of the text, so one can be opened around
// text that is already parsed, as an arrow function's must be. Each name keeps its own stack of
// declarations, so no lookup walks the scopes.

typedef struct Declaration {
    struct Declaration *next; // in its scope; then among those whose scopes have ended
    struct Declaration *shadowed;
    struct Declaration *beyond_caught; // the nearest shadowed one that is not DECLARE_CAUGHT
    Symbol *symbol;
    Scope *scope;
    DeclarationKind kind;
    uint32_t last_start; // a `var` may be repeated
} Declaration;

_Static_assert(DECLARE_GETTER % 2 == 0, "a getter and its setter differ in the lowest bit");

OWN_FRAME void scope_open(Parser *p, uint32_t start) {
    Scope *scope = arena_alloc(p->lexer.ctx, sizeof(Scope));
    *scope = (Scope){.parent = p->scope, .body = p->scope->body, .start = start};
    p->scope = scope;
}

static Declaration **stack_for(Symbol *symbol, DeclarationKind kind) {
    return kind == DECLARE_VAR ? &symbol->variable : &symbol->lexical;
}

Declaration **after_last_closed(Parser *p) {
    return p->last_closed ? &p->last_closed->next : &p->first_closed;
}

OWN_FRAME void scope_close(Parser *p) {
    Scope *scope = p->scope;
    scope->end = previous(p)->end;
    *after_last_closed(p) = scope->declarations;
    for (Declaration *each = scope->declarations; each; each = each->next) {
        *stack_for(each->symbol, each->kind) = each->shadowed;
        p->last_closed = each;
    }
    p->scope = scope->parent;
}

Symbol *symbol_of(Parser *p, Str name) {
    return map_get_or_add(p->lexer.ctx, &p->references->declared, name, sizeof(Symbol));
}

Reference *add_reference(Parser *p, ReferenceUse use) {
    const Token *token = previous(p);
    Reference *reference = arena_alloc(p->lexer.ctx, sizeof(Reference));
    *reference = (Reference){
        .name = token->name,
        .start = token->start,
        .end = token->end,
        .use = use,
        .word = token->decoded_word,
        .lacks_semicolon_before = token->start == p->inserted_semicolon,
    };
    p->last_reference->next = reference;
    p->last_reference = reference;
    return reference;
}

// A `var` rises through the blocks of its function, and may pass no other use of its name.
static bool blocks_var(const Parser *p, const Symbol *symbol) {
    const Declaration *other = symbol->lexical;
    if (other && other->kind == DECLARE_CAUGHT)
        other = other->beyond_caught;
    return other && other->scope->body == p->scope->body;
}

static bool blocks_lexical(Parser *p, const Symbol *symbol, const Reference *name,
                           DeclarationKind kind) {
    const Scope *scope = p->scope;
    const Declaration *variable = symbol->variable;
    Declaration *other = symbol->lexical;
    if (variable && variable->scope == scope->body && variable->last_start >= scope->start)
        return true;
    if (!other || other->scope != scope)
        return other && scope->follows_parameters && other->scope == scope->parent;
    if (kind >= DECLARE_GETTER) {
        bool is_pair = (kind ^ 1) == other->kind;
        other->kind = DECLARE_PRIVATE;
        return !is_pair;
    }
    if (kind != other->kind || (kind != DECLARE_BLOCK_FUNCTION && kind != DECLARE_PLAIN_PARAMETER))
        return true;
    fail_if_strict(p, PROBLEM_DUPLICATE, name->start, name->end);
    return false;
}

static void check_declared_word(Parser *p, const Reference *name, DeclarationKind kind) {
    if (name->word == KEYWORD_LET && kind == DECLARE_LEXICAL)
        lexer_fail(&p->lexer, PROBLEM_RESERVED, name->start, name->end);
    if (keyword_is(name->word, KEYWORD_GROUP_RESERVED_IF_STRICT | KEYWORD_GROUP_FIXED_IF_STRICT))
        fail_if_strict(p, PROBLEM_RESERVED_IF_STRICT, name->start, name->end);
}

void declare(Parser *p, const Reference *name, DeclarationKind kind) {
    check_declared_word(p, name, kind);
    Symbol *symbol = symbol_of(p, name->name);
    if (kind == DECLARE_VAR ? blocks_var(p, symbol) : blocks_lexical(p, symbol, name, kind))
        lexer_fail(&p->lexer, PROBLEM_DUPLICATE, name->start, name->end);

    Scope *scope = kind == DECLARE_VAR ? p->scope->body : p->scope;
    Declaration **stack = stack_for(symbol, kind);
    Declaration *outer = *stack;
    if (!outer || outer->scope != scope) {
        Declaration *beyond = outer && outer->kind == DECLARE_CAUGHT ? outer->beyond_caught : outer;
        *stack = arena_alloc(p->lexer.ctx, sizeof(Declaration));
        **stack = (Declaration){scope->declarations, outer, beyond, symbol, scope, kind, 0};
        scope->declarations = *stack;
    }
    (*stack)->last_start = name->start;
}

void declare_candidates(Parser *p, const Cover *cover, DeclarationKind kind) {
    for (; p->candidate != cover->candidate; p->candidate = p->candidate->below)
        declare(p, p->candidate, kind);
    p->pattern_doubts = cover->pattern_doubts;
}

// Each reference waits on its name's stack until a scope that declares the name ends around it.
void resolve_references(Parser *p) {
    Reference *next = p->references->first;
    for (const Declaration *each = p->first_closed; each; each = each->next) {
        for (; next && next->start < each->scope->end; next = next->next) {
            Symbol *symbol = map_get(&p->references->declared, next->name);
            if (symbol) {
                next->below = symbol->unresolved;
                symbol->unresolved = next;
            }
        }
        Reference **top = &each->symbol->unresolved;
        for (; *top && (*top)->start >= each->scope->start; *top = (*top)->below)
            (*top)->is_local = true;
    }
}
// Operators. With no tree to build, precedence matters only to the few rules that forbid a mix, so
// a run of operators is a flat loop.

// In place of the Form of a first operand that is not parsed yet.
static const Form UNPARSED = UINT32_MAX;

static bool at_prefix_operator(const Parser *p) {
    Keyword word = current(p)->word;
    if (!word)
        return at(p, TOKEN_NOT) || at(p, TOKEN_SIGN);
    return word == KEYWORD_TYPEOF || word == KEYWORD_VOID || word == KEYWORD_DELETE ||
           (word == KEYWORD_AWAIT && is_in(p, IN_ASYNC));
}

// An arrow function as an operand needs parentheses.
static void reject_arrow(Parser *p, Form form) {
    if (form & FORM_ARROW)
        fail_previous(p, PROBLEM_AMBIGUOUS);
}

static Form parse_postfix(Parser *p, const Cover *cover, Form form) {
    if (!at(p, TOKEN_UPDATE) || current(p)->follows_line_break)
        return form;
    take_as_target(p, cover, form, FORM_ASSIGNABLE);
    advance(p);
    return 0;
}

static Form parse_update(Parser *p, Mode mode) {
    bool is_prefix = accept(p, TOKEN_UPDATE);
    Cover cover = cover_here(p);
    Form form = parse_operand(p, mode);
    if (!is_prefix)
        return parse_postfix(p, &cover, form);
    take_as_target(p, &cover, form, FORM_ASSIGNABLE);
    return 0;
}

static void check_delete(Parser *p, Form operand) {
    if (operand & FORM_PRIVATE || (shape_of(operand) == ECMA_NAME && is_in(p, IN_STRICT)))
        fail_previous(p, PROBLEM_STRICT);
}

OWN_FRAME static Form parse_prefixed(Parser *p, Mode mode) {
    for (; at_prefix_operator(p); advance(p))
        if (at_word(p, KEYWORD_AWAIT))
            p->suspension_end = current(p)->end;
    Keyword innermost = previous(p)->word;
    Form form = parse_update(p, mode);
    reject_arrow(p, form);
    if (innermost == KEYWORD_DELETE)
        check_delete(p, form);
    if (shape_of(form) == ECMA_NAME && (innermost == KEYWORD_DELETE || innermost == KEYWORD_TYPEOF))
        p->last_reference->use = innermost == KEYWORD_DELETE ? USE_DELETE : USE_TYPEOF;
    return FORM_UNARY;
}

// The `#a` of `#a in b`.
OWN_FRAME static Form parse_brand(Parser *p, Mode mode, TokenKind before) {
    parse_private_name(p);
    if (before > TOKEN_LOOSE || !at_word(p, KEYWORD_IN) || mode & WITHOUT_IN)
        fail_previous(p, PROBLEM_UNEXPECTED);
    return 0;
}

// `before` is the binary operator before it, if any.
static Form parse_unary(Parser *p, Mode mode, TokenKind before) {
    if (at(p, TOKEN_PRIVATE_NAME))
        return parse_brand(p, mode, before);
    return at_prefix_operator(p) ? parse_prefixed(p, mode) : parse_update(p, mode);
}

// The kind of the binary operator that comes next, or TOKEN_INVALID.
static TokenKind binary_operator(const Parser *p, Mode mode) {
    if (current(p)->kind >= TOKEN_COALESCE)
        return current(p)->kind;
    bool is_word =
        at_word(p, KEYWORD_INSTANCEOF) || (at_word(p, KEYWORD_IN) && !(mode & WITHOUT_IN));
    return is_word ? TOKEN_TIGHT : TOKEN_INVALID;
}

// All the binary operators after a first operand of this Form, with their operands.
OWN_FRAME static void parse_binary(Parser *p, Form form, Mode mode) {
    TokenKind logical = TOKEN_INVALID;
    for (TokenKind kind; (kind = binary_operator(p, mode));) {
        bool is_logical = kind <= TOKEN_LOGICAL;
        if (is_logical ? logical && logical != kind : kind == TOKEN_POWER && form & FORM_UNARY)
            fail(p, PROBLEM_AMBIGUOUS);
        if (is_logical)
            logical = kind;
        advance(p);
        form = parse_unary(p, mode, kind);
        reject_arrow(p, form);
    }
}

// Parses any `yield` and `yield*`. Returns whether a value must follow them.
OWN_FRAME static bool parse_yields(Parser *p) {
    while (accept_word(p, KEYWORD_YIELD)) {
        p->suspension_end = previous(p)->end;
        if (current(p)->follows_line_break || token_ends_expression(current(p)) ||
            at_word(p, KEYWORD_IN))
            return false;
        accept(p, TOKEN_STAR);
    }
    return true;
}

static bool at_yield(const Parser *p) {
    return at_word(p, KEYWORD_YIELD) && is_in(p, IN_GENERATOR);
}

// `a = b = c` and `a ? b : c ? d : e` are chains, and each link ends with the operator that joins
// it to the next. Parses the rest of one link; `form` describes its first operand.
static Form parse_link(Parser *p, const Cover *cover, Form form, Mode mode) {
    form = form == UNPARSED ? parse_unary(p, mode, TOKEN_INVALID) : parse_postfix(p, cover, form);
    if (form & FORM_ARROW)
        return form;
    if (binary_operator(p, mode)) {
        parse_binary(p, form, mode);
        form = 0;
    }
    if (at(p, TOKEN_QUESTION)) {
        open_bracket(p, TOKEN_QUESTION);
        parse_assignment(p, AS_VALUE);
        close_bracket(p, TOKEN_COLON);
        return FORM_CONTINUES;
    }
    if (!at(p, TOKEN_ASSIGN) && !at(p, TOKEN_COMPOUND_ASSIGN))
        return form;
    take_as_target(p, cover, form, FORM_ASSIGNABLE | (at(p, TOKEN_ASSIGN) ? FORM_PATTERN : 0));
    form = at(p, TOKEN_ASSIGN) ? FORM_DEFAULTED | (form & FORM_BINDABLE) : 0;
    advance(p);
    return form | FORM_CONTINUES;
}

// The first link decides the Form; the others are values.
OWN_FRAME static Form parse_chain(Parser *p, const Cover *start, Form form, Mode mode) {
    Form whole =
        at_yield(p) && form == UNPARSED ? FORM_CONTINUES : parse_link(p, start, form, mode);
    for (form = whole; form & FORM_CONTINUES && (!at_yield(p) || parse_yields(p));) {
        Cover cover = cover_here(p);
        form = parse_link(p, &cover, UNPARSED, mode);
        take_as_value(p, &cover);
    }
    return whole & ~FORM_CONTINUES;
}

static bool at_operand(const Parser *p) {
    TokenKind kind = current(p)->kind;
    if (current(p)->word)
        return at_word(p, KEYWORD_FUNCTION);
    return kind <= TOKEN_NUMBER && kind != TOKEN_PRIVATE_NAME;
}

// Most expressions are one operand. They take the short way, in time and on the stack.
OWN_FRAME Form parse_assignment(Parser *p, Mode mode) {
    Cover cover = cover_here(p);
    Form form = at_operand(p) ? parse_operand(p, mode) : UNPARSED;
    if (form == UNPARSED || !token_ends_expression(current(p)))
        form = parse_chain(p, &cover, form, mode);
    bool may_be_pattern = form & (FORM_PATTERN | FORM_DEFAULTED) || shape_of(form) == ECMA_NAME;
    if (!(mode & AS_COVER) || !may_be_pattern)
        take_as_value(p, &cover);
    return form;
}

Form parse_expression(Parser *p, Mode mode) {
    Form form = parse_assignment(p, mode);
    for (; accept(p, TOKEN_COMMA); form = ECMA_SEQUENCE)
        parse_assignment(p, mode);
    return form;
}
// Values, and the properties, calls and `new` that bind to them more tightly than any operator.

enum { FORM_PROPERTY = ECMA_MEMBER | FORM_ASSIGNABLE };

void parse_literal(Parser *p) {
    if (current(p)->is_legacy_octal)
        fail_if_strict(p, PROBLEM_OCTAL, current(p)->start, current(p)->end);
    advance(p);
}

void parse_private_name(Parser *p) {
    advance(p);
    add_reference(p, USE_READ);
    p->uses_private_names = true;
}

OWN_FRAME static void parse_template(Parser *p, bool is_tagged) {
    while (lexer_skip_template_text(&p->lexer, is_tagged)) {
        descend(p);
        parse_expression(p, AS_VALUE);
        ascend(p);
        if (!at(p, TOKEN_CLOSE_BRACE))
            fail_unexpected(p, TOKEN_CLOSE_BRACE);
    }
}

// `(a)`, or the parameters of an arrow function.
OWN_FRAME static Form parse_group(Parser *p, Mode mode) {
    Cover cover = cover_here(p);
    open_bracket(p, TOKEN_OPEN_PAREN);
    uint32_t start = current(p)->start;
    Form list = parse_elements(p, TOKEN_CLOSE_PAREN, AS_COVER);
    if (!(list & FORM_PARENTHESIZED) || list & LIST_HAS_TWO) {
        p->core_start = start;
        p->core_end = previous(p)->end;
    }
    close_bracket(p, TOKEN_CLOSE_PAREN);
    if (at(p, TOKEN_ARROW))
        return parse_arrow(p, &cover, list, 0, mode);
    if (list & LIST_NOT_EXPRESSION)
        fail_previous(p, list & LIST_HAS_REST ? PROBLEM_UNEXPECTED : PROBLEM_NO_VALUE);
    Form inner = list & LIST_HAS_TWO ? 0 : list & (FORM_SHAPE | FORM_ASSIGNABLE | FORM_PRIVATE);
    if (shape_of(inner) != ECMA_NAME)
        take_as_value(p, &cover);
    return inner | FORM_PARENTHESIZED;
}

// After the name `async`: an arrow function, a call, or nothing more.
OWN_FRAME static Form parse_after_async(Parser *p, Mode mode, bool is_in_new) {
    Reference *name = p->last_reference;
    bool has_list = at(p, TOKEN_OPEN_PAREN) && !is_in_new;
    if (current(p)->follows_line_break || (!has_list && !at(p, TOKEN_NAME)))
        return FORM_NAME;
    p->candidate = name->below;
    Cover cover = cover_here(p);
    Form list = has_list ? parse_arguments(p, AS_COVER) : parse_name(p);
    if (has_list && !at(p, TOKEN_ARROW)) {
        name->use = USE_CALL;
        take_as_value(p, &cover);
        return 0;
    }
    name->is_local = true;
    return parse_arrow(p, &cover, list, IN_ASYNC, mode);
}

// `a => b`, after the name.
OWN_FRAME static Form parse_short_arrow(Parser *p, Mode mode) {
    Cover cover = {p->candidate->below, p->pattern_doubts, previous(p)->start};
    return parse_arrow(p, &cover, FORM_NAME, 0, mode);
}

OWN_FRAME static Form parse_after_name(Parser *p, Mode mode, bool is_in_new) {
    take_name(p);
    if (at(p, TOKEN_ARROW))
        return parse_short_arrow(p, mode);
    return previous(p)->word == KEYWORD_ASYNC ? parse_after_async(p, mode, is_in_new) : FORM_NAME;
}

static void parse_super(Parser *p, bool is_in_new) {
    advance(p);
    bool is_call = at(p, TOKEN_OPEN_PAREN) && !is_in_new;
    bool is_property = at(p, TOKEN_OPEN_BRACKET) ||
                       (at(p, TOKEN_DOT) && lexer_peek(&p->lexer).kind != TOKEN_PRIVATE_NAME);
    if (!is_in(p, is_call ? IN_DERIVED_CONSTRUCTOR : is_property ? IN_METHOD : 0))
        fail_previous(p, PROBLEM_CONTEXT);
}

// `import(name)` or `import(name, options)`.
static void parse_import(Parser *p, bool is_in_new) {
    advance(p);
    if (is_in_new || !at(p, TOKEN_OPEN_PAREN))
        fail_previous(p, PROBLEM_RESERVED);
    open_bracket(p, TOKEN_OPEN_PAREN);
    parse_assignment(p, AS_VALUE);
    if (accept(p, TOKEN_COMMA) && !at(p, TOKEN_CLOSE_PAREN)) {
        parse_assignment(p, AS_VALUE);
        accept(p, TOKEN_COMMA);
    }
    close_bracket(p, TOKEN_CLOSE_PAREN);
}

OWN_FRAME static void parse_rare_value(Parser *p, bool is_in_new) {
    if (at_word(p, KEYWORD_CLASS))
        parse_class(p, false);
    else if (at_word(p, KEYWORD_SUPER))
        parse_super(p, is_in_new);
    else if (at_word(p, KEYWORD_IMPORT))
        parse_import(p, is_in_new);
    else if (at(p, TOKEN_BACKTICK))
        parse_template(p, false);
    else if (str_at(p->lexer.text, current(p)->start) == '/')
        lexer_skip_regex(&p->lexer);
    else
        fail(p, at(p, TOKEN_KEYWORD) ? PROBLEM_RESERVED : PROBLEM_NO_VALUE);
}

static bool at_word_value(const Parser *p) { return keyword_is_value(current(p)->word); }

static Form parse_primary(Parser *p, Mode mode, bool is_in_new) {
    if (at_function(p)) {
        parse_function(p, false);
        return ECMA_FUNCTION;
    }
    if (accept(p, TOKEN_NAME))
        return parse_after_name(p, mode, is_in_new);
    if (at(p, TOKEN_OPEN_BRACKET))
        return parse_array(p);
    if (at(p, TOKEN_OPEN_BRACE))
        return parse_object(p);
    if (at(p, TOKEN_OPEN_PAREN))
        return parse_group(p, mode);
    if (at(p, TOKEN_STRING) || at(p, TOKEN_NUMBER) || at_word_value(p))
        parse_literal(p);
    else
        parse_rare_value(p, is_in_new);
    return 0;
}

// The name after `.` or `?.`.
OWN_FRAME static Form parse_property_name(Parser *p, uint32_t start, bool is_optional) {
    p->step = (Step){start, current(p)->start, current(p)->end, .is_optional = is_optional};
    if (at(p, TOKEN_PRIVATE_NAME)) {
        parse_private_name(p);
        return FORM_PROPERTY | FORM_PRIVATE;
    }
    if (token_is_word(current(p)))
        advance(p);
    else
        fail(p, PROBLEM_NO_NAME);
    return FORM_PROPERTY;
}

OWN_FRAME static Form parse_index(Parser *p, uint32_t start, bool is_optional) {
    uint32_t key_start = current(p)->end;
    open_bracket(p, TOKEN_OPEN_BRACKET);
    bool is_sequence = parse_expression(p, AS_VALUE) == ECMA_SEQUENCE;
    p->step = (Step){start, key_start, current(p)->start, true, is_sequence, is_optional};
    close_bracket(p, TOKEN_CLOSE_BRACKET);
    return FORM_PROPERTY;
}

static Form parse_call(Parser *p, Form callee, bool is_in_new) {
    bool is_tagged = at(p, TOKEN_BACKTICK);
    if (shape_of(callee) == ECMA_NAME && (is_tagged || !is_in_new))
        p->last_reference->use = USE_CALL;
    if (is_tagged)
        parse_template(p, true);
    else if (p->depth_left < p->postponing_depth)
        postpone_arguments(p);
    else if (!takes_short_cuts() || !p->is_hasty || !skip_everyday_arguments(p))
        parse_arguments(p, AS_VALUE);
    return 0;
}

// `open_news` counts each `new` whose arguments have not come yet.
static Form parse_suffixes(Parser *p, Form form, uint32_t open_news) {
    for (bool in_optional_chain = false; !token_ends_expression(current(p));) {
        uint32_t start = current(p)->start;
        bool is_optional = accept(p, TOKEN_OPTIONAL);
        in_optional_chain |= is_optional;
        if (in_optional_chain && (open_news || at(p, TOKEN_BACKTICK)))
            fail_previous(p, PROBLEM_AMBIGUOUS);
        if (at(p, TOKEN_OPEN_PAREN) || at(p, TOKEN_BACKTICK)) {
            bool closes_new = open_news && at(p, TOKEN_OPEN_PAREN);
            form = parse_call(p, form, closes_new);
            open_news -= closes_new;
        } else if (at(p, TOKEN_OPEN_BRACKET)) {
            form = parse_index(p, start, is_optional);
        } else if (is_optional || accept(p, TOKEN_DOT)) {
            form = parse_property_name(p, start, is_optional);
        } else {
            break;
        }
        if (in_optional_chain)
            form &= ~FORM_ASSIGNABLE;
    }
    return open_news ? 0 : form;
}

// The word after `new.`.
OWN_FRAME static void parse_new_target(Parser *p) {
    Str spelling = str_slice(p->lexer.text, current(p)->start, current(p)->end);
    if (!STR_IS(spelling, "target"))
        fail(p, PROBLEM_UNEXPECTED);
    advance(p);
}

Form parse_operand(Parser *p, Mode mode) {
    uint32_t open_news = 0;
    while (accept_word(p, KEYWORD_NEW))
        open_news++;
    Form form = 0;
    if (open_news && accept(p, TOKEN_DOT)) {
        open_news--;
        parse_new_target(p);
    } else {
        form = parse_primary(p, mode, open_news != 0);
    }
    if (!(form & FORM_ARROW))
        return parse_suffixes(p, form, open_news);
    if (open_news)
        fail_previous(p, PROBLEM_AMBIGUOUS);
    return form;
}
// Names, arrays, objects and lists: the expressions that may turn out to be patterns.

static void check_special_name(Parser *p, Keyword word) {
    if (word == KEYWORD_AWAIT)
        p->await_name_end = previous(p)->end;
    if ((word == KEYWORD_AWAIT && is_in(p, IN_ASYNC | IN_STATIC_BLOCK)) ||
        (word == KEYWORD_YIELD && is_in(p, IN_GENERATOR)) ||
        (word == KEYWORD_ARGUMENTS && is_in(p, IN_INITIALIZER)) ||
        (is_in(p, IN_STRICT) && keyword_is(word, KEYWORD_GROUP_RESERVED_IF_STRICT)))
        fail_previous(p, PROBLEM_RESERVED);
}

Form take_name(Parser *p) {
    Reference *name = add_reference(p, USE_READ);
    name->below = name->below_unwritten = p->candidate;
    p->candidate = name;
    if (name->word)
        check_special_name(p, name->word);
    return FORM_NAME;
}

Form parse_name(Parser *p) {
    expect(p, TOKEN_NAME);
    return take_name(p);
}

void take_as_value(Parser *p, const Cover *cover) {
    p->candidate = cover->candidate;
    if (p->pattern_doubts != cover->pattern_doubts)
        fail_doubt(p, &p->pattern_doubt);
}

static void mark_written(Parser *p, Reference *name) {
    name->use = USE_WRITE;
    // A free `eval` is no obstacle to strict mode: it becomes a property of the instance.
    if (name->word == KEYWORD_ARGUMENTS || (name->word == KEYWORD_EVAL && is_in(p, IN_STRICT)))
        fail_if_strict(p, PROBLEM_RESERVED_IF_STRICT, name->start, name->end);
}

void take_as_target(Parser *p, const Cover *cover, Form form, Form allowed) {
    if (!(form & allowed))
        fail_since(p, PROBLEM_TARGET, cover->start);
    if (!(form & FORM_PATTERN) && shape_of(form) != ECMA_NAME)
        take_as_value(p, cover);
    p->pattern_doubts = cover->pattern_doubts;
    for (Reference *name = p->candidate; name != cover->candidate; name = name->below_unwritten)
        mark_written(p, name);
    // A pattern around this one need not visit these names again.
    if (p->candidate != cover->candidate)
        p->candidate->below_unwritten = cover->candidate;
}

// What an element of this form rules out for the list that holds it.
static Form element_limits(Form form) {
    return (form & (FORM_ASSIGNABLE | FORM_PATTERN | FORM_DEFAULTED) ? 0 : LIST_NOT_PATTERN) |
           (form & FORM_BINDABLE ? 0 : LIST_NOT_BINDABLE) |
           (form == FORM_NAME ? 0 : LIST_NOT_NAMES);
}

// In a pattern, `...rest` comes last and has no default.
static Form rest_limits(const Parser *p, Form form) {
    bool fits = !(form & FORM_DEFAULTED) && !at(p, TOKEN_COMMA);
    return LIST_HAS_REST | LIST_NOT_NAMES | LIST_NOT_EXPRESSION |
           (fits ? 0 : LIST_NOT_PATTERN | LIST_NOT_BINDABLE);
}

static Form literal_form(Form list) {
    return (list & LIST_NOT_PATTERN ? 0 : FORM_PATTERN) |
           (list & LIST_NOT_BINDABLE ? 0 : FORM_BINDABLE);
}

Form parse_elements(Parser *p, TokenKind closer, Mode mode) {
    Form list = 0;
    while (!at(p, closer) && !at(p, TOKEN_END)) {
        if (closer == TOKEN_CLOSE_BRACKET && accept(p, TOKEN_COMMA))
            continue;
        uint32_t start = current(p)->start;
        bool is_rest = accept(p, TOKEN_ELLIPSIS);
        Form form = parse_assignment(p, mode & AS_COVER);
        list |= element_limits(form) | (list & LIST_HAS_ONE ? LIST_HAS_TWO : LIST_HAS_ONE);
        if (is_rest)
            list |= rest_limits(p, form);
        if (mode == AS_BINDING && list & LIST_NOT_BINDABLE)
            fail_since(p, PROBLEM_BINDING, start);
        if (!accept(p, TOKEN_COMMA))
            return list | form;
    }
    return list | LIST_NOT_EXPRESSION;
}

Form parse_array(Parser *p) {
    open_bracket(p, TOKEN_OPEN_BRACKET);
    Form list = parse_elements(p, TOKEN_CLOSE_BRACKET, AS_COVER);
    close_bracket(p, TOKEN_CLOSE_BRACKET);
    return literal_form(list);
}

// The previous token is an error unless its object is a pattern.
static void doubt_previous(Parser *p, const char *problem) {
    p->pattern_doubts++;
    p->pattern_doubt = (Doubt){problem, previous(p)->start, previous(p)->end};
}

// `{ a }` or `{ a = 1 }`, after the name.
OWN_FRAME static Form parse_shorthand(Parser *p) {
    if (previous(p)->kind == TOKEN_KEYWORD)
        fail_previous(p, PROBLEM_RESERVED);
    else if (previous(p)->kind != TOKEN_NAME ||
             !(at(p, TOKEN_ASSIGN) || token_ends_expression(current(p))))
        fail_unexpected(p, TOKEN_COLON);
    take_name(p);
    p->candidate->is_shorthand = true;
    if (accept(p, TOKEN_ASSIGN)) {
        doubt_previous(p, PROBLEM_DEFAULT);
        parse_assignment(p, AS_VALUE);
    }
    return FORM_NAME;
}

OWN_FRAME static Form parse_rest_property(Parser *p) {
    Form form = parse_assignment(p, AS_COVER);
    return element_limits(form & FORM_ASSIGNABLE ? form : 0) | rest_limits(p, form);
}

// Returns what the property rules out for its object.
static Form parse_property(Parser *p, bool *has_prototype) {
    if (accept(p, TOKEN_ELLIPSIS))
        return parse_rest_property(p);
    Surroundings modifiers = current(p)->word || at(p, TOKEN_STAR) ? parse_method_modifiers(p) : 0;
    Str key = parse_key(p);
    if (modifiers || at(p, TOKEN_OPEN_PAREN)) {
        parse_method(p, modifiers);
        return element_limits(0);
    }
    if (!at(p, TOKEN_COLON))
        return element_limits(parse_shorthand(p));
    if (STR_IS(key, "__proto__")) {
        if (*has_prototype)
            doubt_previous(p, PROBLEM_DUPLICATE);
        *has_prototype = true;
    }
    advance(p);
    return element_limits(parse_assignment(p, AS_COVER));
}

OWN_FRAME Form parse_object(Parser *p) {
    Form list = 0;
    bool has_prototype = false;
    open_bracket(p, TOKEN_OPEN_BRACE);
    while (!at(p, TOKEN_CLOSE_BRACE) && !at(p, TOKEN_END)) {
        list |= parse_property(p, &has_prototype);
        if (!accept(p, TOKEN_COMMA))
            break;
    }
    close_bracket(p, TOKEN_CLOSE_BRACE);
    return literal_form(list);
}

Form parse_binding(Parser *p, DeclarationKind kind) {
    Cover cover = cover_here(p);
    Form form = at(p, TOKEN_OPEN_BRACKET) ? parse_array(p)
                : at(p, TOKEN_OPEN_BRACE) ? parse_object(p)
                                          : parse_name(p);
    if (!(form & FORM_BINDABLE))
        fail_since(p, PROBLEM_BINDING, cover.start);
    declare_candidates(p, &cover, kind);
    return form;
}

void parse_declared_name(Parser *p, DeclarationKind kind) {
    if (!at(p, TOKEN_NAME))
        fail_unexpected(p, TOKEN_NAME);
    parse_binding(p, kind);
}
// Functions, arrow functions and methods.

// What an arrow function shares with the code around it.
enum { ARROW_INHERITS = IN_STRICT | IN_METHOD | IN_DERIVED_CONSTRUCTOR | IN_INITIALIZER };

Outside enter_function(Parser *p, Surroundings inside) {
    Outside outside = {p->surroundings, p->suspension_end, p->await_name_end};
    p->surroundings = (p->surroundings & IN_STRICT) | inside;
    return outside;
}

void leave_function(Parser *p, const Outside *outside) {
    p->surroundings = outside->surroundings;
    p->suspension_end = outside->suspension_end;
    p->await_name_end = outside->await_name_end;
}

static bool at_use_strict(const Parser *p) {
    return at(p, TOKEN_STRING) && STR_IS(current(p)->name, "use strict");
}

// The strings that may start a body, each a statement by itself.
OWN_FRAME static void parse_directives(Parser *p, uint32_t function_start, Form parameters) {
    while (at(p, TOKEN_STRING)) {
        bool is_use_strict = at_use_strict(p);
        uint32_t end = current(p)->end;
        parse_expression(p, AS_VALUE);
        bool is_directive = previous(p)->end == end;
        if (is_directive && is_use_strict) {
            p->surroundings |= IN_STRICT;
            if (parameters & LIST_NOT_NAMES)
                fail_previous(p, PROBLEM_UNEXPECTED);
            if (p->strict_doubt.end > function_start)
                fail_doubt(p, &p->strict_doubt);
        }
        parse_semicolon(p);
        if (!is_directive)
            break;
    }
}

void parse_body(Parser *p, uint32_t function_start, Form parameters) {
    scope_open(p, current(p)->start);
    p->scope->body = p->scope;
    p->scope->follows_parameters = true;
    if (at(p, TOKEN_STRING))
        parse_directives(p, function_start, parameters);
    parse_statements(p);
    scope_close(p);
}

void parse_braced_body(Parser *p, uint32_t function_start, Form parameters) {
    open_bracket(p, TOKEN_OPEN_BRACE);
    parse_body(p, function_start, parameters);
    close_bracket(p, TOKEN_CLOSE_BRACE);
}

OWN_FRAME void declare_parameters(Parser *p, const Cover *cover, Form parameters, bool may_repeat) {
    if (p->suspension_end > cover->start)
        fail_since(p, PROBLEM_CONTEXT, cover->start);
    scope_open(p, cover->start);
    bool is_plain = may_repeat && !(parameters & LIST_NOT_NAMES);
    declare_candidates(p, cover, is_plain ? DECLARE_PLAIN_PARAMETER : DECLARE_UNIQUE);
}

// Leaves their scope open.
OWN_FRAME static Form parse_parameters(Parser *p) {
    Cover cover = cover_here(p);
    open_bracket(p, TOKEN_OPEN_PAREN);
    Form list = parse_elements(p, TOKEN_CLOSE_PAREN, AS_BINDING);
    close_bracket(p, TOKEN_CLOSE_PAREN);
    Form count = list & (LIST_HAS_ONE | LIST_HAS_TWO | LIST_HAS_REST);
    if ((is_in(p, IN_GETTER) && count) || (is_in(p, IN_SETTER) && count != LIST_HAS_ONE))
        fail_since(p, PROBLEM_MEMBER, cover.start);
    declare_parameters(p, &cover, list, !is_in(p, IN_METHOD));
    return list;
}

// A function expression's name is in a scope of its own, which the caller has opened.
static void parse_callable(Parser *p, Surroundings kind, uint32_t start, bool may_have_name) {
    Outside outside = enter_function(p, kind);
    if (may_have_name && !at(p, TOKEN_OPEN_PAREN))
        parse_declared_name(p, DECLARE_UNIQUE);
    parse_braced_body(p, start, parse_parameters(p));
    scope_close(p);
    leave_function(p, &outside);
}

void parse_method(Parser *p, Surroundings kind) {
    parse_callable(p, kind | IN_METHOD, current(p)->start, false);
}

static DeclarationKind function_declaration_kind(Parser *p, Surroundings kind) {
    if (p->scope == p->scope->body)
        return DECLARE_VAR;
    p->references->has_function_in_block = true;
    return kind ? DECLARE_UNIQUE : DECLARE_BLOCK_FUNCTION;
}

void parse_function(Parser *p, bool is_declaration) {
    Surroundings kind = accept_word(p, KEYWORD_ASYNC) ? IN_ASYNC : 0;
    advance(p);
    kind |= accept(p, TOKEN_STAR) ? IN_GENERATOR : 0;
    uint32_t start = current(p)->start;
    if (is_declaration)
        parse_declared_name(p, function_declaration_kind(p, kind));
    scope_open(p, start);
    parse_callable(p, kind, start, !is_declaration);
    scope_close(p);
}

OWN_FRAME Form parse_arrow(Parser *p, const Cover *cover, Form parameters, Surroundings kind,
                           Mode mode) {
    if (parameters & LIST_NOT_BINDABLE)
        fail_since(p, PROBLEM_BINDING, cover->start);
    if (kind == IN_ASYNC && p->await_name_end > cover->start)
        fail_since(p, PROBLEM_RESERVED, cover->start);
    declare_parameters(p, cover, parameters, false);
    if (current(p)->follows_line_break)
        fail(p, PROBLEM_UNEXPECTED);
    expect(p, TOKEN_ARROW);
    Outside outside = enter_function(p, (p->surroundings & ARROW_INHERITS) | kind);
    if (at(p, TOKEN_OPEN_BRACE)) {
        parse_braced_body(p, cover->start, parameters);
    } else {
        descend(p);
        parse_assignment(p, mode & WITHOUT_IN);
        ascend(p);
    }
    scope_close(p);
    leave_function(p, &outside);
    return ECMA_FUNCTION | FORM_ARROW;
}

OWN_FRAME bool precedes_function(const Parser *p) {
    Token next = lexer_peek(&p->lexer);
    return next.word == KEYWORD_FUNCTION && !next.follows_line_break;
}

// `async`, `get` and `set` are keys themselves unless a key follows.
OWN_FRAME Surroundings parse_method_modifiers(Parser *p) {
    Surroundings kind = at_word(p, KEYWORD_ASYNC) ? IN_ASYNC
                        : at_word(p, KEYWORD_GET) ? IN_GETTER
                        : at_word(p, KEYWORD_SET) ? IN_SETTER
                                                  : 0;
    if (kind) {
        Token next = lexer_peek(&p->lexer);
        bool modifies = kind == IN_ASYNC ? !next.follows_line_break &&
                                               (token_starts_key(&next) || next.kind == TOKEN_STAR)
                                         : token_starts_key(&next);
        if (!modifies)
            return 0;
        advance(p);
    }
    return accept(p, TOKEN_STAR) ? kind | IN_GENERATOR : kind;
}

OWN_FRAME Str parse_key(Parser *p) {
    if (at(p, TOKEN_OPEN_BRACKET)) {
        open_bracket(p, TOKEN_OPEN_BRACKET);
        parse_assignment(p, AS_VALUE);
        close_bracket(p, TOKEN_CLOSE_BRACKET);
    } else if (token_starts_key(current(p)) && !at(p, TOKEN_PRIVATE_NAME)) {
        parse_literal(p);
    } else {
        fail(p, PROBLEM_NO_NAME);
    }
    return previous(p)->name;
}
// Classes.

// Whether `static` is a modifier here, and not a member's name.
OWN_FRAME static bool parse_static(Parser *p) {
    if (!at_word(p, KEYWORD_STATIC))
        return false;
    Token next = lexer_peek(&p->lexer);
    if (!token_starts_key(&next) && next.kind != TOKEN_STAR && next.kind != TOKEN_OPEN_BRACE)
        return false;
    advance(p);
    return true;
}

static void parse_static_block(Parser *p) {
    Outside outside = enter_function(p, IN_METHOD | IN_INITIALIZER | IN_STATIC_BLOCK);
    scope_open(p, current(p)->start);
    parse_braced_body(p, current(p)->start, 0);
    scope_close(p);
    leave_function(p, &outside);
}

static void parse_field_value(Parser *p) {
    if (accept(p, TOKEN_ASSIGN)) {
        Outside outside = enter_function(p, IN_METHOD | IN_INITIALIZER);
        parse_assignment(p, AS_VALUE);
        leave_function(p, &outside);
    }
    parse_semicolon(p);
}

OWN_FRAME static Str parse_member_key(Parser *p, Surroundings modifiers, bool is_static) {
    if (!at(p, TOKEN_PRIVATE_NAME))
        return parse_key(p);
    parse_private_name(p);
    if (STR_IS(previous(p)->name, "#constructor"))
        fail_previous(p, PROBLEM_MEMBER);
    DeclarationKind getter = is_static ? DECLARE_STATIC_GETTER : DECLARE_GETTER;
    declare(p, p->last_reference,
            modifiers == IN_GETTER   ? getter
            : modifiers == IN_SETTER ? getter + 1
                                     : DECLARE_PRIVATE);
    return NO_STR;
}

// `constructor` is what surrounds the body of the class's constructor.
static void parse_member(Parser *p, Surroundings constructor, bool *has_constructor) {
    bool is_static = parse_static(p);
    if (is_static && at(p, TOKEN_OPEN_BRACE)) {
        parse_static_block(p);
        return;
    }
    Surroundings modifiers = parse_method_modifiers(p);
    Str key = parse_member_key(p, modifiers, is_static);
    bool is_method = modifiers || at(p, TOKEN_OPEN_PAREN);
    bool is_constructor = STR_IS(key, "constructor") && !(is_static && is_method);
    if (is_constructor ? modifiers || !is_method || *has_constructor
                       : is_static && STR_IS(key, "prototype"))
        fail_previous(p, PROBLEM_MEMBER);
    *has_constructor |= is_constructor;
    if (is_method)
        parse_method(p, is_constructor ? constructor : modifiers);
    else
        parse_field_value(p);
}

static void parse_members(Parser *p, Surroundings constructor) {
    bool has_constructor = false;
    scope_open(p, current(p)->start);
    open_bracket(p, TOKEN_OPEN_BRACE);
    while (!at(p, TOKEN_CLOSE_BRACE) && !at(p, TOKEN_END))
        if (!accept(p, TOKEN_SEMICOLON))
            parse_member(p, constructor, &has_constructor);
    close_bracket(p, TOKEN_CLOSE_BRACE);
    scope_close(p);
}

static void parse_heritage(Parser *p) {
    Cover cover = cover_here(p);
    descend(p);
    if (parse_operand(p, AS_VALUE) & FORM_ARROW)
        fail_since(p, PROBLEM_AMBIGUOUS, cover.start);
    ascend(p);
    take_as_value(p, &cover);
}

OWN_FRAME void parse_class(Parser *p, bool is_declaration) {
    Surroundings outside = p->surroundings;
    p->surroundings |= IN_STRICT;
    advance(p);
    uint32_t start = current(p)->start;
    if (is_declaration)
        parse_declared_name(p, DECLARE_LEXICAL);
    scope_open(p, start);
    if (!is_declaration && at(p, TOKEN_NAME))
        parse_declared_name(p, DECLARE_LEXICAL);
    bool is_derived = accept_word(p, KEYWORD_EXTENDS);
    if (is_derived)
        parse_heritage(p);
    parse_members(p, is_derived ? IN_DERIVED_CONSTRUCTOR : 0);
    scope_close(p);
    p->surroundings = outside;
}
// Statements, which handlers and function bodies hold.

// Where a statement stands decides which declarations it may be.
typedef enum {
    PLACE_LIST,     // in a block or body: any
    PLACE_LABELLED, // there, after a label: a plain function, outside strict mode
    PLACE_BRANCH,   // after `if` or `else`: the same, but with no label
    PLACE_NESTED,   // none
} StatementPlace;

static void parse_statement(Parser *p, StatementPlace place, Label *label);

static bool can_end_statement(const Parser *p) {
    return at(p, TOKEN_SEMICOLON) || at(p, TOKEN_CLOSE_BRACE) || at(p, TOKEN_END) ||
           current(p)->follows_line_break;
}

void parse_semicolon(Parser *p) {
    if (!can_end_statement(p))
        fail_unexpected(p, TOKEN_SEMICOLON);
    if (!accept(p, TOKEN_SEMICOLON))
        p->inserted_semicolon = current(p)->start;
}

static void expect_word(Parser *p, Keyword word) {
    if (!accept_word(p, word))
        fail_unexpected(p, TOKEN_KEYWORD);
}

static void parse_block(Parser *p, bool follows_parameters) {
    scope_open(p, current(p)->start);
    p->scope->follows_parameters = follows_parameters;
    open_bracket(p, TOKEN_OPEN_BRACE);
    parse_statements(p);
    close_bracket(p, TOKEN_CLOSE_BRACE);
    scope_close(p);
}

// The body of another statement. With braces or without, it is one level deeper.
static void parse_substatement(Parser *p, StatementPlace place) {
    if (at(p, TOKEN_OPEN_BRACE)) {
        parse_block(p, false);
        return;
    }
    scope_open(p, current(p)->start);
    descend(p);
    parse_statement(p, place, NULL);
    ascend(p);
    scope_close(p);
}

static void parse_condition(Parser *p) {
    open_bracket(p, TOKEN_OPEN_PAREN);
    parse_expression(p, AS_VALUE);
    close_bracket(p, TOKEN_CLOSE_PAREN);
}

static void parse_if(Parser *p) {
    do {
        parse_condition(p);
        parse_substatement(p, PLACE_BRANCH);
        if (!accept_word(p, KEYWORD_ELSE))
            return;
    } while (accept_word(p, KEYWORD_IF));
    parse_substatement(p, PLACE_BRANCH);
}

// Declarations

// `let` is a name unless something to declare follows it.
OWN_FRAME static bool at_let_declaration(const Parser *p, StatementPlace place) {
    if (!at_word(p, KEYWORD_LET))
        return false;
    Token next = lexer_peek(&p->lexer);
    return next.kind == TOKEN_OPEN_BRACKET ||
           (place == PLACE_LIST && (next.kind == TOKEN_NAME || next.kind == TOKEN_OPEN_BRACE));
}

static bool at_variables(const Parser *p, StatementPlace place) {
    return at_word(p, KEYWORD_VAR) || at_word(p, KEYWORD_CONST) || at_let_declaration(p, place);
}

static bool at_in_or_of(const Parser *p) {
    return at_word(p, KEYWORD_IN) || at_word(p, KEYWORD_OF);
}

// Returns whether they are the one variable of a for-in or for-of loop.
OWN_FRAME static bool parse_variables(Parser *p, Mode mode) {
    Keyword keyword = current(p)->word;
    bool may_iterate = mode == WITHOUT_IN;
    for (advance(p);; may_iterate = false) {
        uint32_t start = current(p)->start;
        Form form = parse_binding(p, keyword == KEYWORD_VAR ? DECLARE_VAR : DECLARE_LEXICAL);
        if (may_iterate && at_in_or_of(p))
            return true;
        if (accept(p, TOKEN_ASSIGN))
            parse_assignment(p, mode);
        else if (keyword == KEYWORD_CONST || form != FORM_NAME)
            fail_previous(p, PROBLEM_NO_VALUE);
        // Browsers have always allowed `for (var a = 1 in b)`.
        if (may_iterate && at_word(p, KEYWORD_IN) && keyword == KEYWORD_VAR && form == FORM_NAME) {
            fail_if_strict(p, PROBLEM_STRICT, start, previous(p)->end);
            return true;
        }
        if (!accept(p, TOKEN_COMMA))
            return false;
    }
}

static void check_lexical_place(Parser *p, StatementPlace place) {
    if (place != PLACE_LIST)
        fail(p, PROBLEM_DECLARATION);
    // The function that the text is pasted into may have a parameter of the same name.
    p->lexer.is_fragile |= p->scope == p->scope->body && !p->scope->parent->parent;
}

OWN_FRAME static void parse_function_declaration(Parser *p, StatementPlace place) {
    if (place != PLACE_LIST) {
        if (place == PLACE_NESTED || at_word(p, KEYWORD_ASYNC) ||
            lexer_peek(&p->lexer).kind == TOKEN_STAR)
            fail(p, PROBLEM_DECLARATION);
        fail_if_strict(p, PROBLEM_DECLARATION, current(p)->start, current(p)->end);
    }
    parse_function(p, true);
}

// Loops

static void parse_loop_body(Parser *p) {
    Surroundings outside = p->surroundings;
    p->surroundings |= IN_LOOP;
    parse_substatement(p, PLACE_NESTED);
    p->surroundings = outside;
}

// Returns whether it is what a for-in or for-of loop writes to.
static bool parse_for_start(Parser *p, bool is_await) {
    if (at(p, TOKEN_SEMICOLON))
        return false;
    if (at_variables(p, PLACE_LIST))
        return parse_variables(p, WITHOUT_IN);
    Cover cover = cover_here(p);
    bool starts_with_let = at_word(p, KEYWORD_LET);
    bool is_async_name =
        is_await && at_word(p, KEYWORD_ASYNC) && lexer_peek(&p->lexer).word == KEYWORD_OF;
    Form form = is_async_name ? parse_name(p) : parse_expression(p, AS_COVER | WITHOUT_IN);
    if (starts_with_let && at_word(p, KEYWORD_OF))
        fail_since(p, PROBLEM_RESERVED, cover.start);
    if (at_in_or_of(p))
        take_as_target(p, &cover, form, FORM_ASSIGNABLE | FORM_PATTERN);
    take_as_value(p, &cover);
    return at_in_or_of(p);
}

static void parse_for_clause(Parser *p, TokenKind closer) {
    expect(p, TOKEN_SEMICOLON);
    if (!at(p, closer))
        parse_expression(p, AS_VALUE);
}

OWN_FRAME static void parse_for(Parser *p) {
    bool is_await = is_in(p, IN_ASYNC) && accept_word(p, KEYWORD_AWAIT);
    scope_open(p, current(p)->start);
    open_bracket(p, TOKEN_OPEN_PAREN);
    bool iterates = parse_for_start(p, is_await);
    if (iterates && accept_word(p, KEYWORD_OF)) {
        parse_assignment(p, AS_VALUE);
    } else if (is_await) {
        fail_unexpected(p, TOKEN_KEYWORD);
    } else if (iterates) {
        advance(p);
        parse_expression(p, AS_VALUE);
    } else {
        parse_for_clause(p, TOKEN_SEMICOLON);
        parse_for_clause(p, TOKEN_CLOSE_PAREN);
    }
    close_bracket(p, TOKEN_CLOSE_PAREN);
    parse_loop_body(p);
    scope_close(p);
}

static void parse_do(Parser *p) {
    parse_loop_body(p);
    expect_word(p, KEYWORD_WHILE);
    parse_condition(p);
    accept(p, TOKEN_SEMICOLON);
}

// Labels and jumps

// Parses from the colon on. The name before it was taken for a reference.
OWN_FRAME static void parse_labelled(Parser *p, StatementPlace place, Label *label) {
    Reference *name = p->last_reference;
    name->is_local = true;
    if (keyword_is(name->word, KEYWORD_GROUP_RESERVED_IF_STRICT))
        fail_if_strict(p, PROBLEM_RESERVED_IF_STRICT, name->start, name->end);
    Symbol *symbol = symbol_of(p, name->name);
    const Label *outer = symbol->label;
    if (outer && outer->body == p->scope->body)
        fail_previous(p, PROBLEM_DUPLICATE);
    if (!label)
        label = ARENA_NEW(p->lexer.ctx, Label);
    symbol->label = label;
    open_bracket(p, TOKEN_COLON);
    label->body = p->scope->body;
    label->is_on_loop =
        at_word(p, KEYWORD_FOR) || at_word(p, KEYWORD_WHILE) || at_word(p, KEYWORD_DO);
    parse_statement(p, place <= PLACE_LABELLED ? PLACE_LABELLED : PLACE_NESTED, label);
    ascend(p);
    symbol->label = outer;
}

static void parse_jump(Parser *p, bool is_break) {
    if (!can_end_statement(p) && accept(p, TOKEN_NAME)) {
        const Label *label = symbol_of(p, previous(p)->name)->label;
        if (!label || label->body != p->scope->body)
            fail_previous(p, PROBLEM_UNDECLARED);
        else if (!is_break && !label->is_on_loop)
            fail_previous(p, PROBLEM_CONTEXT);
    } else if (!is_in(p, is_break ? IN_LOOP | IN_SWITCH : IN_LOOP)) {
        fail_previous(p, PROBLEM_CONTEXT);
    }
    parse_semicolon(p);
}

static void parse_return(Parser *p) {
    if (is_in(p, IN_STATIC_BLOCK))
        fail_previous(p, PROBLEM_CONTEXT);
    if (!can_end_statement(p))
        parse_expression(p, AS_VALUE);
    parse_semicolon(p);
}

static void parse_throw(Parser *p) {
    if (current(p)->follows_line_break)
        fail_previous(p, PROBLEM_NO_VALUE);
    parse_expression(p, AS_VALUE);
    parse_semicolon(p);
}

// The rest

static void parse_switch(Parser *p) {
    parse_condition(p);
    Surroundings outside = p->surroundings;
    p->surroundings |= IN_SWITCH;
    scope_open(p, current(p)->start);
    open_bracket(p, TOKEN_OPEN_BRACE);
    for (bool has_default = false;;) {
        if (accept_word(p, KEYWORD_CASE))
            parse_expression(p, AS_VALUE);
        else if (!has_default && accept_word(p, KEYWORD_DEFAULT))
            has_default = true;
        else
            break;
        expect(p, TOKEN_COLON);
        parse_statements(p);
    }
    close_bracket(p, TOKEN_CLOSE_BRACE);
    scope_close(p);
    p->surroundings = outside;
}

static void parse_catch(Parser *p) {
    scope_open(p, current(p)->start);
    if (at(p, TOKEN_OPEN_PAREN)) {
        open_bracket(p, TOKEN_OPEN_PAREN);
        parse_binding(p, at(p, TOKEN_NAME) ? DECLARE_CAUGHT : DECLARE_UNIQUE);
        close_bracket(p, TOKEN_CLOSE_PAREN);
    }
    parse_block(p, true);
    scope_close(p);
}

static void parse_try(Parser *p) {
    parse_block(p, false);
    bool has_catch = accept_word(p, KEYWORD_CATCH);
    if (has_catch)
        parse_catch(p);
    if (!has_catch || at_word(p, KEYWORD_FINALLY)) {
        expect_word(p, KEYWORD_FINALLY);
        parse_block(p, false);
    }
}

static void parse_with(Parser *p) {
    if (is_in(p, IN_STRICT))
        fail_previous(p, PROBLEM_STRICT);
    Reference *head = add_reference(p, USE_WITH_START);
    parse_condition(p);
    head->end = current(p)->end;
    parse_substatement(p, PLACE_NESTED);
    add_reference(p, USE_WITH_END);
}

// The words of statements are neighbours in keyword_names.json.
static bool starts_statement(Keyword word) { return word >= KEYWORD_BREAK && word <= KEYWORD_WITH; }

OWN_FRAME static void parse_keyword_statement(Parser *p) {
    Keyword keyword = current(p)->word;
    advance(p);
    switch (keyword) {
    case KEYWORD_BREAK:
    case KEYWORD_CONTINUE:
        parse_jump(p, keyword == KEYWORD_BREAK);
        break;
    case KEYWORD_DEBUGGER:
        parse_semicolon(p);
        break;
    case KEYWORD_DO:
        parse_do(p);
        break;
    case KEYWORD_FOR:
        parse_for(p);
        break;
    case KEYWORD_IF:
        parse_if(p);
        break;
    case KEYWORD_SWITCH:
        parse_switch(p);
        break;
    case KEYWORD_THROW:
        parse_throw(p);
        break;
    case KEYWORD_TRY:
        parse_try(p);
        break;
    case KEYWORD_WHILE:
        parse_condition(p);
        parse_loop_body(p);
        break;
    case KEYWORD_WITH:
        parse_with(p);
        break;
    default:
        fail_previous(p, PROBLEM_UNEXPECTED);
    }
}

// `label` is the one right before the statement, if any.
OWN_FRAME static void parse_statement(Parser *p, StatementPlace place, Label *label) {
    if (at(p, TOKEN_OPEN_BRACE)) {
        parse_block(p, false);
    } else if (accept_word(p, KEYWORD_RETURN)) {
        parse_return(p);
    } else if (at_variables(p, place)) {
        if (!at_word(p, KEYWORD_VAR))
            check_lexical_place(p, place);
        parse_variables(p, AS_VALUE);
        parse_semicolon(p);
    } else if (starts_statement(current(p)->word)) {
        parse_keyword_statement(p);
    } else if (at_function(p)) {
        parse_function_declaration(p, place);
    } else if (at_word(p, KEYWORD_CLASS)) {
        check_lexical_place(p, place);
        parse_class(p, true);
    } else if (!accept(p, TOKEN_SEMICOLON)) {
        if (parse_expression(p, AS_VALUE) == FORM_NAME && at(p, TOKEN_COLON))
            parse_labelled(p, place, label);
        else
            parse_semicolon(p);
    }
}

void parse_statements(Parser *p) {
    while (!at(p, TOKEN_CLOSE_BRACE) && !at(p, TOKEN_END) && !at_word(p, KEYWORD_CASE) &&
           !at_word(p, KEYWORD_DEFAULT))
        parse_statement(p, PLACE_LIST, NULL);
}
// The code for 512 nested elements is thousands of brackets deep, more than an engine's stack can
// recurse through. So past a certain depth the arguments of a call are skimmed over, and parsed
// afterwards from the bottom of the stack. Arguments declare nothing outside themselves, so all it
// takes is to put their references and scopes back in the order of the text.

typedef struct Postponed {
    struct Postponed *earlier;
    Token opener;
    uint32_t end; // after the closing parenthesis
    Surroundings surroundings;
    uint32_t depth_left;
    Scope *scope;
    Reference *last_reference;
    struct Declaration *last_closed;
} Postponed;

// Returns false if the bracket at `start` is never closed.
static bool find_closer(Str text, uint32_t start, uint32_t *closer) {
    Skimmer s = {.code = text, .end = start};
    for (int depth = 0; skim_next(&s) && (depth += skim_nesting(&s)) > 0;)
        continue;
    *closer = s.start;
    return skim_punctuation(&s) == ')';
}

__attribute__((cold, noinline)) void postpone_arguments(Parser *p) {
    uint32_t closer;
    if (!find_closer(p->lexer.text, current(p)->start, &closer)) {
        lexer_fail(&p->lexer, PROBLEM_OPEN_BRACKET, current(p)->start, current(p)->end);
        return;
    }
    Postponed *call = arena_alloc(p->lexer.ctx, sizeof(Postponed));
    *call = (Postponed){p->postponed,  *current(p), closer + 1,        p->surroundings,
                        p->depth_left, p->scope,    p->last_reference, p->last_closed};
    p->postponed = call;
    p->lexer.token.end = closer;
    advance(p);
    advance(p);
}

static void resume(Parser *p, const Postponed *call) {
    p->lexer.token = call->opener;
    p->surroundings = call->surroundings;
    p->depth_left = call->depth_left;
    p->postponing_depth = postponing_depth_from(call->depth_left);
    p->scope = call->scope;
    p->last_reference = call->last_reference;
    p->last_closed = call->last_closed;
}

// The last comes first, so that two calls with no scope between them end up in their order.
__attribute__((cold, noinline)) void parse_postponed(Parser *p) {
    while (p->postponed && !p->lexer.problem) {
        const Postponed *call = p->postponed;
        p->postponed = call->earlier;
        resume(p, call);
        Reference *later_references = p->last_reference->next;
        struct Declaration *later_scopes = *after_last_closed(p);
        parse_arguments(p, AS_VALUE);
        if (previous(p)->end != call->end)
            fail_previous(p, PROBLEM_STRAY_BRACKET);
        p->last_reference->next = later_references;
        *after_last_closed(p) = later_scopes;
    }
}
// One loop with no tokens, which alternates between an operand and what follows it. Inside the
// parser it records references, and hands each element that it does not know to the parser.

// Each function here is a part of the one loop, whose state must stay in registers.
#define STEP static inline __attribute__((always_inline))

typedef enum { IN_TOP, IN_GROUP, IN_INDEX, IN_TEST, IN_CALL, IN_ARRAY, IN_OBJECT } Bracket;

static const char CLOSERS[] = {0, ')', ']', ':', ')', ']', '}'};

// An open bracket, and the element that is being read in it.
typedef struct {
    Bracket bracket;
    uint32_t start;
    Reference *last_reference; // before the element
} Level;

enum { MOST_LEVELS = 32 };

typedef struct {
    Str text;
    uint32_t at;
    Level *level;
    Level *first_level;
    Parser *parser; // or NULL, to check only
    Reference *last_reference;
    uint32_t parsed_end; // of the last element that the parser read
} Reader;

typedef enum {
    WANT_ITEM, // after an opening bracket or a comma
    WANT_OPERAND,
    AFTER_NAME,
    AFTER_GROUP,
    AFTER_OPERAND,
    AFTER_ELEMENT,
    UNKNOWN_ELEMENT,
    UNKNOWN_BRACKET, // the element around the bracket is unknown
    FINISHED,
    GIVEN_UP,
} State;

#define IS_BLANK(c) (((c) == ' ') | ((c) == '\n') | ((c) == '\r') | ((c) == '\t'))

STEP Char peek(const Reader *r, uint32_t ahead) { return str_at(r->text, r->at + ahead); }

// Skips blanks, and returns the unit after them.
STEP Char next_unit(Reader *r) {
    Char c = peek(r, 0);
    // Generated code seldom has a space, and users' code has one every other time.
    if (r->parser && c > ' ')
        return c;
    r->at += c == ' ';
    c = peek(r, 0);
    if (__builtin_expect(c > ' ' || !c, 1))
        return c;
    r->at = str_long_span(r->text, r->at, CHAR_SET(IS_BLANK));
    return peek(r, 0);
}

STEP bool starts_name(Char c) { return char_is_letter(c) | (c == '_') | (c == '$'); }

STEP Str read_name(Reader *r) {
    uint32_t start = r->at;
    r->at = str_span(r->text, start, CHAR_SET(IS_IN_ASCII_NAME));
    return str_slice(r->text, start, r->at);
}

static Bytes interrupts_string(Bytes c) {
    return (Bytes)((c == '"') | (c == '\'') | (c == '\\') | (c <= '\r'));
}

// Returns the index after the closing quote, or 0 if there is none or an escape is unusual.
OUT_OF_LINE static uint32_t string_end(Str text, uint32_t at) {
    uint8_t quote = (uint8_t)text.chars[at++];
    while (at < text.length) {
        Bytes bytes = block_bytes(block_load(text.chars + at));
        uint32_t bits = bytes_bits((Bytes)((bytes == quote) | (bytes == '\\') | (bytes <= '\r')));
        if (!bits) {
            at += BLOCK_UNITS;
            continue;
        }
        at += (uint32_t)__builtin_ctz(bits);
        Char c = str_at(text, at);
        if (c == quote)
            return at + 1;
        Char escaped = str_at(text, at + 1);
        if (c != '\\' || escaped < ' ' || char_is_digit(escaped) || escaped == 'u' ||
            escaped == 'x')
            return 0;
        at += 2;
    }
    return 0;
}

STEP bool skip_string(Reader *r) {
    uint32_t stop = r->at + 1;
    if (stop < r->text.length)
        stop += (uint32_t)__builtin_ctzll(stride_bits(r->text.chars + stop, interrupts_string) |
                                          1ULL << STRIDE_UNITS);
    r->at = str_at(r->text, stop) == peek(r, 0) ? stop + 1 : string_end(r->text, r->at);
    return r->at != 0;
}

// Whatever else a number can hold is unknown as an operator.
STEP bool skip_plain_number(Reader *r) {
    if (peek(r, 0) == '0' && char_is_digit(peek(r, 1)))
        return false;
    for (bool has_point = false;; r->at++) {
        if (char_is_digit(peek(r, 0)))
            continue;
        if (peek(r, 0) != '.')
            return true;
        if (has_point || !char_is_digit(peek(r, 1)))
            return false;
        has_point = true;
    }
}

STEP State start_element(Reader *r) {
    if (r->parser) {
        r->level->start = r->at;
        r->level->last_reference = r->last_reference;
    }
    return WANT_OPERAND;
}

STEP State open_level(Reader *r, Bracket bracket) {
    if (r->level == r->first_level + MOST_LEVELS - 1)
        return UNKNOWN_ELEMENT;
    r->at++;
    (++r->level)->bracket = bracket;
    return bracket >= IN_CALL ? WANT_ITEM : start_element(r);
}

STEP State close_level(Reader *r) {
    if (r->level == r->first_level)
        return r->parser || r->at == r->text.length ? FINISHED : GIVEN_UP;
    r->at++;
    Bracket bracket = (r->level--)->bracket;
    if (bracket == IN_TEST)
        return start_element(r);
    return bracket == IN_GROUP ? AFTER_GROUP : AFTER_OPERAND;
}

// `__proto__` has rules of its own.
STEP bool skip_key(Reader *r, Char first) {
    if (peek(r, 1) == '_')
        return false;
    if (starts_name(first))
        read_name(r);
    else if ((first != '"' && first != '\'') || !skip_string(r))
        return false;
    if (peek(r, 0) != ':')
        return false;
    r->at++;
    return true;
}

STEP State read_item(Reader *r) {
    Char c = next_unit(r);
    if (c == CLOSERS[r->level->bracket])
        return close_level(r);
    if (r->level->bracket == IN_OBJECT ? !skip_key(r, c) : c == '.' || c == ',')
        return UNKNOWN_BRACKET;
    return start_element(r);
}

STEP void add_name(Reader *r, uint32_t start, ReferenceUse use) {
    if (!r->parser)
        return;
    Reference *reference = arena_alloc(r->parser->lexer.ctx, sizeof(Reference));
    *reference = (Reference){
        .name = str_slice(r->text, start, r->at), .start = start, .end = r->at, .use = use};
    r->last_reference = r->last_reference->next = reference;
}

STEP State read_word(Reader *r, Char first) {
    uint32_t start = r->at;
    // Half the names in generated code are calls of Vue's helpers.
    if (r->parser && first == '_' && peek(r, 2) == '(' && char_is_letter(peek(r, 1))) {
        r->at += 2;
        add_name(r, start, USE_CALL);
        return open_level(r, IN_CALL);
    }
    Keyword word = keyword_of(read_name(r));
    if (word)
        return keyword_is_value(word) ? AFTER_OPERAND : UNKNOWN_ELEMENT;
    add_name(r, start, USE_READ);
    return AFTER_NAME;
}

STEP State read_operand(Reader *r) {
    Char c = next_unit(r);
    if (starts_name(c))
        return read_word(r, c);
    if (c == '"' || c == '\'')
        return skip_string(r) ? AFTER_OPERAND : UNKNOWN_ELEMENT;
    if (c == '[' || c == '{' || c == '(')
        return open_level(r, c == '[' ? IN_ARRAY : c == '{' ? IN_OBJECT : IN_GROUP);
    if (char_is_digit(c))
        return skip_plain_number(r) ? AFTER_OPERAND : UNKNOWN_ELEMENT;
    if (c == '!' || (c == '-' && peek(r, 1) != '-')) {
        r->at++;
        return WANT_OPERAND;
    }
    return c == ')' ? UNKNOWN_BRACKET : UNKNOWN_ELEMENT;
}

// Any longer operator, such as `+=` or `**`, leaves a rest that starts no operand.
STEP uint32_t binary_operator_length(const Reader *r, Char c) {
    Char second = peek(r, 1);
    if (c == '=' || c == '!')
        return second == '=' ? 2 + (peek(r, 2) == '=') : 0;
    if (c == '&' || c == '|')
        return second == c ? 2 : 0;
    if (c == '<' || c == '>')
        return 1 + (second == '=');
    return (c == '+' || c == '-' || c == '*' || c == '/' || c == '%') && second != c;
}

STEP State end_element(Reader *r, Char c) {
    if (c == CLOSERS[r->level->bracket])
        return close_level(r);
    if (c != ',' || r->level->bracket < IN_CALL)
        return UNKNOWN_BRACKET;
    r->at++;
    return WANT_ITEM;
}

STEP State read_after_operand(Reader *r, State state) {
    Char c = next_unit(r);
    if ((c == ',') | (c == CLOSERS[r->level->bracket]))
        return end_element(r, c);
    // `(f)()` calls a name too, which only the parser sees.
    if (c == '(' && state != AFTER_GROUP) {
        if (r->parser && state == AFTER_NAME)
            r->last_reference->use = USE_CALL;
        return open_level(r, IN_CALL);
    }
    bool is_optional = c == '?' && peek(r, 1) == '.';
    if (c == '.' || is_optional) {
        r->at += 1 + is_optional;
        if (!starts_name(peek(r, 0)))
            return UNKNOWN_ELEMENT;
        read_name(r);
        return AFTER_OPERAND;
    }
    if (c == '?' && peek(r, 1) != '?')
        return open_level(r, IN_TEST);
    if (c == '[')
        return open_level(r, IN_INDEX);
    uint32_t length = binary_operator_length(r, c);
    r->at += length;
    return length ? WANT_OPERAND : UNKNOWN_ELEMENT;
}

// Has the parser read the element of `level`, which lies `depth` brackets down.
OWN_FRAME static void parse_element(Parser *p, const Level *level, uint32_t depth) {
    p->last_reference = level->last_reference;
    p->last_reference->next = NULL;
    p->lexer.token = (Token){.kind = TOKEN_COMMA, .end = level->start};
    advance(p);
    p->depth_left -= depth;
    parse_assignment(p, AS_VALUE);
    p->depth_left += depth;
}

// What the parser has read may have opened scopes, so it cannot be read again.
STEP State hand_over(Reader *r) {
    if (!r->parser || r->level->start < r->parsed_end)
        return GIVEN_UP;
    parse_element(r->parser, r->level, (uint32_t)(r->level - r->first_level) + 1);
    r->last_reference = r->parser->last_reference;
    r->at = r->parsed_end = current(r->parser)->start;
    return r->parser->lexer.problem ? GIVEN_UP : AFTER_ELEMENT;
}

STEP State leave_bracket(Reader *r) {
    if (r->level == r->first_level)
        return GIVEN_UP;
    r->level--;
    return UNKNOWN_ELEMENT;
}

// The tests are in the order in which states follow one another, so they compile to plain jumps.
STEP bool read_from(Reader *r, State state) {
    while (state < FINISHED) {
        if (state == WANT_ITEM)
            state = read_item(r);
        if (state == WANT_OPERAND)
            state = read_operand(r);
        while (state >= AFTER_NAME && state <= AFTER_OPERAND)
            state = read_after_operand(r, state);
        if (state <= WANT_OPERAND)
            continue;
        if (state == UNKNOWN_BRACKET)
            state = leave_bracket(r);
        if (state == UNKNOWN_ELEMENT)
            state = hand_over(r);
        if (state == AFTER_ELEMENT)
            state = end_element(r, peek(r, 0));
    }
    return state == FINISHED;
}

OUT_OF_LINE static bool is_everyday(Str code) {
    Level levels[MOST_LEVELS];
    levels[0].bracket = IN_TOP;
    Reader r = {.text = code, .level = levels, .first_level = levels};
    return read_from(&r, WANT_OPERAND);
}

static Bytes is_dot(Bytes c) { return (Bytes)(c == '.'); }
static Bytes is_dot_or_digit(Bytes c) { return (Bytes)((Bytes)(c - '.') <= '9' - '.'); }

// Most expressions are a path that fits in a stride, which takes no loop.
static bool is_short_path(Str code) {
    if (code.length - 1 >= STRIDE_UNITS - 1)
        return false;
    uint32_t end = 1U << code.length;
    uint32_t others = stride_outside(code.chars, CHAR_SET(IS_IN_ASCII_NAME));
    uint32_t dots = stride_bits(code.chars, is_dot) & (end - 1);
    uint32_t bad_starts = stride_bits(code.chars, is_dot_or_digit) | end;
    if ((others & ~dots & (end - 1)) | ((dots << 1 | 1) & bad_starts))
        return false;
    Keyword word = keyword_of(str_slice(code, 0, (uint32_t)__builtin_ctz(dots | end)));
    return !word | keyword_is_value(word);
}

bool ecma_is_everyday(Str code) {
    return takes_short_cuts() ? is_short_path(code) || is_everyday(code) : ecma_is_plain_path(code);
}

OWN_FRAME bool skip_everyday_arguments(Parser *p) {
    if (p->depth_left <= p->postponing_depth + MOST_LEVELS)
        return false;
    Level levels[MOST_LEVELS];
    levels[0].bracket = IN_CALL;
    Reader r = {p->lexer.text, current(p)->end, levels, levels, p, p->last_reference, 0};
    if (read_from(&r, WANT_ITEM)) {
        p->last_reference = r.last_reference;
        p->lexer.token = (Token){.kind = TOKEN_CLOSE_PAREN, .start = r.at, .end = r.at + 1};
        advance(p);
    } else if (r.parsed_end) {
        fail(p, PROBLEM_UNEXPECTED);
    } else {
        p->last_reference->next = NULL;
        return false;
    }
    return true;
}
// The parser's entry points. grammar.h explains how it works.

static void describe_expression(const Parser *p, Form form, uint32_t start, EcmaResult *result) {
    Str code = p->lexer.text;
    uint32_t end = previous(p)->end;
    if (form & FORM_PARENTHESIZED) {
        start = p->core_start;
        end = p->core_end;
    }
    result->shape = shape_of(form);
    result->core = str_slice(code, start, end);
    if (result->shape != ECMA_MEMBER)
        return;
    result->object = str_slice(code, start, p->step.start);
    result->key = str_slice(code, p->step.key_start, p->step.key_end);
    result->key_is_computed = p->step.is_computed;
    result->key_is_sequence = p->step.is_sequence;
    result->key_is_optional = p->step.is_optional;
}

static void parse_goal(Parser *p, EcmaGoal goal, EcmaResult *result) {
    Cover cover = cover_here(p);
    if (goal == ECMA_EXPRESSION) {
        Form form = parse_expression(p, AS_VALUE);
        if (at(p, TOKEN_END) && !p->lexer.problem)
            describe_expression(p, form, cover.start, result);
    } else if (goal == ECMA_ARGUMENTS) {
        parse_elements(p, TOKEN_END, AS_VALUE);
    } else if (goal == ECMA_PARAMETERS) {
        declare_parameters(p, &cover, parse_elements(p, TOKEN_END, AS_BINDING), true);
    } else {
        parse_body(p, 0, 0);
    }
    if (!at(p, TOKEN_END))
        fail_unexpected(p, TOKEN_END);
}

static void check_private_names(Parser *p) {
    for (const Reference *each = p->references->first; each; each = each->next)
        if (each->use == USE_READ && !each->is_local && str_at(each->name, 0) == '#')
            lexer_fail(&p->lexer, PROBLEM_UNDECLARED, each->start, each->end);
}

typedef enum { TO_CHECK, TO_RESOLVE, TO_RESOLVE_HASTILY } Purpose;

static void parse(Context *ctx, Str code, EcmaGoal goal, uint32_t depth_limit, EcmaResult *result,
                  References *references, Purpose purpose) {
    Scope outermost = {0};
    Reference head = {0};
    Parser parser = {
        .lexer = {.ctx = ctx, .text = code},
        .depth_left = depth_limit,
        .is_hasty = purpose == TO_RESOLVE_HASTILY,
        .postponing_depth = postponing_depth_from(depth_limit),
        .scope = &outermost,
        .references = references,
        .last_reference = &head,
        .inserted_semicolon = UINT32_MAX,
    };
    *result = (EcmaResult){0};
    *references = (References){0};
    advance(&parser);
    parse_goal(&parser, goal, result);
    if (parser.postponed)
        parse_postponed(&parser);
    references->first = head.next;
    if (!parser.lexer.problem && (purpose != TO_CHECK || parser.uses_private_names))
        resolve_references(&parser);
    if (parser.uses_private_names)
        check_private_names(&parser);
    result->problem = parser.lexer.problem;
    result->culprit = parser.lexer.culprit;
    result->is_too_deep = parser.is_too_deep;
    result->is_fragile = parser.lexer.is_fragile;
}

void ecma_parse(Context *ctx, Str code, EcmaGoal goal, uint32_t depth_limit, EcmaResult *result) {
    char *top = ctx->arena.top;
    References references;
    parse(ctx, code, goal, depth_limit, result, &references, TO_CHECK);
    arena_release(ctx, top);
}

void ecma_find_references(Context *ctx, Str body, uint32_t depth_limit, EcmaResult *result,
                          References *references) {
    if (takes_short_cuts()) {
        char *top = ctx->arena.top;
        parse(ctx, body, ECMA_BODY, depth_limit, result, references, TO_RESOLVE_HASTILY);
        if (!result->problem)
            return;
        arena_release(ctx, top);
    }
    parse(ctx, body, ECMA_BODY, depth_limit, result, references, TO_RESOLVE);
}

bool ecma_is_plain_path(Str code) {
    for (uint32_t start = 0;;) {
        uint32_t end = str_long_span(code, start, CHAR_SET(IS_IN_ASCII_NAME));
        if (end == start || char_is_digit(code.chars[start]))
            return false;
        if (end < code.length && code.chars[end] != '.')
            return false;
        if (!start && keyword_is(keyword_of(str_slice(code, 0, end)), KEYWORD_GROUP_RESERVED))
            return false;
        if (end == code.length)
            return true;
        start = end + 1;
    }
}
