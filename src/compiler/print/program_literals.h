// The values of valid literals, for the program's printer.
#pragma once

#include "base/context.h"

typedef enum { SPELLING_STRING, SPELLING_TEMPLATE, SPELLING_RAW } Spelling;

// What the text between the delimiters stands for. NO_STR if an escape in it stands for nothing,
// which only a tagged template allows.
Str literal_string(Context *ctx, Str text, Spelling spelling);

// A number as `Number` and `BigInt` read one.
Str literal_number(Context *ctx, Str text);
