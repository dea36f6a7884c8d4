// What the glue reads after `compileTemplate`.
#pragma once

#include "sfc/asset_urls.h"

typedef struct {
    Node *root;
    Str code;     // absent after a fatal finding
    Str mappings; // under OPTION_SOURCE_MAP
    uint32_t uses_memo;
} CompiledModule;

// Leaves URLs as they are if `assets` is NULL.
CompiledModule *compile_template(Context *ctx, const AssetOptions *assets);
