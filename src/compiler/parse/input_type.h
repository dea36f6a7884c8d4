// v-model compiles differently for checkboxes and radios, so an <input> whose type is known only at
// run time becomes a v-if chain of three copies.
#pragma once

#include "ast/node.h"

// The head of that chain, or `element` if it needs none.
Node *expand_input_type(Context *ctx, Node *element);
