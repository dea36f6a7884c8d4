// Makes render code fit for strict mode, by naming the owner of each free name.
#pragma once

#include "base/context.h"

typedef enum {
    // As vue/compiler-sfc: `_vm.x`, or `_setup.x` by the `bindings` option. Honours
    // OPTION_FUNCTIONAL and OPTION_SCRIPT_SETUP.
    NAMES_ON_INSTANCE,
    // As `with(this)` behaves: a name that the instance lacks is a global. The result is not
    // strict.
    NAMES_ON_INSTANCE_OR_GLOBAL,
} NameLookup;

// Appends `body`, one function of a RenderCode, without its `with`. Copies with `put_traced`, so
// spans carry over: an inserted prefix stands in for the name after it, and takes over the start of
// any node there. If the body does not parse, appends it unchanged, makes sure that a
// SEVERITY_FATAL finding says why, and returns false.
bool put_without_with(Context *ctx, Str body, NameLookup lookup);
