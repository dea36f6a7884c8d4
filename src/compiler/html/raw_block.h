// The blocks of a .vue file that are not HTML: custom blocks, and a <template> with another `lang`.
#pragma once

#include "html/tokenizer.h"

bool block_is_raw(const HtmlToken *start_tag);

// Moves to the block's end tag, if it has one. A block may quote whole blocks of its own name, so
// start and end tags are paired while `*pairs_tags`; that is cleared once they do not pair up.
void raw_block_skip(Tokenizer *tokenizer, Str lower_case_tag, bool *pairs_tags);
