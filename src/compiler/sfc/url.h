// URLs, taken apart and joined as Node's `url.parse` and `path.posix.join` do it, because that is
// what vue/compiler-sfc uses. Every part is safe inside a JavaScript string.
#pragma once

#include "base/context.h"

// A part that the URL lacks is empty.
typedef struct {
    Str scheme; // with its colon
    Str host;   // with its port, without a user
    Str path;   // with its query
    Str hash;   // with its #
} Url;

Url url_parse(Context *ctx, Str text);

// Appends the scheme and host, if there is a host.
void put_url_origin(Context *ctx, Url url);

// The path without its empty, `.` and `..` segments.
Str url_normalize_path(Context *ctx, Str path);
