// Filters: `value | name(arguments)`.
#pragma once

#include "ast/attrs.h"

typedef struct {
    Str name;
    Str after_parenthesis; // the arguments and their `)`; absent if there is no `(`
} Filter;

// Fills `filters` (of Filter), and returns the code before the first, trimmed.
Str filters_split(Context *ctx, Str code, List *filters);

// The code, trimmed, with its filters turned into calls.
Str filters_apply(Context *ctx, Str code);

// Takes `:name` or `v-bind:name` from the element, and returns its code, or NO_STR.
Str take_binding(Context *ctx, Node *element, AttrName name);

Str take_any_form(Context *ctx, Node *element, AttrName name);

// Like `take_binding`, falling back on a plain `name`, as a string literal.
static inline Str take_binding_or_literal(Context *ctx, Node *element, AttrName name) {
    return attrs_has_any_form(element, name) ? take_any_form(ctx, element, name) : NO_STR;
}
