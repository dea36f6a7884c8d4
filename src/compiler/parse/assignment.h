// Writing to the place that v-model or .sync names.
#pragma once

#include "ast/node.h"

// A property is set with `$set`, so that a new one becomes reactive.
typedef struct {
    Str object; // or the whole target, if `key` is absent
    Str key;
    bool key_is_name; // `.key` rather than `[key]`
} Target;

// Reports, in the name of `directive`, valid code that names no place.
Target target_read(Context *ctx, Str code, const Node *element, Str directive, const Place *place);

void put_assignment(Context *ctx, const Target *target, Str value);
