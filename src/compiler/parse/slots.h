// Slots: the content that an element gives to a component, and the <slot> outlet.
#pragma once

#include "ast/node.h"

// Takes `slot`, `slot-scope`, `scope` and v-slot from the element.
void parse_slot_content(Context *ctx, Node *element);

// For a <slot>, takes its name.
void parse_slot_outlet(Context *ctx, Node *element);

// Lists a finished element that has a slot scope among the scoped slots of `parent`.
void register_scoped_slot(Context *ctx, Node *parent, Node *content);

// Scoped slots stay among the children only while a v-else may still look for them.
void drop_scoped_children(Node *element);

// With v-slot, v-if decides whether the slot exists. With `slot-scope`, it is inside the function.
bool slot_holds_its_test(const Context *ctx, const Node *content);
