// The blocks of a .vue file, for the full package and the dev build.
#include "sfc/blocks.h"
#include "base/arena.h"
#include "css/scope.h"
#include "wasm/export.h"

EXPORT(parseComponent) List *parse_component(Context *ctx, Deindent deindent, Padding padding) {
    List *blocks = arena_alloc(ctx, sizeof(List));
    *blocks = sfc_parse(ctx, deindent, padding);
    return blocks;
}

EXPORT(scopeCss) Str *scope_css(Context *ctx, const Str *id) {
    Str *scoped = arena_alloc(ctx, sizeof(Str));
    *scoped = css_scope(ctx, ctx->source, *id);
    return scoped;
}
