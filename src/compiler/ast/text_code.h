// The code of a text with interpolations: `"a"+_s(b)`.
#pragma once

#include "ast/node.h"

// Appends it: from the tokens, or the node's `expression` if it has one, which a hook may change.
void put_text_code(Context *ctx, const Node *node);

// Sets that field, which only JavaScript needs.
void node_show_expression(Context *ctx, Node *node);
