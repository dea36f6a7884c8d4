// The terms of a record: a syntax tree laid flat, each term after its operands.
#pragma once

#include "base/context.h"

// Each kind, with its operands in order. `x?` is left out when it is absent.
typedef enum {
    // Leaves
    TERM_NAME,  // a variable; `detail` is its NameUse
    TERM_KEY,   // a word that is no variable: after a dot, a property's name, or a label
    TERM_EMPTY, // a hole in an array, or a part that a statement or class leaves out
    TERM_THIS,
    TERM_NULL,
    TERM_TRUE,
    TERM_FALSE,
    TERM_STRING,
    TERM_NUMBER, // a BigInt too
    TERM_REGEX,
    TERM_CHUNK, // the raw text of a template literal between its delimiters; it may be empty
    TERM_PRIVATE_NAME,
    TERM_SUPER,
    TERM_IMPORT, // the callee of `import()`
    TERM_NEW_TARGET,

    // Expressions
    TERM_MEMBER,      // object, TERM_KEY or TERM_PRIVATE_NAME; may be TERM_IS_OPTIONAL
    TERM_INDEX,       // object, key; may be TERM_IS_OPTIONAL
    TERM_CALL,        // callee, arguments; may be TERM_IS_OPTIONAL
    TERM_NEW,         // callee, arguments
    TERM_TAGGED,      // tag, TERM_TEMPLATE
    TERM_TEMPLATE,    // TERM_CHUNK, then any pairs of an expression and a TERM_CHUNK
    TERM_GROUP,       // `(` operand `)`
    TERM_SEQUENCE,    // `a, b`
    TERM_ARRAY,       // items
    TERM_OBJECT,      // properties, each a TERM_PROPERTY or TERM_SPREAD
    TERM_PROPERTY,    // key, value; `detail` is its PropertyKind
    TERM_COMPUTED,    // `[` operand `]` as a key. Others are TERM_KEY, TERM_STRING or TERM_NUMBER.
    TERM_SPREAD,      // `...` operand; in a pattern or parameters, the rest
    TERM_PREFIX,      // operand; `detail` is the Operator, which may be `++`, `--` or `await`
    TERM_POSTFIX,     // operand; `detail` is `++` or `--`
    TERM_BINARY,      // left, right; `detail` is the Operator, which may be `&&`, `||` or `??`
    TERM_CONDITIONAL, // test, value if true, value if false
    TERM_ASSIGN,      // target, value; `detail` is the Operator before the `=`, if any
    TERM_YIELD,       // value?; `detail` is OPERATOR_TIMES for `yield*`
    TERM_FUNCTION,    // TERM_NAME?, TERM_LIST, then TERM_BODY or an arrow's expression
    TERM_CLASS, // TERM_NAME or TERM_EMPTY, base or TERM_EMPTY, TERM_PROPERTY or TERM_BODY each

    // Patterns, wherever names are declared or assigned
    TERM_ARRAY_PATTERN,  // as TERM_ARRAY
    TERM_OBJECT_PATTERN, // as TERM_OBJECT
    TERM_DEFAULT,        // target, value

    // Statements. A function or class may be one. A lone `;` in a list leaves no term.
    TERM_STATEMENT,  // an expression as a statement
    TERM_BLOCK,      // statements
    TERM_VARIABLES,  // declarators; `detail` is its VariableKind
    TERM_DECLARATOR, // target, value?
    TERM_IF,         // test, statement, such a pair for each `else if`, statement?
    TERM_FOR,      // TERM_VARIABLES or expression, test, update (each may be TERM_EMPTY), statement
    TERM_FOR_IN,   // TERM_VARIABLES or target, object, statement
    TERM_FOR_OF,   // the same; TERM_IS_ASYNC for `for await`
    TERM_WHILE,    // test, statement
    TERM_DO,       // statement, test
    TERM_SWITCH,   // value, cases
    TERM_CASE,     // test or TERM_EMPTY, statements
    TERM_TRY,      // TERM_BLOCK, TERM_CATCH?, TERM_BLOCK?
    TERM_CATCH,    // target?, TERM_BLOCK
    TERM_RETURN,   // value?
    TERM_THROW,    // value
    TERM_BREAK,    // TERM_KEY?
    TERM_CONTINUE, // TERM_KEY?
    TERM_LABELLED, // TERM_KEY, statement
    TERM_DEBUGGER,
    TERM_WITH, // TERM_WITH_START, object, statement, TERM_WITH_END
    // Two leaves that change what names mean. They alone overlap their neighbours.
    TERM_WITH_START, // from `with` to the end of the first token of its statement
    TERM_WITH_END,   // the last token of that statement

    // Roots
    TERM_FILTER, // value, TERM_KEY (the name, such as `my-filter`), arguments; ends after any `)`
    TERM_LIST,   // parameters or arguments, spanning any parentheses; GOAL_TEXT's value if not one
    TERM_BODY,   // statements: of a function, GOAL_HANDLER, GOAL_BODY or a class's static block
    TERM_LOOP,   // TERM_LIST of parameters, source
    TERM_KIND_COUNT,
} TermKind;

