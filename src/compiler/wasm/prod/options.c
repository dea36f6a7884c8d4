#include "wasm/page/options.h"

uint32_t possible_options(void) { return PAGE_OPTIONS; }
