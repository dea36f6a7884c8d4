#include "print/template_module.h"

#include "base/output.h"
#include "print/assets.h"
#include "print/printers.h"

// Appends all of a function that follows its name.
static bool put_function(Context *ctx, Code body, Map *assets) {
    put_ascii(ctx, has_option(ctx, OPTION_FUNCTIONAL) ? "(_c,_vm){" : "(){");
    bool is_valid =
        print_strict_with_imports(ctx, body, has_option(ctx, OPTION_IMPORT_ASSETS) ? assets : NULL);
    PUT(ctx, "\n}");
    return is_valid;
}

Str template_module(Context *ctx, const RenderCode *code) {
    Map assets = {0};
    Mark mark = output_mark(ctx);
    PUT(ctx, "var render = function render");
    bool is_valid = put_function(ctx, code->render, &assets);
    PUT(ctx, "\nvar staticRenderFns = [");
    for (uint32_t i = 0; is_valid && i < code->static_functions.count; i++) {
        if (i)
            put_char(ctx, ',');
        PUT(ctx, "function ");
        is_valid = put_function(ctx, *(const Code *)code->static_functions.items[i], &assets);
    }
    PUT(ctx, "]\n");
    Str module = output_cut(ctx, mark);
    if (assets.entries.count) {
        put_asset_imports(ctx, &assets);
        put_traced(ctx, module);
        module = output_cut(ctx, mark);
    }
    return is_valid ? module : NO_STR;
}
