// The text of findings.
#pragma once

#include "base/diagnostics.h"

// The finding's stable code, a space, and its message. The prod build leaves the code empty.
const char *message_format(DiagnosticCode code);
