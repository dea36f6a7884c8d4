// Prints render code as a program for the evaluator, which needs no `eval`; see program_ops.h.
#pragma once

#include "base/context.h"

// The program for `body`, one function of a RenderCode. It is empty if the body does not parse.
// Ends the compile with a finding if the body uses what the evaluator leaves out.
Str program_of(Context *ctx, Str body);
