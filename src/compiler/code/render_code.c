#include "code/render_code.h"

#include "base/limits.h"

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
