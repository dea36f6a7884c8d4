// v-for="(alias, iterator1, iterator2) in source".
#pragma once

#include "ast/node.h"

// Takes v-for from the element and fills in its parts.
void parse_for(Context *ctx, Node *element);
