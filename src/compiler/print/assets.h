// Tools that know only ES modules need an `import` for each `require("…")`.
#pragma once

#include "print/rewrite.h"

typedef struct {
    Str request; // a string literal
    uint32_t number;
} Asset;

// If the free name `require` is called with one string, puts that asset's variable in the call's
// place.
void rewrite_require(Rewrite *rewrite, const Term *name, Map *assets);

// Appends a line for each asset.
void put_asset_imports(Context *ctx, const Map *assets);
