// The stages in their order. Each build's entry file calls these, and so decides what is linked.
#pragma once

#include "ast/node.h"
#include "code/render_code.h"
#include "memo/memo.h"
#include "parse/parse.h"
#include "print/printers.h"

// What the glue reads after a compile.
typedef struct {
    Node *root;
    RenderCode code;
    List mappings; // of Str, under OPTION_SOURCE_MAP: for `render`, then each static function
    Plan memo;
} Compiled;

// Takes a tree, which may be NULL, to code.
typedef RenderCode (*Backend)(Context *ctx, Node *root);

// Optimizes, unless the options say not to, and generates.
RenderCode client_backend(Context *ctx, Node *root);

// Parses `ctx->source`, checks, and runs the backend. `transform` may be NULL. For a printer to
// follow, `is_noting` must be true.
Compiled *pipeline_run(Context *ctx, Backend backend, const ElementTransform *transform);

// Replaces the text of each function with what the printer makes of it.
void pipeline_print(Context *ctx, RenderCode *code, bool (*print)(Context *, Code));
