#include "base/messages.h"

static const char *const FORMATS[] = {
#define X(name, code, message) code " " message,
    DIAGNOSTIC_CODES(X)
#undef X
};

const char *message_format(DiagnosticCode code) { return FORMATS[code]; }
