// What the parser knows of one piece of JavaScript: its terms in postorder. Later stages ask this
// record, and do not parse the text again.
#pragma once

#include "ecma/terms.h"

typedef enum {
    GOAL_EXPRESSION, // what may stand between parentheses
    GOAL_BINDING,    // an expression and its filters: `:x`
    GOAL_TEXT,       // the same for `{{ }}`, whose value may be any list of arguments
    GOAL_ARGUMENTS,  // what may stand between the parentheses of a call
    GOAL_HANDLER,    // the body of `function ($event) {}`; a lone function needs no name
    GOAL_LOOP,       // `(a, b) in c`, or with `of`
    GOAL_PARAMETERS, // what may stand between the parentheses of `function () {}`
    GOAL_BODY,       // what may stand between its braces
} Goal;

// In place of a Goal: the terms are only notes of names; see code/description.h.
enum { GOAL_BUILT = UINT8_MAX };

typedef struct Record {
    // What was read, or under OPTION_TYPESCRIPT a traced copy without its types, if it had any.
    Str text;
    const Term *terms; // the root is the last; none if there is a problem
    uint32_t count;
    uint8_t goal;
    bool is_simple;  // `ecma_is_simple` accepts the text, which was not parsed
    uint32_t origin; // the caller's own; see code/guards.h

    // NULL if the text is valid. Otherwise the cause and the remedy, as a clause with no full stop.
    const char *problem;
    Str culprit;      // the token at fault; at the end of the text, the last token
    bool is_too_deep; // the problem is that the depth limit was passed
    // The text is valid alone but might not be once pasted into code: it holds `<!--` or `-->`
    // comments, ends inside a `//` comment, or is a body that declares `let`, `const` or `class` at
    // its top.
    bool is_fragile;
    // The first thing that strict mode rejects, whatever becomes of free names and of `with`.
    const char *strict_problem;
    Str strict_culprit;
    // Outside strict mode such a function's name may or may not leak out of its block.
    bool has_function_in_block;
    // In `a as T | Name`, the name, which was read as a type and may have been meant as a filter.
    Str possible_filter;
} Record;

// Takes time in step with the length of `text`. The record lasts as long as the context. It may be
// called while a string is being built in the output buffer. `depth_limit` counts brackets,
// functions and statements inside one another. Chains such as `a ? b : c ? d : e`, `a + b + c`,
// `!!a` and `a.b().c` do not count, so a walk of the terms must not recurse along them.
const Record *ecma_read(Context *ctx, Str text, Goal goal, uint32_t depth_limit);

// A fast path for callers that need no terms: whether `text` is surely one valid expression with no
// comment, no types, no `|` but `||`, and no comma at its top.
bool ecma_is_simple(const Context *ctx, Str text);

// The same fast path for callers that need only its variables. Returns NULL for other text, and
// for `eval`, which can reach any variable.
const Record *ecma_read_names(Context *ctx, Str text);

static inline const Term *record_root(const Record *record) {
    return record->terms + record->count - 1;
}
