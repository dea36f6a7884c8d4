// The statements that a listener's modifiers put before its code.
#pragma once

#include "ast/node.h"

void write_modifier_guards(Context *ctx, const Modifiers *modifiers);
