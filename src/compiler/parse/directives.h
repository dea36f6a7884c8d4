// The attributes that no earlier step took: bindings, listeners, directives and plain ones.
#pragma once

#include "ast/node.h"

void parse_remaining_attrs(Context *ctx, Node *element);
