// Codegen pastes each piece of code into its function, and trusts the piece's own record. Code is
// unsound where that record does not tell the whole story. One such piece makes the checks walk the
// tree, and the parser read the finished functions. This is the one place that decides it.
#pragma once

#include "code/code.h"

// Whether the code is valid, and means the same wherever its kind of code is pasted.
bool code_is_self_contained(Code code);

// Called with every record of code that may be pasted. Sets `has_unsound_code` if it must.
void judge_soundness(Context *ctx, const Record *record);

// Text that is pasted with no record, such as a hook's, or what Vue would cut from broken code.
Code code_raw(Context *ctx, Str text);
