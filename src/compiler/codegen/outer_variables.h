// Whether code could do without the loops and scoped slots around its element.
#pragma once

#include "ast/node.h"

// `code` is an expression that was written for `element`. In doubt, this says yes.
bool names_outer_variable(Context *ctx, Node *element, Code code);
