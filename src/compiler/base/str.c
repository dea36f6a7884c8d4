#include "base/str.h"

#include "base/simd.h"

bool char_is_wide_space(Char c) {
    return c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == LINE_SEPARATOR ||
           c == PARAGRAPH_SEPARATOR || c == 0x202F || c == 0x205F || c == 0x3000 || c == 0xFEFF;
}

OUT_OF_LINE bool chars_equal(const Char *a, const Char *b, uint32_t length) {
    for (uint32_t i = 0; i < length; i += BLOCK_UNITS) {
        UnitBlock x = block_load(a + i);
        UnitBlock y = block_load(b + i);
        if (~block_bits(x.low == y.low, x.high == y.high) & block_mask(length - i))
            return false;
    }
    return true;
}

bool str_has_prefix(Str s, const char *prefix) {
    for (uint32_t i = 0; prefix[i]; i++)
        if (str_at(s, i) != prefix[i])
            return false;
    return true;
}

bool str_has_prefix_any_case(Str s, const char *prefix) {
    for (uint32_t i = 0; prefix[i]; i++) {
        Char c = str_at(s, i);
        if ((char_is_upper(c) ? c | 0x20 : c) != prefix[i])
            return false;
    }
    return true;
}

uint32_t str_skip_any_spaces(Str s, uint32_t from) {
    sanitizer_check_end(s);
    while (from < s.length) {
        Bytes bytes = block_bytes(block_load(s.chars + from));
        uint32_t others =
            ~bytes_bits((Bytes)((bytes == ' ') | ((Bytes)(bytes - '\t') <= '\r' - '\t')));
        from += (uint32_t)__builtin_ctz(others);
        if (from < s.length && !char_is_space(s.chars[from]))
            return from;
        from++;
    }
    return s.length;
}

OUT_OF_LINE Str str_trim_any(Str s) {
    while (s.length && char_is_space(s.chars[s.length - 1]))
        s.length--;
    return s.length ? str_from(s, str_skip_spaces(s, 0)) : s;
}

static uint32_t stride_equal_bits(const Char *at, Char wanted) {
    UnitBlock first = block_load(at);
    UnitBlock second = block_load_next(at);
    return block_bits(first.low == wanted, first.high == wanted) |
           block_bits(second.low == wanted, second.high == wanted) << BLOCK_UNITS;
}

OUT_OF_LINE uint32_t str_find_char(Str s, uint32_t from, Char wanted) {
    sanitizer_check_end(s);
    for (; from < s.length; from += STRIDE_UNITS) {
        uint32_t bits = stride_equal_bits(s.chars + from, wanted);
        if (bits & stride_mask(s.length - from))
            return from + (uint32_t)__builtin_ctz(bits);
    }
    return s.length;
}

bool str_contains(Str s, Char wanted) { return str_find_char(s, 0, wanted) < s.length; }

OUT_OF_LINE uint32_t str_find(Str s, uint32_t from, Str wanted) {
    if (!wanted.length)
        return from < s.length ? from : s.length;
    for (;; from++) {
        from = str_find_char(s, from, wanted.chars[0]);
        if (from == s.length || str_starts_with(str_from(s, from), wanted))
            return from;
    }
}

uint32_t str_after_last(Str s, Char wanted) {
    uint32_t end = s.length;
    while (end && s.chars[end - 1] != wanted)
        end--;
    return end;
}

bool str_has_line_break(Str s) {
    for (uint32_t i = 0; i < s.length; i++)
        if (char_is_line_break(s.chars[i]))
            return true;
    return false;
}
