// The last word on whether the code parses. Parsing all of it would double the cost of a compile,
// so this runs only when some piece was invalid or unusual.
#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/trace.h"
#include "check/check.h"
#include "ecma/parser.h"

static bool parses(Context *ctx, Str function, EcmaResult *result) {
    ecma_parse(ctx, function, ECMA_BODY, LIMIT_CODE_DEPTH, result);
    if (result->is_too_deep)
        abandon(ctx, DIAGNOSTIC_LIMIT_EXPRESSION_DEPTH, NOWHERE);
    return !result->problem;
}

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

void check_generated_code(Context *ctx, const RenderCode *code) {
    if (!ctx->code_in_doubt)
        return;
    EcmaResult result;
    bool is_valid = parses(ctx, code->render, &result);
    for (uint32_t i = 0; is_valid && i < code->static_functions.count; i++)
        is_valid = parses(ctx, *(const Str *)code->static_functions.items[i], &result);
    if (is_valid || raise_to_errors(ctx, SEVERITY_LIKELY) || raise_to_errors(ctx, SEVERITY_SUSPECT))
        return;
    report(ctx, SEVERITY_ERROR, DIAGNOSTIC_INVALID_CODE,
           place_at(trace_origin(ctx, result.culprit, NO_RANGE)), result.culprit,
           text_wrap(ctx, result.problem, NO_STR, ""));
}
