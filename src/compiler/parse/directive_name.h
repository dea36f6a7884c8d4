// The grammar of a directive's name: `v-name:argument.modifier`, and its shorthands.
#pragma once

#include "ast/node.h"

typedef enum {
    DIRECTIVE_NONE, // a plain attribute
    DIRECTIVE_BIND, // `:x` or `v-bind:x`
    DIRECTIVE_ON,   // `@x` or `v-on:x`
    DIRECTIVE_SLOT, // `#x`, `v-slot` or `v-slot:x`
    DIRECTIVE_OTHER,
} DirectiveKind;

DirectiveKind directive_kind_of_long_form(Str name);

static inline DirectiveKind directive_kind(Str name) {
    switch (str_at(name, 0)) {
    case ':':
        return DIRECTIVE_BIND;
    case '@':
        return DIRECTIVE_ON;
    case '#':
        return DIRECTIVE_SLOT;
    case 'v':
        return str_at(name, 1) == '-' ? directive_kind_of_long_form(name) : DIRECTIVE_NONE;
    default:
        return DIRECTIVE_NONE;
    }
}

// Removes the modifiers from `name` and returns them, or NULL if it has none.
Modifiers *directive_take_modifiers(Context *ctx, Str *name);

// What follows the shorthand or the first colon, for the kinds before DIRECTIVE_OTHER.
Str directive_argument(Str name);

// If `argument`, of `attr`, is `[code]`, removes the brackets and returns true.
bool directive_unwrap_dynamic(Context *ctx, const Attr *attr, Str *argument);
