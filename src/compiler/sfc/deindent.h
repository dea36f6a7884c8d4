// Removes the indentation that all lines of a block share.
#pragma once

#include "base/context.h"

// Follows the `de-indent` package: text whose first line with content is not indented stays as it
// is; in any other, CRLF becomes LF.
Str text_deindent(Context *ctx, Str text);
