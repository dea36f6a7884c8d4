// Marks the subtrees that never change, so that code generation can hoist them.
#pragma once

#include "ast/node.h"

// Sets `static`, `staticRoot` and `staticInFor`. `root` may be NULL.
void optimize(Context *ctx, Node *root);

// What stops a node being static, its children aside.
typedef enum {
    OBSTACLE_NONE,
    OBSTACLE_INTERPOLATION,
    OBSTACLE_FIELD, // a binding, or any other field that a static element does not have
    OBSTACLE_BUILT_IN,
    OBSTACLE_COMPONENT,
    OBSTACLE_TEMPLATE_FOR,
} Obstacle;

Obstacle static_obstacle(const Context *ctx, const Node *node);

// The <template v-for> that repeats the element, with only other <template>s between; or NULL.
Node *repeating_template(const Node *element);

// False for a component: it may change the slot content that it is given, so none is marked.
bool optimizer_enters(const Node *element);
