// `{{ code }}` in text.
#pragma once

#include "ast/node.h"

// A NODE_EXPRESSION if the text has an interpolation; otherwise NULL.
Node *interpolation_parse(Context *ctx, Str text, Place place);

// The code of the first one from `*at` on, which is moved past it; or NO_STR.
Str interpolation_next_code(const Context *ctx, Str text, uint32_t *at);

// Reports an interpolation in the value of a plain attribute, where it does nothing. For an
// attribute from the map of an element, pass that element as `place_from`; otherwise NULL.
void interpolation_reject(Context *ctx, const Attr *attr, const Node *place_from);

// If so, a plain attribute holds no interpolation.
static inline bool interpolation_needs_brace(const Context *ctx) {
    return str_at(ctx->options.open_delimiter, 0) == '{';
}
