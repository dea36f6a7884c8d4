// `class` and `style`, plain and bound.
#pragma once

#include "ast/node.h"

void parse_class_attrs(Context *ctx, Node *element);
void parse_style_attrs(Context *ctx, Node *element);
