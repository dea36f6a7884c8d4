// Strings as JavaScript has them: slices of UTF-16 units, never owned and never terminated.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/features.h"

// For a function whose inlined copies would add 2 KB or more, which a first compile must wait for.
#define OUT_OF_LINE __attribute__((noinline))
// For one that runs for each tag or attribute, where the call alone is half a percent of a compile.
#define IN_LINE __attribute__((always_inline))

typedef uint16_t Char;

// `chars` is NULL for a string that is absent, which is not the same as empty.
typedef struct {
    const Char *chars;
    uint32_t length;
} Str;

// Scans and copies move 32 units at a time, so every string must be followed by readable
// memory. The arena guarantees it for its own; literals carry this padding.
#define STR_PADDING "\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0"
#define STR(literal) ((Str){u"" literal STR_PADDING, sizeof(literal) - 1})
#define NO_STR ((Str){NULL, 0})

enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029 };

bool char_is_wide_space(Char c);

// What `\s` matches and `trim` removes.
static inline bool char_is_space(Char c) {
    if (c <= ' ')
        return c == ' ' || (c >= '\t' && c <= '\r');
    return c >= 0xA0 && char_is_wide_space(c);
}

static inline bool char_is_line_break(Char c) {
    return c == '\n' || c == '\r' || c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR;
}

static inline bool char_is_digit(Char c) { return c >= '0' && c <= '9'; }
static inline bool char_is_upper(Char c) { return c >= 'A' && c <= 'Z'; }
static inline bool char_is_letter(Char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
// What `\w` matches.
static inline bool char_is_word(Char c) {
    return char_is_letter(c) || char_is_digit(c) || c == '_';
}

// The digit's value, or -1.
static inline int char_hex_value(Char c) {
    if (char_is_digit(c))
        return c - '0';
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'f' ? (c | 0x20) - 'a' + 10 : -1;
}

static inline Str str_slice(Str s, uint32_t start, uint32_t end) {
    return (Str){s.chars + start, end - start};
}

static inline Str str_from(Str s, uint32_t start) { return str_slice(s, start, s.length); }

// The unit at `index`, or 0 outside the string.
static inline Char str_at(Str s, uint32_t index) { return index < s.length ? s.chars[index] : 0; }

static inline Char str_last(Str s) { return str_at(s, s.length - 1); }

bool chars_equal(const Char *a, const Char *b, uint32_t length);

static inline bool str_equals(Str a, Str b) {
    return a.length == b.length && chars_equal(a.chars, b.chars, a.length);
}

static inline bool str_starts_with(Str s, Str prefix) {
    return s.length >= prefix.length && chars_equal(s.chars, prefix.chars, prefix.length);
}

// Whether `s` starts with the ASCII text `prefix`.
bool str_has_prefix(Str s, const char *prefix);

// Whether `s` is exactly the ASCII literal.
#define STR_IS(s, literal) ((s).length == sizeof(literal) - 1 && str_has_prefix(s, literal))

// Like `str_has_prefix`, ignoring ASCII case. `prefix` is in lower case.
bool str_has_prefix_any_case(Str s, const char *prefix);

static inline bool char_is_visible_ascii(Char c) { return c > ' ' && c <= '~'; }

Str str_trim_any(Str s);

static inline Str str_trim(Str s) {
    bool is_trim = s.length && char_is_visible_ascii(s.chars[0]) &&
                   char_is_visible_ascii(s.chars[s.length - 1]);
    return takes_fast_paths() && is_trim ? s : str_trim_any(s);
}

uint32_t str_skip_any_spaces(Str s, uint32_t from);

// The index of the first unit at or after `from` that is not white space, or the length.
static inline uint32_t str_skip_spaces(Str s, uint32_t from) {
    return takes_fast_paths() && char_is_visible_ascii(str_at(s, from))
               ? from
               : str_skip_any_spaces(s, from);
}

// Searches return the length of `s` when they find nothing.
uint32_t str_find_char(Str s, uint32_t from, Char wanted);
uint32_t str_find(Str s, uint32_t from, Str wanted);

// The index just after the last `wanted`, or 0.
uint32_t str_after_last(Str s, Char wanted);

bool str_contains(Str s, Char wanted);

bool str_has_line_break(Str s);

// Whether `part` is a slice of `whole`.
static inline bool str_is_within(Str part, Str whole) {
    uintptr_t offset = (uintptr_t)part.chars - (uintptr_t)whole.chars;
    return offset <= whole.length * sizeof(Char);
}
