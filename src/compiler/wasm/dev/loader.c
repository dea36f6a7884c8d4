// What the loader of .vue files needs besides their blocks.
#include "base/arena.h"
#include "css/links.h"
#include "print/template_module.h"
#include "sfc/asset_urls.h"
#include "wasm/export.h"
#include "wasm/pipeline.h"

static void transform_assets(Context *ctx, Node *element, const void *unused) {
    (void)unused;
    transform_asset_urls(ctx, element, &(AssetOptions){.include_absolute = true});
}

// Returns the declarations of `render` and `staticRenderFns`, with a `require` for each asset.
EXPORT(compileBlock) Str *compile_block(Context *ctx) {
    ctx->notes.is_on = true;
    const Compiled *compiled =
        pipeline_run(ctx, client_backend, &(ElementTransform){transform_assets, NULL});
    Str *code = arena_alloc(ctx, sizeof(Str));
    *code = template_module(ctx, &compiled->code);
    return code;
}

EXPORT(cssLinks) List *list_css_links(Context *ctx) {
    List *links = arena_alloc(ctx, sizeof(List));
    *links = css_links(ctx, ctx->source);
    return links;
}
