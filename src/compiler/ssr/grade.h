// Decides which parts of a tree the server can write as strings, without vnodes.
#pragma once

#include "ast/node.h"

// The values of `ssrOptimizability`.
typedef enum {
    SSR_NOTHING,  // vnodes throughout
    SSR_ALL,      // one string
    SSR_SELF,     // the tags are strings, but some child is not
    SSR_CHILDREN, // a vnode around one string
    SSR_PARTS,    // a vnode, and some child is not a string
} SsrGrade;

// Grades each node, and groups neighbours that are all string under a new <template>.
void ssr_grade(Context *ctx, Node *root);
