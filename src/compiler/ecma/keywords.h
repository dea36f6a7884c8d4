// The words that mean something to JavaScript.
#pragma once

#include "base/str.h"
#include "generated/keyword_names.h"

Keyword keyword_of(Str name);

// Whether `word` is in one of the KEYWORD_GROUP_ sets given.
bool keyword_is(Keyword word, uint32_t groups);

// `this`, `null`, `true` or `false`, which are neighbours in keyword_names.json.
static inline bool keyword_is_value(Keyword word) {
    return word >= KEYWORD_THIS && word <= KEYWORD_FALSE;
}
