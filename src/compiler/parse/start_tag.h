// From a start tag to a bare element.
#pragma once

#include "ast/node.h"
#include "html/tokenizer.h"

// Reports what is wrong with the tag as markup. `parent` may be NULL.
Node *element_from_start_tag(Context *ctx, const HtmlToken *token, Node *parent);

// For a token with `has_unusual_attrs`. `is_raw` is set on and inside v-pre.
void read_unusual_values(Context *ctx, Node *element, bool is_raw);
