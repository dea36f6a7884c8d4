// The declarations of a `style` attribute.
#pragma once

#include "base/context.h"

// An object from each property to its value.
Str style_as_json(Context *ctx, Str css);
