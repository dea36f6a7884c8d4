// JavaScript's ways of rewriting a string. A function that returns a Str returns its argument when
// nothing changes.
#pragma once

#include "base/context.h"

// `toLowerCase()`.
Str text_lower_case(Context *ctx, Str text);

// `a-b` to `aB`, and back, as Vue does it.
Str text_camelize(Context *ctx, Str text);
Str text_hyphenate(Context *ctx, Str text);

// With a capital for a first letter from a to z.
Str text_capitalize(Context *ctx, Str text);

// The text in `JSON.stringify`'s escapes, without the quotes.
void put_json_escaped(Context *ctx, Str text);

// `JSON.stringify(text)`.
void put_json(Context *ctx, Str text);
Str text_json(Context *ctx, Str text);

// A name as a string literal, with no more escapes than JavaScript needs.
void put_quoted(Context *ctx, Str name);

// The text with U+2028 and U+2029 as escapes, which engines before ES2019 need in strings.
void put_without_separators(Context *ctx, Str text);

// `prefix` followed by `text`, followed by `suffix`. The two are ASCII.
Str text_wrap(Context *ctx, const char *prefix, Str text, const char *suffix);
