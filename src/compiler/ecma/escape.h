// Code points as JavaScript source spells them. Each reader moves `*at` past what it read.
#pragma once

#include "base/context.h"

enum { NO_CODE_POINT = -1 };

// One unit, or a surrogate pair.
int32_t read_code_point(Str text, uint32_t *at);

// Exactly `count` hexadecimal digits. Otherwise NO_CODE_POINT, and `*at` stays.
int32_t read_hex_digits(Str text, uint32_t *at, uint32_t count);

// What follows `\u`: four digits, or digits in braces. Otherwise NO_CODE_POINT.
int32_t read_unicode_escape(Str text, uint32_t *at);

// One character of a name, which may be a `\u` escape. Otherwise NO_CODE_POINT, and `*at` stays.
int32_t read_name_character(Str text, uint32_t *at, bool is_first);

// A valid name with its `\u` escapes decoded.
Str decode_name(Context *ctx, Str spelling);
