// The `on` and `nativeOn` objects.
#pragma once

#include "ast/node.h"

// `{"a":f}`, or `_d({"a":f},[b,g])` if any event's name is dynamic.
void write_listeners(Context *ctx, const Map *events);
