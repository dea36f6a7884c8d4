// How generated code calls the helper in src/runtime/memo, which reads this table too. The names
// are single letters because they stand at every element, and no minifier shortens a property.
#pragma once

// The function that takes an instance and a template's token, and returns the helper for the two.
// The glue declares it after the code, imports it, or in a page puts it on the instance.
#define MEMO_HELPER_FOR "_memo"

// X(name, letter). A part is `(builder, site, inputs)`, where a builder is a function.
// An empty list of inputs is left out.
#define MEMO_METHODS(X)                                                                            \
    /* While a render evaluates its expressions */                                                 \
    X(ELEMENT, "e")          /* a part: an element of HTML or SVG */                               \
    X(LENT_ELEMENT, "p")     /* the same inside LEND */                                            \
    X(CONTROL, "d")          /* a part: one that has DOM properties, or a bound object */          \
    X(COMPONENT, "c")        /* a part: any other tag */                                           \
    X(BOUND_TAG, "i")        /* a part: its first input is its tag */                              \
    X(LITERAL, "l")          /* a part: an object, array or function in a branch of a prop */      \
    X(ALWAYS, "a")           /* (part): every render must patch it */                              \
    X(SCOPED_SLOTS, "u")     /* (slots, inputs): what `_u` made, and what it closes over */        \
    X(NODES, "n")            /* (nodes): what a loop, a chain or a <slot> gave */                  \
    X(SLOT_CONTENT, "t")     /* (nodes): what a <slot> gave */                                     \
    X(LOOP_SOURCE, "f")      /* (value): that of a loop that holds components */                   \
    X(CLASS_OR_STYLE, "o")   /* (value): it counts by its content, like the next two */            \
    X(STYLE_UNDER_SHOW, "w") /* (value): a style beside v-show */                                  \
    X(BOUND_OBJECT, "b")     /* (value): that of v-bind or v-on */                                 \
    X(CLASS_SWITCH, "k")     /* (value): the `a` of `:class="{ on: a }"` */                        \
    X(LEND, "r")             /* (part): its vnode, for code other than the helper */               \
    /* While a builder runs */                                                                     \
    X(NEXT_INPUT, "v")    /* (), called through a variable of its own */                           \
    X(INNER_ELEMENT, "s") /* (builder, site, count): a part that takes the next `count` inputs */  \
    X(STATIC_TREE, "m")   /* (index): a new copy of one of the template's */

typedef enum {
#define X(name, letter) METHOD_##name,
    MEMO_METHODS(X)
#undef X
} Method;
