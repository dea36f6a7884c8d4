#include "code/render_code.h"

#include "base/limits.h"

Mark function_start(Context *ctx) {
    Mark mark = output_mark(ctx);
    PUT(ctx, "with(this){");
    note_since(ctx, mark, TERM_WITH_START);
    return mark;
}

Code function_end(Context *ctx, Mark mark) {
    put_char(ctx, '}');
    note_since(ctx, output_mark(ctx) - 1, TERM_WITH_END);
    return code_cut(ctx, mark);
}

void function_settle(Context *ctx, Code *function) {
    if (function->record && (!ctx->has_unsound_code || function->record->goal != GOAL_BUILT))
        return;
    function->record = ecma_read(ctx, function->text, GOAL_BODY, LIMIT_CODE_DEPTH);
    function->text = function->record->text;
    // The deepest templates are more than the parser can read at once. A broken piece then stands
    // for the whole.
    if (function->record->is_too_deep && ctx->broken_piece)
        function->record = ctx->broken_piece;
}
