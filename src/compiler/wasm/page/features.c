// No fast paths.
#include "base/features.h"

bool takes_fast_paths(void) { return false; }
