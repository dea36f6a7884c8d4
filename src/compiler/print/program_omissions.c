#include "print/program_omissions.h"

#include "base/diagnostics.h"
#include "base/host.h"
#include "base/text.h"

// What the evaluator leaves out, if the term is such.
static const char *omission_in(const Position *at, Str spelling) {
    const Term *term = at->term;
    switch (term->kind) {
    case TERM_CLASS:
        return "a class";
    case TERM_SUPER:
    case TERM_IMPORT:
    case TERM_NEW_TARGET:
        return "a keyword";
    case TERM_NAME:
        return term->detail == USE_CALL && STR_IS(spelling, "eval") ? "a keyword" : NULL;
    case TERM_FOR_OF:
        return term->flags & TERM_IS_ASYNC ? "for await" : NULL;
    case TERM_VARIABLES:
        return is_loop_target(at) && term[-1].operands > 1 ? "a first value in for-in" : NULL;
    case TERM_BODY:
        return term->flags & TERM_IS_STRICT ? "strict mode" : NULL;
    case TERM_FUNCTION:
        if (term->flags & TERM_IS_DECLARATION && at->parent->term->kind != TERM_BODY)
            return "a function declared in a block";
        return term->flags & TERM_IS_GENERATOR ? "a generator" : NULL;
    default:
        return NULL;
    }
}

_Noreturn static void refuse(Context *ctx, Str code, const char *omission) {
    uint32_t start = str_find(ctx->source, 0, code);
    Range range = range_of(start, start + code.length);
    Diagnostic *finding = report(ctx, SEVERITY_FATAL, DIAGNOSTIC_INVALID_CODE,
                                 place_at(start < ctx->source.length ? range : NO_RANGE), code,
                                 text_wrap(ctx, omission, NO_STR, ""));
    // Only this build has the finding, so it is not in the table that all of them carry.
    if (finding)
        finding->format = " \"%1\" uses %2, which runtime/csp leaves out. Move it into a method.";
    host_unwind(ctx);
}

void refuse_omissions(Context *ctx, const Record *record, const Position *all) {
    // From the root down, so that a class is named rather than its parts.
    for (uint32_t i = record->count; i--;) {
        const Position *at = &all[i];
        Str code = str_slice(record->text, at->term->start, at->term->end);
        const char *omission = omission_in(at, code);
        if (omission)
            refuse(ctx, code, omission);
    }
}
