// Vue's warnings show no codes, and one text packs better than a table of them.
#include "base/messages.h"

#include "base/features.h"

#define X(name, code, message) " " message "\0"
static const char FORMATS[] = DIAGNOSTIC_CODES(X);
#undef X

bool reports_findings(void) { return true; }

const char *message_format(DiagnosticCode code) {
    const char *format = FORMATS;
    for (uint32_t skipped = 0; skipped < code; format++)
        skipped += !*format;
    return format;
}
