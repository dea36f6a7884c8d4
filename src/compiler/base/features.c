#include "base/features.h"

#include "base/context.h"

bool takes_short_cuts(void) { return true; }

uint32_t possible_options(void) { return ~(uint32_t)OPTION_GUARDS; }