typedef enum {
    USE_READ,
    USE_CALL,  // `x()`, `x?.()` and x``: the object that holds `x` becomes `this`
    USE_WRITE, // by assignment, `++`, destructuring or a for-in loop
    USE_TYPEOF,
    USE_DELETE,
    USE_DECLARE, // always TERM_IS_LOCAL
} NameUse;

// From the loosest to the tightest. The lexer counts on the order of the comparisons.
typedef enum {
    OPERATOR_NONE,
    OPERATOR_COALESCE,
    OPERATOR_OR,
    OPERATOR_AND,
    OPERATOR_BIT_OR,
    OPERATOR_BIT_XOR,
    OPERATOR_BIT_AND,
    OPERATOR_EQUAL,
    OPERATOR_NOT_EQUAL,
    OPERATOR_STRICT_EQUAL,
    OPERATOR_STRICT_NOT_EQUAL,
    OPERATOR_LESS,
    OPERATOR_LESS_EQUAL,
    OPERATOR_GREATER,
    OPERATOR_GREATER_EQUAL,
    OPERATOR_IN,
    OPERATOR_INSTANCEOF,
    OPERATOR_SHIFT_LEFT,
    OPERATOR_SHIFT_RIGHT,
    OPERATOR_SHIFT_UNSIGNED,
    OPERATOR_PLUS,  // a prefix too
    OPERATOR_MINUS, // a prefix too
    OPERATOR_TIMES,
    OPERATOR_DIVIDE,
    OPERATOR_REMAINDER,
    OPERATOR_POWER,
    OPERATOR_NOT,
    OPERATOR_COMPLEMENT,
    OPERATOR_DELETE,
    OPERATOR_TYPEOF,
    OPERATOR_VOID,
    OPERATOR_AWAIT,
    OPERATOR_INCREMENT,
    OPERATOR_DECREMENT,
} Operator;

typedef enum {
    PROPERTY_VALUE,  // `{ x }` has both a TERM_KEY and a TERM_NAME; a field's may be TERM_EMPTY
    PROPERTY_METHOD, // for this and the next two, the value is a TERM_FUNCTION
    PROPERTY_GETTER,
    PROPERTY_SETTER,
} PropertyKind;

typedef enum { VARIABLES_VAR, VARIABLES_LET, VARIABLES_CONST } VariableKind;

enum {
    // Of a name
    TERM_IS_LOCAL = 1 << 0,     // the text itself declares it
    TERM_IS_EXPORTED = 1 << 1,  // a USE_DECLARE of GOAL_LOOP's or GOAL_PARAMETERS' own parameters
    TERM_IS_SHORTHAND = 1 << 2, // `{ x }`: it is a property's key too; the property has it too
    TERM_LACKS_SEMICOLON = 1 << 3, // it starts a statement that only a line break sets apart
    TERM_HAS_ESCAPE = 1 << 4,      // it is spelt with `\u`; see `term_name`. Of a key too.
    // Of a member, an index or a call
    TERM_IS_OPTIONAL = 1 << 5, // `?.`
    TERM_ENDS_CHAIN = 1 << 6,  // a `?.` at or before it that finds nothing skips to here
    // Of a function
    TERM_IS_ARROW = 1 << 7,
    TERM_IS_ASYNC = 1 << 8,
    TERM_IS_GENERATOR = 1 << 9,
    TERM_IS_DECLARATION = 1 << 10, // of a class too

    TERM_IS_STRICT = 1 << 11,     // a body that is in strict mode
    TERM_IS_STATIC = 1 << 12,     // a class's property
    TERM_ENDS_IN_COMMA = 1 << 13, // an array, an object or a list
    // A TERM_STATEMENT that is all of a handler and was read as an expression, such as
    // `function () {}` or `{ a: 1, b: 2 }`. As a statement it is invalid, or means something else.
    TERM_NEEDS_PARENTHESES = 1 << 14,
    TERM_NEEDS_PATTERN = 1 << 15, // the parser's own: `{ a = 1 }` or `(a: T)`, until it is in one
};

// Leaves come in the order of the text, and `end` never falls from one term to the next.
typedef struct Term {
    uint8_t kind; // TermKind
    uint8_t detail;
    uint16_t flags;
    uint32_t operands; // how many
    uint32_t size;     // of its subtree, in terms, itself included
    uint32_t start;    // offsets in the record's text, without the comments and spaces around
    uint32_t end;      // a statement's is after its semicolon
} Term;

// The name of a TERM_NAME or TERM_KEY, with escapes decoded.
Str term_name(Context *ctx, Str text, const Term *term);

static inline bool term_is_free_name(const Term *term) {
    return term->kind == TERM_NAME && !(term->flags & TERM_IS_LOCAL);
}

// Operands are found from the last: `term_last_operand`, then `term_before` for each other.
static inline const Term *term_last_operand(const Term *term) { return term - 1; }
static inline const Term *term_before(const Term *operand) { return operand - operand->size; }

// What is inside any parentheses.
static inline const Term *term_ungrouped(const Term *term) {
    while (term->kind == TERM_GROUP)
        term--;
    return term;
}
