#include "memo/memo.h"

#include "base/trace.h"
#include "base/vue_version.h"
#include "codegen/render_tree.h"
#include "memo/printer.h"

static bool is_expression(const RenderOp *op) {
    return op->kind != RENDER_PARAMETERS &&
           (op->kind != RENDER_MEMBER || op->detail != MEMBER_OPAQUE);
}

// Unsound pieces can join into valid code that is not what codegen meant, as `a) || (b` does. Such
// a function has been parsed, so its terms tell whether each op is still an expression of its own.
static bool fits_tree(const RenderTree *tree, Code function, Code written) {
    if (function.record->goal == GOAL_BUILT)
        return true;
    if (function.record->problem || function.text.chars != written.text.chars)
        return false;
    for (const RenderOp *op = tree->ops; op < tree->ops + tree->count; op++)
        if (is_expression(op) &&
            !code_as_term(code_slice(function, str_slice(function.text, op->start, op->end))))
            return false;
    return true;
}

static RemarkKind refusal_of(Context *ctx, Code *function, Code written) {
    // The helper keeps its records on instances, and needs the slots of Vue 2.6.
    if (has_option(ctx, OPTION_FUNCTIONAL))
        return REMARK_FUNCTIONAL;
    if (!vue_has(ctx, VUE_STABLE_SLOTS))
        return REMARK_OLD_VUE;
    function_settle(ctx, function);
    return fits_tree(&ctx->render_tree, *function, written) ? REMARK_NONE : REMARK_INVALID_CODE;
}

Plan memo_apply(Context *ctx, RenderCode *code, Code written) {
    ctx->render_tree.is_on = false;
    RemarkKind refusal = refusal_of(ctx, &code->render, written);
    Plan plan = plan_reuse(ctx, refusal ? written : code->render, refusal);
    // Without parts the text stays the same, but its nodes have yet to be traced.
    if (plan.part_count || is_tracing(ctx))
        code->render = print_plan(ctx, &plan, written, &code->static_functions);
    return plan;
}
