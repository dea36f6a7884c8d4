// The top-level blocks of a .vue file.
#pragma once

#include "base/context.h"
#include "base/range.h"

// Options of `sfc_parse`.
typedef enum { DEINDENT_UNLESS_SCRIPT, DEINDENT_ALWAYS, DEINDENT_NEVER } Deindent;
typedef enum { PAD_NOTHING, PAD_LINES, PAD_SPACES } Padding;

typedef struct {
    Str tag;
    List attrs;  // of Attr
    Range range; // of the content as written; `end` is 0 for a self-closing block
    Str content; // de-indented and padded as asked
} Block;

// The blocks of `ctx->source`, in order.
List sfc_parse(Context *ctx, Deindent deindent, Padding padding);
