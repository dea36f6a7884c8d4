// Writes a plan: copies the plain code, and changes it at each step.
#pragma once

#include "code/code.h"
#include "memo/plan.h"

// Returns `with` code with notes, as codegen does. `static_functions` (of Code) are the template's.
Code print_plan(Context *ctx, const Plan *plan, Code plain, const List *static_functions);
