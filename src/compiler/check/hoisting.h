// v-once moves an element into a function of its own, away from the props of any slot around it.
#pragma once

#include "ast/node.h"

bool is_in_slot_with_props(Node *element);

// Adds a tip if `function`, the code hoisted for `element`, has a note of such a prop.
void check_hoisted_slot_content(Context *ctx, Node *element, Code function);
