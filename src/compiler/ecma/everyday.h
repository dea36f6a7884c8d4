// A short cut for the expressions that fill templates and their code: names, properties, calls,
// plain literals, arrays, objects and the usual operators. It only ever accepts; what is wrong, and
// why, is left to the parser.
#pragma once

#include "base/context.h"

// Whether `code` is surely one valid expression, with no comment and no comma at its top.
bool ecma_is_everyday(Str code);
