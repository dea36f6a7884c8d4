#include "memo/memo.h"

#include "base/limits.h"
#include "base/vue_version.h"
#include "memo/rewriter.h"

// What `with(this){return ...}` returns, or NULL if the code is broken or has another form.
static const Term *returned_by(const Record *record) {
    // From the last term: the body, `with`, its end, its block, `return`, and the value.
    enum { BLOCK = -3, RETURN = -4, VALUE = -5 };
    if (record->problem || record->count <= -VALUE)
        return NULL;
    const Term *body = record_root(record);
    bool is_plain = body->operands == 1 && body[BLOCK].operands == 1 &&
                    body[RETURN].kind == TERM_RETURN && body[RETURN].operands;
    return is_plain ? body + VALUE : NULL;
}

void memo_rewrite(Context *ctx, Code *render, MemoReport *report) {
    report->plain = render->text;
    // The helper keeps its records on instances, and needs the slots of Vue 2.6.
    if (has_option(ctx, OPTION_FUNCTIONAL) || !vue_has(ctx, VUE_STABLE_SLOTS)) {
        report->refusal = has_option(ctx, OPTION_FUNCTIONAL) ? REMARK_FUNCTIONAL : REMARK_OLD_VUE;
        return;
    }
    const Record *record = ecma_read(ctx, render->text, GOAL_BODY, LIMIT_CODE_DEPTH);
    const Term *root = returned_by(record);
    if (!root) {
        report->refusal = REMARK_INVALID_CODE;
        return;
    }
    report->plain = record->text;
    Rewriter r = {
        .ctx = ctx, .plain = {record->text, record}, .report = report, .copied = root->start};
    Mark mark = function_start(ctx);
    edit_lent_nodes(&r, root);
    copy_until(&r, root->end);
    *render = function_end(ctx, mark);
}
