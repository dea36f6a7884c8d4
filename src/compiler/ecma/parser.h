// Parses JavaScript as a template can hold it: current ECMAScript, inside a plain function of a
// script that is not strict. It builds no tree; it says whether the text is valid and what shape
// it has.
#pragma once

#include "base/context.h"

typedef enum {
    ECMA_EXPRESSION, // what may stand between parentheses
    ECMA_ARGUMENTS,  // what may stand between the parentheses of a call
    ECMA_PARAMETERS, // what may stand between the parentheses of `function () {}`
    ECMA_BODY,       // what may stand between its braces
} EcmaGoal;

// Shapes look through parentheses, except for ECMA_SEQUENCE.
typedef enum {
    ECMA_OTHER,
    ECMA_NAME,     // an identifier
    ECMA_MEMBER,   // anything whose last step is `.key`, `?.key`, `[key]` or `?.[key]`
    ECMA_FUNCTION, // a function or arrow function of any kind
    ECMA_SEQUENCE, // `a, b`
} EcmaShape;

typedef struct {
    // NULL if the text is valid. Otherwise the cause and the remedy, as a clause with no full stop.
    const char *problem;
    // The token at fault: a slice of the text. At the end of the text, the last token.
    Str culprit;
    // The problem is that the depth limit was passed.
    bool is_too_deep;
    // The text is valid alone but might not be once pasted into code: it holds `<!--` or `-->`
    // comments, ends inside a `//` comment, or is a body that declares `let`, `const` or `class` at
    // its top.
    bool is_fragile;

    // The rest describes a valid ECMA_EXPRESSION.
    EcmaShape shape;
    // The expression without the parentheses and comments around it.
    Str core;
    // For ECMA_MEMBER: all of `core` before its last `.`, `?.` or `[`, and the name after the dot
    // or all between the brackets.
    Str object;
    Str key;
    bool key_is_computed;
    bool key_is_sequence; // `a[b, c]`
    bool key_is_optional; // the last step has `?.`
} EcmaResult;

// Takes time in step with the length of `code`, and leaves the arena as it was. `depth_limit`
// counts brackets, functions and statements inside one another; chains such as `a ? b : c ? d : e`,
// `a + b + c` and `a.b().c` do not nest.
void ecma_parse(Context *ctx, Str code, EcmaGoal goal, uint32_t depth_limit, EcmaResult *result);

// Whether `code` is ASCII names joined by dots, the first not a reserved word: surely valid.
bool ecma_is_plain_path(Str code);
