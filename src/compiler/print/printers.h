// A function's description is Vue's `with` text and notes of its names; see code/description.h.
// These print it without `with`: they copy the text, and edit it at the notes.
//
// Spans carry over: an inserted prefix stands in for the name after it, and takes over the start of
// any node there. A function that does not parse is appended as it is, a SEVERITY_FATAL finding
// says why, and the printer returns false.
#pragma once

#include "code/code.h"

// Strict code, as vue/compiler-sfc writes it: `_vm.x`, or `_setup.x` by the `bindings` option.
// Honours OPTION_FUNCTIONAL and OPTION_SCRIPT_SETUP.
bool print_strict(Context *ctx, Code function);

// The same for a module that imports its assets. Each `require("…")` becomes a variable, and is
// listed in `assets` (of Asset).
bool print_strict_with_imports(Context *ctx, Code function, Map *assets);

// Code that behaves as `with(this)` does: a name that the instance lacks is a global. Not strict.
bool print_for_page(Context *ctx, Code function);
