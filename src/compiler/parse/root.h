// The rule that a template has one root element, or one v-if chain of them.
#pragma once

#include "ast/node.h"
#include "base/diagnostics.h"
#include "html/tokenizer.h"

typedef struct {
    Context *ctx;
    Str markup;
    Node *element;          // the root so far
    bool has_error;         // only the first breach is reported
    Diagnostic *broken_tag; // the tip about a broken tag outside the root, if that came last
} Root;

// Call when an element opens while there is no root yet.
void root_set(Root *root, Node *element);

// Call when an element other than the root closes at the top level.
void root_add_sibling(Root *root, Node *element);

// Call for text at the top level.
void root_add_text(Root *root, const HtmlToken *token);
