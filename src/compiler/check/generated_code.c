// A finding of our own is an error only if the generated code does not parse. Broken pieces can
// join into valid code, as `a) || (b` does in a v-if, so for those the whole function is read.
#include "base/diagnostics.h"
#include "base/text.h"
#include "base/trace.h"
#include "check/check.h"

// Makes errors of the findings of one grade. Returns whether there is any error now.
static bool raise_to_errors(Context *ctx, Severity grade) {
    bool has_error = false;
    for (uint32_t i = 0; i < ctx->diagnostics.count; i++) {
        Diagnostic *finding = ctx->diagnostics.items[i];
        if (finding->severity == grade)
            finding->severity = SEVERITY_ERROR;
        has_error |= finding->severity >= SEVERITY_ERROR;
    }
    return has_error;
}

static void grade_findings(Context *ctx, RenderCode *code) {
    const Record *broken = NULL;
    for (uint32_t i = 0; !broken && i < function_count(code); i++) {
        Code *function = function_at(code, i);
        function_settle(ctx, function);
        broken = function->record->problem ? function->record : NULL;
    }
    if (!broken || raise_to_errors(ctx, SEVERITY_LIKELY) ||
        raise_to_errors(ctx, SEVERITY_SUSPECT) || broken->is_too_deep)
        return;
    report(ctx, SEVERITY_ERROR, DIAGNOSTIC_INVALID_CODE,
           place_at(trace_origin(ctx, broken->culprit, NO_RANGE)), broken->culprit,
           text_wrap(ctx, broken->problem, NO_STR, ""));
}

void check_finish(Context *ctx, const List *findings, RenderCode *code) {
    for (uint32_t i = 0; i < findings->count; i++) {
        const Diagnostic *held = findings->items[i];
        report(ctx, held->severity, held->code, held->place, held->details[0], held->details[1]);
    }
    if (ctx->has_unsound_code)
        grade_findings(ctx, code);
}
