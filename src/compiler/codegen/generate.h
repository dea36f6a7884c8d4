// Generates render code from a tree.
#pragma once

#include "ast/node.h"
#include "code/render_code.h"

// `root` may be NULL. Applies directives to the tree, and marks the nodes that it has been through.
RenderCode generate(Context *ctx, Node *root);
