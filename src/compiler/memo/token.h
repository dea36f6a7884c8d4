// A site is a place: an index in one template. The token tells templates apart, since an instance
// may be given another, or render two.
#pragma once

#include "base/context.h"

// Appends 64 bits of a hash of all the template's code, in hexadecimal. Templates with the same
// code may share their vnodes. `static_functions` holds Code.
void put_template_token(Context *ctx, Str render, const List *static_functions);
