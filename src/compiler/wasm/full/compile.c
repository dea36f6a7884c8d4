// The full package's ways to compile.
#include "base/arena.h"
#include "base/list.h"
#include "codegen/generate.h"
#include "memo/explain.h"
#include "optimize/explain.h"
#include "optimize/optimize.h"
#include "print/source_map.h"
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
        pipeline_print(ctx, code, print_strict);
    for (uint32_t i = 0; has_option(ctx, OPTION_SOURCE_MAP) && i < function_count(code); i++)
        add_mappings(ctx, compiled, function_at(code, i)->text);
    return compiled;
}

EXPORT(compile) Compiled *compile(Context *ctx) {
    ctx->notes.is_on = has_option(ctx, OPTION_STRIP_WITH);
    Backend backend = has_option(ctx, OPTION_SSR) ? ssr_generate : client_backend;
    return finish(ctx, pipeline_run(ctx, backend, NULL));
}

EXPORT(parse) Node *parse_stage(Context *ctx) {
    ctx->options.flags |= OPTION_SHOW_TREE;
    return parse_template(ctx, NULL);
}

EXPORT(optimize) void optimize_stage(Context *ctx, Node *root) { optimize(ctx, root); }

EXPORT(generate) Compiled *generate_stage(Context *ctx, Node *root) {
    Compiled *compiled = ARENA_NEW(ctx, Compiled);
    compiled->root = root;
    ctx->notes.is_on = has_option(ctx, OPTION_STRIP_WITH);
    compiled->code = generate(ctx, root);
    return finish(ctx, compiled);
}

EXPORT(explain) Explanation *explain(Context *ctx, const Node *node, Node *parent) {
    Explanation *explanation = arena_alloc(ctx, sizeof(Explanation));
    *explanation = explain_static(ctx, node, parent);
    return explanation;
}

EXPORT(explainMemo) List *explain_memo(Context *ctx, const Compiled *compiled) {
    List *explanations = arena_alloc(ctx, sizeof(List));
    *explanations = memo_explain(ctx, &compiled->memo);
    return explanations;
}
