// String literals in attribute values, which the server can write without evaluating them.
#pragma once

#include "base/context.h"

// Whether the code is one string literal in single or double quotes.
bool literal_is_string(Str code);

// The value of such a literal, or NO_STR if it has anything that JSON would not accept.
Str literal_value(Context *ctx, Str literal);
