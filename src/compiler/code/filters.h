// Filters: `value | name(arguments)`.
#pragma once

#include "code/code.h"

typedef struct {
    Str name;
    Str after_parenthesis; // the arguments and their `)`; absent if there is no `(`
} Filter;

// Fills `filters` (of Filter), and returns the text before the first, trimmed. `code` was read as
// GOAL_BINDING or GOAL_TEXT.
Str filters_split(Context *ctx, Code code, List *filters);

Code filters_as_calls(Context *ctx, Code code);

// The code with its filters turned into calls, as the tree shows it.
static inline Code filters_apply(Context *ctx, Code code) {
    return code.record->is_simple ? code : filters_as_calls(ctx, code);
}
