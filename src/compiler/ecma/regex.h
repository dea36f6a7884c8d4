// The early errors of regular expression literals.
#pragma once

#include "base/context.h"

// Never rejects a valid literal. docs/javascript.md lists the few faults that it lets through.
bool regex_is_valid(Context *ctx, Str pattern, Str flags);
