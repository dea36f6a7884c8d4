// v-once moves an element into a function of its own, away from the props of any slot around it.
#pragma once

#include "ast/node.h"

// Adds a tip if `function`, the code hoisted for `element`, names such a prop.
void check_hoisted_slot_content(Context *ctx, Node *element, Code function);
