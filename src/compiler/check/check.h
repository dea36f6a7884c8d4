// Words the findings about JavaScript that does not parse, or does not do what it seems to.
#pragma once

#include "ast/node.h"
#include "code/render_code.h"

// Call before generating code, which changes the tree. Returns the findings (of Diagnostic), held
// back because the reference lists them last. `root` may be NULL.
List check_tree(Context *ctx, Node *root);

// Adds those findings. If some code is unsound, the finished functions settle which are errors.
void check_finish(Context *ctx, const List *findings, RenderCode *code);
