// What a build can do. The builds for pages link other answers, and so lose the code behind them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Some stages take a fast path for the commonest input. It never changes a result.
bool takes_fast_paths(void);

// The OptionFlags that can be set.
uint32_t possible_options(void);

// Whether mistakes in a template are looked for. Limits always are. Each messages.c answers.
bool reports_findings(void);
