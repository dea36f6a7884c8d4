// Writing to the place that v-model or .sync names.
#pragma once

#include "code/code.h"

// A property is set with `$set`, so that a new one becomes reactive.
typedef struct {
    Code object; // or the whole target, if `key` is absent
    Code key;
    bool key_is_name;     // `.key` rather than `[key]`
    bool is_unassignable; // the code is valid, but names no place
} Target;

Target target_of(Context *ctx, Code code);

void put_assignment(Context *ctx, const Target *target, Code value);
