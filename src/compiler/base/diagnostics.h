// Errors and tips.
#pragma once

#include "base/context.h"
#include "base/diagnostic_codes.h"
#include "base/range.h"

typedef enum {
#define X(name, code, message) DIAGNOSTIC_##name,
    DIAGNOSTIC_CODES(X)
#undef X
} DiagnosticCode;

// A template that builds with the reference must build here, so a finding of our own is a tip as
// long as the generated code parses. `check_finish` settles the two middle grades.
typedef enum {
    SEVERITY_TIP,
    SEVERITY_SUSPECT, // an error if the code does not parse and nothing else explains why
    SEVERITY_LIKELY,  // an error if the code does not parse
    SEVERITY_ERROR,
    SEVERITY_FATAL, // an error even in production mode
} Severity;

typedef struct {
    DiagnosticCode code;
    Severity severity;
    Place place;
    const char *format; // the code, a space, and the message; the host fills in the details
    Str details[2];
} Diagnostic;

// Records a finding, and returns it; past LIMIT_DIAGNOSTICS, that may be NULL.
Diagnostic *report(Context *ctx, Severity severity, DiagnosticCode code, Place place, Str first,
                   Str second);

// The same, for the many messages with one detail or none.
void report_error(Context *ctx, DiagnosticCode code, const Place *place, Str detail);
void report_tip(Context *ctx, DiagnosticCode code, const Place *place, Str detail);

// Records that a limit was passed, and ends the compile.
_Noreturn void abandon(Context *ctx, DiagnosticCode code, Place place);
