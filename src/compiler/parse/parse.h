// Builds the tree of a template.
#pragma once

#include "ast/node.h"

// Runs on each finished element, just before the user's `postTransformNode` hooks.
typedef struct {
    void (*run)(Context *ctx, Node *element, const void *state);
    const void *state;
} ElementTransform;

// Parses `ctx->source`, trimmed. Returns the root, or NULL. `transform` may be NULL.
Node *parse_template(Context *ctx, const ElementTransform *transform);
