// What a build can do. The lean build links other answers, and so loses the code behind them.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Some stages take a fast path for the commonest input. It never changes a result.
bool takes_fast_paths(void);

// The OptionFlags that can be set.
uint32_t possible_options(void);
