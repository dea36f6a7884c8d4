#include "base/features.h"

#include "base/context.h"

bool takes_fast_paths(void) { return true; }

uint32_t possible_options(void) { return ~(uint32_t)OPTION_GUARDS; }
