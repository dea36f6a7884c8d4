// Prints render code as a program for the evaluator, which needs no `eval`; see program_ops.h.
#pragma once

#include "code/code.h"

// Appends the program for one function of a RenderCode, or returns false if that does not parse.
// Ends the compile with a finding if it uses what the evaluator leaves out.
bool print_program(Context *ctx, Code function);
