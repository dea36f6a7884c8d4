// Version 3 source maps, from the spans that tracing recorded.
#pragma once

#include "base/context.h"

// The `mappings` string that leads from `code`, a string that `output_cut` returned under
// OPTION_TRACE, to `ctx->source`.
Str source_map_mappings(Context *ctx, Str code);
