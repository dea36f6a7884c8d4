// Why the optimizer marked a node as it did.
#pragma once

#include "ast/node.h"

// The glue spells these in lower case with hyphens; see StaticReasonCode.
#define STATIC_REASONS(X)                                                                          \
    X(ROOT)            /* hoisted */                                                               \
    X(INSIDE_ROOT)     /* hoisted with `node` */                                                   \
    X(PLAIN_TEXT)      /* outside any root */                                                      \
    X(ONLY_TEXT_CHILD) /* not worth hoisting */                                                    \
    X(NO_CHILDREN)     /* nor is this */                                                           \
    X(INTERPOLATION)   /* dynamic, as are all that follow */                                       \
    X(ATTRIBUTE)       /* `attr` */                                                                \
    X(CHILD)           /* `node` */                                                                \
    X(COMPONENT)       /* not an HTML or SVG tag */                                                \
    X(BUILT_IN)        /* <slot>, <component> or <template> */                                     \
    X(NAMESPACE)       /* SVG or MathML */                                                         \
    X(TEMPLATE_V_FOR)  /* repeated by `node` */                                                    \
    X(SLOT_CONTENT)    /* of the component `node` */                                               \
    X(NOT_OPTIMIZED)   /* never visited */

typedef enum {
#define X(name) REASON_##name,
    STATIC_REASONS(X)
#undef X
} StaticReason;

typedef struct {
    StaticReason reason;
    const Attr *attr; // or NULL
    const Node *node; // or NULL
} Explanation;

// Call after `optimize`, before generating code. `parent` is the element that `node` was written
// in, or NULL: texts do not know theirs.
Explanation explain_static(const Context *ctx, const Node *node, Node *parent);
