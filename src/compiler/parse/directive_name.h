// The grammar of a directive's name: `v-name:argument.modifier`, and its shorthands.
#pragma once

#include "ast/node.h"

// Removes the modifiers from `name` and returns them, or NULL if it has none.
Modifiers *directive_take_modifiers(Context *ctx, Str *name);

// What follows the shorthand or the first colon, for the kinds before DIRECTIVE_OTHER.
Str directive_argument(Str name);

// If `argument`, of `attr`, is `[code]`, removes the brackets and returns true.
bool directive_unwrap_dynamic(Context *ctx, const Attr *attr, Str *argument);
