// Objects of names and values, some of whose names may be dynamic.
#pragma once

#include "ast/node.h"

// `"name":`, for an object literal.
void write_key(Context *ctx, Str name);

// `{"a":1}`, or `_d({"a":1},[b,2])` if any of the Attr records is dynamic.
void write_props(Context *ctx, const List *attrs);
