// The points at which the user's JavaScript can run. Any call may change the tree, grow memory,
// start another compile, or throw.
#pragma once

#include "base/context.h"

// X(name): what `hook_call` is given, and what it returns.
#define HOOKS(X)                                                                                   \
    X(PRE_TRANSFORM)  /* element -> element */                                                     \
    X(TRANSFORM)      /* element -> element */                                                     \
    X(POST_TRANSFORM) /* element */                                                                \
    X(PARSED)         /* nothing: the tree is complete */                                          \
    X(GEN_DATA)       /* element -> Str */                                                         \
    X(TRANSFORM_CODE) /* element, Str -> Str */                                                    \
    X(WRAP_DATA)      /* element, Str -> Str */                                                    \
    X(WRAP_LISTENERS) /* element, Str -> Str */                                                    \
    X(DIRECTIVE)      /* element, DirectiveTurn -> DirectiveOutcome */                             \
    X(TAG_GROUPS)     /* Str, TagInfo to change */                                                 \
    X(NAMESPACE)      /* Str -> Str or NULL */                                                     \
    X(NEEDS_PROP)     /* Str[3] of tag, type and name -> not NULL for yes */                       \
    X(TOKEN)          /* Token, the node that it made or closed */

typedef enum {
#define X(name) HOOK_##name,
    HOOKS(X)
#undef X
} Hook;

// Always false in a build without hooks.
bool hook_is_set(const Context *ctx, Hook hook);

// Whether JavaScript may see or change nodes during this compile.
bool has_hooks(const Context *ctx);

void *hook_call(Hook hook, const void *subject, const void *argument);
