// From a start tag to a bare element.
#pragma once

#include "ast/node.h"
#include "html/tokenizer.h"

// Reports what is wrong with the tag as markup. `parent` may be NULL.
Node *element_from_start_tag(Context *ctx, const HtmlToken *token, Node *parent);

// Pug writes a bare `#top` as `#top="#top"`. Empties each such value that is not valid code.
void drop_mirrored_values(Context *ctx, Node *element);
