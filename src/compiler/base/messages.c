#include "base/messages.h"

#include "base/features.h"

static const char *const FORMATS[] = {
#define X(name, code, message) code " " message,
    DIAGNOSTIC_CODES(X)
#undef X
};

bool reports_findings(void) { return true; }

const char *message_format(DiagnosticCode code) { return FORMATS[code]; }
