// What in a style sheet only its loader can see to.
#pragma once

#include "base/context.h"
#include "base/range.h"

typedef enum {
    CSS_LINK_URL,
    CSS_LINK_IMPORT,
    CSS_LINK_BINDING,    // `v-bind(`
    CSS_LINK_UNBALANCED, // a bracket, quote or comment that lacks its other end
} CssLinkKind;

typedef struct {
    CssLinkKind kind;
    Range range;    // all of an import; for a URL, what a string can take the place of
    Str url;        // without quotes, and with its escapes
    Str conditions; // of an import, such as a media query
} CssLink;

// Returns a list of CssLink. Those of the first two kinds are in order, and do not overlap.
List css_links(Context *ctx, Str css);
