// v-if, v-else-if and v-else.
#pragma once

#include "ast/node.h"

// Takes these attributes from the element.
void parse_condition(Context *ctx, Node *element);

static inline bool is_else_branch(const Node *element) {
    return element->else_if_test.text.length || NODE_IS(element, ELSE);
}

// Hangs a finished else branch on the v-if among the children of `parent`.
void attach_else_branch(Context *ctx, Node *element, Node *parent);

// Says that an else branch has no v-if: an error inside an element, a tip on the root.
void report_lone_else(Context *ctx, const Node *element, bool is_root);

// Makes the element the next branch of a chain.
void add_else_branch(Context *ctx, Node *head, Node *element);
