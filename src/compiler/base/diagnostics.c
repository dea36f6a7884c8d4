#include "base/diagnostics.h"

#include "base/arena.h"
#include "base/host.h"
#include "base/limits.h"
#include "base/list.h"
#include "base/messages.h"

static Diagnostic *record(Context *ctx, Severity severity, DiagnosticCode code, Place place) {
    Diagnostic *diagnostic = ARENA_NEW(ctx, Diagnostic);
    diagnostic->code = code;
    diagnostic->severity = severity;
    diagnostic->place = place;
    diagnostic->format = message_format(code);
    list_push(ctx, &ctx->diagnostics, diagnostic);
    return diagnostic;
}

// Past the limit, one finding says so, and only graver ones follow. So the limit neither fails a
// template that has only tips, nor hides the error of one that has more.
static bool has_room(Context *ctx, Severity severity) {
    if (ctx->diagnostics.count < LIMIT_DIAGNOSTICS)
        return true;
    const Diagnostic *last = list_last(&ctx->diagnostics);
    if (ctx->diagnostics.count == LIMIT_DIAGNOSTICS) {
        bool is_among_errors = severity >= SEVERITY_ERROR && last->severity >= SEVERITY_ERROR;
        last = record(ctx, is_among_errors ? SEVERITY_ERROR : SEVERITY_TIP,
                      DIAGNOSTIC_LIMIT_DIAGNOSTICS, NOWHERE);
    }
    return severity > last->severity;
}

__attribute__((cold, noinline)) Diagnostic *
report(Context *ctx, Severity severity, DiagnosticCode code, Place place, Str first, Str second) {
    if (!reports_findings() || !has_room(ctx, severity))
        return NULL;
    Diagnostic *diagnostic = record(ctx, severity, code, place);
    diagnostic->details[0] = first;
    diagnostic->details[1] = second;
    return diagnostic;
}

__attribute__((cold, noinline)) void report_error(Context *ctx, DiagnosticCode code,
                                                  const Place *place, Str detail) {
    report(ctx, SEVERITY_ERROR, code, *place, detail, NO_STR);
}

__attribute__((cold, noinline)) void report_tip(Context *ctx, DiagnosticCode code,
                                                const Place *place, Str detail) {
    report(ctx, SEVERITY_TIP, code, *place, detail, NO_STR);
}

__attribute__((cold, noinline)) void abandon(Context *ctx, DiagnosticCode code, Place place) {
    record(ctx, SEVERITY_FATAL, code, place);
    host_unwind(ctx);
}
