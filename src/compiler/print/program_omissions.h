// The JavaScript that the evaluator leaves out.
#pragma once

#include "print/program_scopes.h"

// If the record has any, ends the compile with a finding that quotes it.
void refuse_omissions(Context *ctx, const Record *record, const Position *all);
