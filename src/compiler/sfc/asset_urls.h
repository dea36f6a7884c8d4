// Turns the static URLs of `src`, `srcset` and the like into `require` calls, so that a bundler
// finds the files. The code is what `transformAssetUrls` of vue/compiler-sfc gives.
#pragma once

#include "ast/node.h"

// An attribute that holds a URL. The tag may be `*`.
typedef struct {
    Str tag;
    Str attribute;
} AssetRule;

typedef struct {
    // A tag that is named here loses its built-in rules.
    const AssetRule *rules;
    uint32_t rule_count;
    Str base;              // if not empty, relative URLs are joined to it instead
    bool include_absolute; // require every URL that has no host
} AssetOptions;

// Call on a finished element, before the user's `postTransformNode` hooks.
void transform_asset_urls(Context *ctx, Node *element, const AssetOptions *options);
