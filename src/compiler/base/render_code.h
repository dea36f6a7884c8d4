// What a compile produces.
#pragma once

#include "base/context.h"

// Function bodies of the form `with(this){return ...}`, each a string that `output_cut` returned.
typedef struct {
    Str render;
    List static_functions; // of Str
} RenderCode;
