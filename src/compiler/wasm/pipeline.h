// The stages in their order. Each build's entry file calls these, and so decides what is linked.
#pragma once

#include "ast/node.h"
#include "base/render_code.h"
#include "parse/parse.h"
#include "print/strip_with.h"

// What the glue reads after a compile.
typedef struct {
    Node *root;
    RenderCode code;
    List mappings; // of Str, under OPTION_SOURCE_MAP: for `render`, then each static function
} Compiled;

// Takes a tree, which may be NULL, to code.
typedef RenderCode (*Backend)(Context *ctx, Node *root);

// Optimizes, unless the options say not to, and generates.
RenderCode client_backend(Context *ctx, Node *root);

// Parses `ctx->source`, runs the backend, and checks. `transform` may be NULL.
Compiled *pipeline_run(Context *ctx, Backend backend, const ElementTransform *transform);

// Replaces each function with one that has no `with`.
void pipeline_strip_with(Context *ctx, RenderCode *code, NameLookup lookup);
