// Turns tokens into a well-nested stream: every start tag that is not self-closing is followed by
// exactly one end tag, supplied if need be, and stray end tags become HTML_IGNORED.
#pragma once

#include "html/tokenizer.h"

typedef enum {
    NESTING_TEMPLATE,
    // A .vue file: no tag is void or closes another, a block that is not HTML is skipped, and an
    // unclosed block runs to the end.
    NESTING_BLOCKS,
} NestingRules;

typedef void (*HtmlConsumer)(void *state, const HtmlToken *token);

// The consumer may change these from one token to the next.
typedef struct {
    TextExtender extend_text; // or NULL
    bool drops_edge_blanks;   // blank text at the start or end of an element need make no token
} TextRules;

// `markup` is a slice of `ctx->source`. Reports missing end tags, and markup left over at the end.
void html_read(Context *ctx, Str markup, NestingRules rules, const TextRules *text_rules,
               HtmlConsumer consume, void *state);
