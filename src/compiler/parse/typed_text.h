// In `{{ f<T>(a) }}`, Vue's grammar sees a tag. Under OPTION_TYPESCRIPT it is part of the text.
#pragma once

#include "html/tokenizer.h"

// A TextExtender for interpolations that are valid and have types. Any other is left to Vue's rule.
uint32_t typed_interpolation_end(Context *ctx, Str input, uint32_t start, uint32_t end);

static inline TextExtender text_extender(const Context *ctx) {
    return has_option(ctx, OPTION_TYPESCRIPT) ? typed_interpolation_end : NULL;
}
