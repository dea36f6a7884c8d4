// The options of `Vue.compile`. Each build for pages has a `possible_options` that starts from
// them.
#pragma once

#include "base/context.h"

enum {
    PAGE_OPTIONS = OPTION_COMMENTS | OPTION_CONDENSE | OPTION_DROP_BLANK_TEXT |
                   OPTION_DECODE_NEWLINES | OPTION_DECODE_NEWLINES_FOR_HREF | OPTION_NO_OPTIMIZE |
                   OPTION_IN_PAGE | OPTION_FROM_DOM | OPTION_MEMO,
};
