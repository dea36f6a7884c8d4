// The text and comments inside an element.
#pragma once

#include "ast/node.h"
#include "html/tokenizer.h"

typedef struct {
    bool keeps_spaces; // inside <pre>
    bool is_raw;       // inside v-pre
} TextMode;

// Call before the first text. A third of all nodes are blank, and can mostly be one node.
void content_prepare(Context *ctx);

// Adds the text to `parent`, after white space handling, decoding and interpolation. Returns the
// new node, or NULL if the text was dropped.
Node *content_add_text(Context *ctx, Node *parent, const HtmlToken *token, TextMode mode);

Node *content_add_comment(Context *ctx, Node *parent, Str text, Place place);

// Whether the node is a text or comment of a single space.
bool content_is_space(const Node *node);

// Removes such nodes from the end of the element.
void content_trim_end(Node *element);
