// The full build's ways to compile.
#include "base/arena.h"
#include "base/list.h"
#include "codegen/generate.h"
#include "optimize/explain.h"
#include "optimize/optimize.h"
#include "print/source_map.h"
#include "sfc/blocks.h"
#include "ssr/ssr.h"
#include "wasm/export.h"
#include "wasm/pipeline.h"

static void add_mappings(Context *ctx, Compiled *compiled, Str function) {
    Str *mappings = arena_alloc(ctx, sizeof(Str));
    *mappings = source_map_mappings(ctx, function);
    list_push(ctx, &compiled->mappings, mappings);
}

static Compiled *finish(Context *ctx, Compiled *compiled) {
    RenderCode *code = &compiled->code;
    if (has_option(ctx, OPTION_STRIP_WITH))
        pipeline_strip_with(ctx, code, NAMES_ON_INSTANCE);
    if (has_option(ctx, OPTION_SOURCE_MAP)) {
        add_mappings(ctx, compiled, code->render);
        for (uint32_t i = 0; i < code->static_functions.count; i++)
            add_mappings(ctx, compiled, *(const Str *)code->static_functions.items[i]);
    }
    return compiled;
}

EXPORT(compile) Compiled *compile(Context *ctx) {
    Backend backend = has_option(ctx, OPTION_SSR) ? ssr_generate : client_backend;
    return finish(ctx, pipeline_run(ctx, backend, NULL));
}

EXPORT(parse) Node *parse_stage(Context *ctx) { return parse_template(ctx, NULL); }

EXPORT(optimize) void optimize_stage(Context *ctx, Node *root) { optimize(ctx, root); }

EXPORT(generate) Compiled *generate_stage(Context *ctx, Node *root) {
    Compiled *compiled = ARENA_NEW(ctx, Compiled);
    compiled->root = root;
    compiled->code = generate(ctx, root);
    return finish(ctx, compiled);
}

EXPORT(explain) Explanation *explain(Context *ctx, const Node *node, Node *parent) {
    Explanation *explanation = arena_alloc(ctx, sizeof(Explanation));
    *explanation = explain_static(ctx, node, parent);
    return explanation;
}

EXPORT(parseComponent) List *parse_component(Context *ctx, Deindent deindent, Padding padding) {
    List *blocks = arena_alloc(ctx, sizeof(List));
    *blocks = sfc_parse(ctx, deindent, padding);
    return blocks;
}
