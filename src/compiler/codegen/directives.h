// Directives. This is the one place where generating code changes the tree: the built-in ones add
// props, listeners and wrappers to their element.
#pragma once

#include "ast/node.h"
#include "codegen/model.h"

// What HOOK_DIRECTIVE returns.
typedef enum { DIRECTIVE_NOT_OVERRIDDEN, DIRECTIVE_DONE, DIRECTIVE_NEEDS_RUNTIME } DirectiveOutcome;

// One of the directives that an element had before any was applied. Hooks may change the element's
// own list meanwhile, and HOOK_DIRECTIVE leaves the directive's current record in `directive`.
typedef struct {
    uint32_t index;
    const Directive *directive;
    List all;
} DirectiveTurn;

// Returns whether the runtime needs the directive too. `control` starts zeroed, and serves all
// directives of the element.
bool directive_apply(Context *ctx, Node *element, DirectiveTurn *turn, ModelControl *control);

// Applies them all, and writes `directives:[...],` for those that the runtime needs.
void write_directives(Context *ctx, Node *element);
