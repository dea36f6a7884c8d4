#include "print/template_module.h"

#include "base/output.h"
#include "print/strip_with.h"

// Appends all of a function that follows its name.
static bool put_function(Context *ctx, Str body) {
    put_ascii(ctx, has_option(ctx, OPTION_FUNCTIONAL) ? "(_c,_vm){" : "(){");
    bool is_valid = put_without_with(ctx, body, NAMES_ON_INSTANCE);
    PUT(ctx, "\n}");
    return is_valid;
}

Str template_module(Context *ctx, const RenderCode *code) {
    Mark mark = output_mark(ctx);
    PUT(ctx, "var render = function render");
    bool is_valid = put_function(ctx, code->render);
    PUT(ctx, "\nvar staticRenderFns = [");
    for (uint32_t i = 0; is_valid && i < code->static_functions.count; i++) {
        if (i)
            put_char(ctx, ',');
        PUT(ctx, "function ");
        is_valid = put_function(ctx, *(const Str *)code->static_functions.items[i]);
    }
    PUT(ctx, "]\n");
    Str module = output_cut(ctx, mark);
    return is_valid ? module : NO_STR;
}
