// No fast paths, and only the options of `Vue.compile`.
#include "base/features.h"

#include "base/context.h"

bool takes_fast_paths(void) { return false; }

uint32_t possible_options(void) {
    return OPTION_COMMENTS | OPTION_CONDENSE | OPTION_DROP_BLANK_TEXT | OPTION_DECODE_NEWLINES |
           OPTION_DECODE_NEWLINES_FOR_HREF | OPTION_NO_OPTIMIZE | OPTION_IN_PAGE | OPTION_FROM_DOM |
           OPTION_MEMO | (reports_findings() ? OPTION_GUARDS : 0);
}
