// What the compiler-sfc entry asks of a template, each in one call.
#include "wasm/full/compile_template.h"

#include "base/arena.h"
#include "print/source_map.h"
#include "print/template_module.h"
#include "sfc/used_names.h"
#include "ssr/ssr.h"
#include "wasm/export.h"
#include "wasm/pipeline.h"

static void transform_assets(Context *ctx, Node *element, const void *options) {
    transform_asset_urls(ctx, element, options);
}

EXPORT(compileTemplate) CompiledModule *compile_template(Context *ctx, const AssetOptions *assets) {
    ctx->notes.is_on = true;
    Backend backend = has_option(ctx, OPTION_SSR) ? ssr_generate : client_backend;
    ElementTransform transform = {transform_assets, assets};
    const Compiled *compiled = pipeline_run(ctx, backend, assets ? &transform : NULL);
    CompiledModule *module = ARENA_NEW(ctx, CompiledModule);
    module->root = compiled->root;
    module->uses_memo = compiled->memo.part_count != 0;
    module->code = template_module(ctx, &compiled->code);
    if (module->code.chars && has_option(ctx, OPTION_SOURCE_MAP))
        module->mappings = source_map_mappings(ctx, module->code);
    return module;
}

static void collect_names(Context *ctx, Node *element, const void *names) {
    add_names_of_element(ctx, (Map *)names, element);
}

// Returns a list of Str, or NULL if the template's code does not parse.
EXPORT(usedNames) List *used_names(Context *ctx) {
    ctx->notes.is_on = true;
    Map *names = ARENA_NEW(ctx, Map);
    Compiled *compiled =
        pipeline_run(ctx, client_backend, &(ElementTransform){collect_names, names});
    return add_names_of_code(ctx, names, &compiled->code) ? &names->entries : NULL;
}
