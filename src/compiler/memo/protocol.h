// How generated code calls the helper in src/runtime/memo, which reads this table too. The names
// are single letters because they stand at every element, and no minifier shortens a property.
#pragma once

// The instance's method that takes a template's token, and returns the helper for that template.
#define MEMO_HELPER_FOR "_memoFor"

// X(name, letter). A part is `(builder, site, inputs)`, where a builder is a function.
#define MEMO_METHODS(X)                                                                            \
    /* While a render evaluates its expressions */                                                 \
    X(ELEMENT, "e")          /* a part: an element of HTML or SVG */                               \
    X(CONTROL, "d")          /* a part: one that has DOM properties */                             \
    X(COMPONENT, "c")        /* a part: its first input is a tag that may name a component */      \
    X(LITERAL, "l")          /* a part: an object, array or function in a component's data */      \
    X(SCOPED_SLOTS, "u")     /* (slots, site, inputs): what `_u` made, and what it closes over */  \
    X(NODES, "n")            /* (nodes): what a loop, a chain or other code gave */                \
    X(SLOT_CONTENT, "t")     /* (nodes): what a <slot> gave */                                     \
    X(CLASS_OR_STYLE, "o")   /* (value): it counts by its content, like the next two */            \
    X(STYLE_UNDER_SHOW, "w") /* (value): a style beside v-show */                                  \
    X(BOUND_OBJECT, "b")     /* (value): that of v-bind or v-on */                                 \
    X(CLASS_SWITCH, "k")     /* (value): the `a` of `:class="{ on: a }"` */                        \
    X(LEND, "r")             /* (part): its vnode, for code other than the helper */               \
    /* While a builder runs */                                                                     \
    X(NEXT_INPUT, "v")    /* () */                                                                 \
    X(INNER_ELEMENT, "s") /* (builder, site, count): a part that takes the next `count` inputs */  \
    X(STATIC_TREE, "m")   /* (index): a new copy of one of the template's */

typedef enum {
#define X(name, letter) METHOD_##name,
    MEMO_METHODS(X)
#undef X
} Method;
