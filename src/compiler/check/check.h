// Finds the JavaScript in a template that does not parse, or does not do what it seems to.
#pragma once

#include "ast/node.h"
#include "base/render_code.h"

// Checks each expression, handler, v-for clause and slot parameter by itself. `root` may be NULL.
void check_tree(Context *ctx, Node *root);

// If anything left the code in doubt, parses all of it and settles which findings are errors.
void check_generated_code(Context *ctx, const RenderCode *code);
