// Only a passed limit is reported. The linker drops the code that looks for anything else.
#include "base/messages.h"

#include "base/features.h"

bool reports_findings(void) { return false; }

const char *message_format(DiagnosticCode code) {
#define X(name, id, message)                                                                       \
    if (DIAGNOSTIC_##name >= DIAGNOSTIC_LIMIT_INPUT && code == DIAGNOSTIC_##name)                  \
        return " " message;
    DIAGNOSTIC_CODES(X)
#undef X
    return " ";
}
