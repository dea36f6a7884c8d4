// An element's start tag, as part of a string.
#pragma once

#include "ast/node.h"
#include "ssr/concatenation.h"

// Applies the element's v-model first.
void concat_open_tag(Concatenation *c, Node *element);
