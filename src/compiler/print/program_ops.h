// The program that src/runtime/evaluator runs. It is a string of instructions in postorder. Each
// is five numbers and then its text: the op, the count of operands, `detail`, `number`, and the
// text's length. A number is written 15 bits to a unit, high bits first; bit 15 says that more
// follow.
#pragma once

#include "ecma/terms.h"

// Each op, with its operands. A scope's `number` is the size of its frame, or 0 if it needs none.
// clang-format off
#define PROGRAM_OPS(X) \
    X(NOTHING)     /* a hole, an empty statement, or a part that is left out */ \
    X(STRING) \
    X(NUMBER)      /* text that `Number` reads */ \
    X(BIGINT) \
    X(KEYWORD)     /* null, true or false */ \
    X(REGEX)       /* as it is spelt; its flags start at `number` */ \
    X(TEMPLATE)    /* strings and values by turns */ \
    X(TAG_VALUES)  /* the same for a tag: each string cooked (or NOTHING), and then raw */ \
    /* Variables are in slot `number` of the frame that is `detail` frames out. */ \
    X(VAR) \
    X(LET) \
    X(CONST) \
    X(OWN_NAME)    /* of a function expression, which ignores writes */ \
    X(DECLARED)    /* the target that gives a variable its first value */ \
    X(THIS) \
    X(FREE)        /* a name of the instance, or else a global */ \
    X(WITHIN)      /* the object of an inner `with`, and what the name is if that lacks it */ \
    X(MEMBER)      /* object, key; `detail` if it has `?.` */ \
    X(CALL)        /* callee, arguments; `detail` if it has `?.` */ \
    X(NEW) \
    X(GROUP)       /* parentheses that end an optional chain */ \
    X(ARRAY)       /* also as a pattern, or as parameters */ \
    X(OBJECT)      /* also as a pattern */ \
    X(PROPERTY)    /* key, value; `detail` is a PropertyKind; `number` if it is plain `key: value` */ \
    X(SPREAD)      /* also the rest of a pattern */ \
    X(DEFAULT)     /* target, value */ \
    X(FUNCTION)    /* a scope: any name, parameters, body; `detail` is of FUNCTION_FLAGS */ \
    X(AWAIT) \
    X(SEQUENCE) \
    X(CONDITIONAL) /* also `if` */ \
    /* For these four, `detail` is the Operator. */ \
    X(UNARY)       /* an expression as a statement has `void` */ \
    X(UPDATE)      /* `number` if the operator follows */ \
    X(BINARY)      /* two operands or more, from the left */ \
    X(ASSIGN) \
    /* A jump's `detail` is that of the statement that it leaves or continues. */ \
    X(BLOCK)       /* a scope: statements; also a labelled statement */ \
    X(RETURN) \
    X(THROW) \
    X(BREAK) \
    X(CONTINUE) \
    X(FOR)         /* a scope: start, test, step, body */ \
    X(WHILE)       /* test, body */ \
    X(DO)          /* body, test */ \
    X(FOR_IN)      /* a scope: target, object, body */ \
    X(FOR_OF) \
    X(SWITCH)      /* a scope: value, cases */ \
    X(CASE)        /* test or NOTHING, statements */ \
    X(TRY)         /* block, any CATCH, block or NOTHING */ \
    X(CATCH)       /* a scope: any target, block */ \
    X(WITH)        /* a scope whose one variable is the object: object, body */

// What else the evaluator must know.
#define PROGRAM_CONSTANTS(X) \
    X(SLOT_OUTER) X(SLOT_INSTANCE) X(SLOT_THIS) X(SLOT_ARGUMENTS) X(SLOT_FIRST_VARIABLE) \
    X(PROPERTY_GETTER) X(PROPERTY_SETTER) X(TERM_IS_ASYNC) X(TERM_IS_DECLARATION) \
    X(OPERATOR_COALESCE) X(OPERATOR_OR) X(OPERATOR_AND) X(OPERATOR_BIT_OR) X(OPERATOR_BIT_XOR) \
    X(OPERATOR_BIT_AND) X(OPERATOR_EQUAL) X(OPERATOR_NOT_EQUAL) X(OPERATOR_STRICT_EQUAL) \
    X(OPERATOR_STRICT_NOT_EQUAL) X(OPERATOR_LESS) X(OPERATOR_LESS_EQUAL) X(OPERATOR_GREATER) \
    X(OPERATOR_GREATER_EQUAL) X(OPERATOR_IN) X(OPERATOR_INSTANCEOF) X(OPERATOR_SHIFT_LEFT) \
    X(OPERATOR_SHIFT_RIGHT) X(OPERATOR_SHIFT_UNSIGNED) X(OPERATOR_PLUS) X(OPERATOR_MINUS) \
    X(OPERATOR_TIMES) X(OPERATOR_DIVIDE) X(OPERATOR_REMAINDER) X(OPERATOR_POWER) X(OPERATOR_NOT) \
    X(OPERATOR_COMPLEMENT) X(OPERATOR_DELETE) X(OPERATOR_TYPEOF) X(OPERATOR_INCREMENT)
// clang-format on

typedef enum {
#define X(name) OP_##name,
    PROGRAM_OPS(X)
#undef X
} Op;

// A frame is an array.
enum { SLOT_OUTER, SLOT_INSTANCE, SLOT_THIS, SLOT_ARGUMENTS, SLOT_FIRST_VARIABLE };

enum { FUNCTION_FLAGS = TERM_IS_ASYNC | TERM_IS_DECLARATION };
