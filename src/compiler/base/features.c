#include "base/features.h"

bool takes_short_cuts(void) { return true; }

uint32_t possible_options(void) { return UINT32_MAX; }
