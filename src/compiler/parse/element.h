// Turns an element's attributes into its fields.
#pragma once

#include "ast/node.h"

// At the start tag: v-for, v-if and v-once, which the children need to know about.
void parse_structure(Context *ctx, Node *element);

// At the end tag: everything else. Returns the element, or the one that a hook put in its place.
Node *parse_element(Context *ctx, Node *element);

// Inside v-pre: every attribute is plain.
void parse_raw_attrs(Context *ctx, Node *element);
