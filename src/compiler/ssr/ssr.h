// Render code for the server, which builds strings wherever it can do without vnodes.
#pragma once

#include "ast/node.h"
#include "code/render_code.h"

// Takes the place of both `optimize` and `generate`. `root` may be NULL.
RenderCode ssr_generate(Context *ctx, Node *root);
