#include "code/render_code.h"

#include "base/limits.h"

void function_settle(Context *ctx, Code *function) {
    if (function->record && (!ctx->has_unsound_code || function->record->goal == GOAL_BODY))
        return;
    function->record = ecma_read(ctx, function->text, GOAL_BODY, LIMIT_CODE_DEPTH);
    function->text = function->record->text;
}
