#include "print/assets.h"

#include "base/map.h"
#include "ecma/skim.h"

// The names that @vitejs/plugin-vue2 gives them.
static void put_variable(Context *ctx, const Asset *asset) {
    PUT(ctx, "__$_asset_");
    put_number(ctx, asset->number - 1);
    PUT(ctx, "__");
}

void rewrite_require(Rewrite *rewrite, const Term *name, Map *assets) {
    Str body = rewrite->body;
    Skimmer argument = {.code = body, .end = name->end + 1};
    if (str_at(body, name->end) != '(' || !str_contains(STR("\"'"), str_at(body, argument.end)))
        return;
    skim_next(&argument);
    if (str_at(body, argument.end) != ')' || argument.end - argument.start == 2)
        return;
    Str request = str_slice(body, argument.start, argument.end);
    Asset *asset = map_get_or_add(rewrite->ctx, assets, request, sizeof(Asset));
    if (!asset->number)
        asset->number = assets->entries.count;
    rewrite_before_name(rewrite, name);
    put_variable(rewrite->ctx, asset);
    rewrite->copied = argument.end + 1;
}

void put_asset_imports(Context *ctx, const Map *assets) {
    for (uint32_t i = 0; i < assets->entries.count; i++) {
        const Asset *asset = assets->entries.items[i];
        PUT(ctx, "import ");
        put_variable(ctx, asset);
        PUT(ctx, " from ");
        put_str(ctx, asset->request);
        put_char(ctx, '\n');
    }
}
