#include "ecma/escape.h"

#include "base/arena.h"
#include "base/host.h"

enum { LAST_CODE_POINT = 0x10FFFF, ZERO_WIDTH_NON_JOINER = 0x200C, ZERO_WIDTH_JOINER = 0x200D };

int32_t read_code_point(Str text, uint32_t *at) {
    Char first = str_at(text, (*at)++);
    Char second = str_at(text, *at);
    if ((first & 0xFC00) != 0xD800 || (second & 0xFC00) != 0xDC00)
        return first;
    ++*at;
    return 0x10000 + ((first & 0x3FF) << 10) + (second & 0x3FF);
}

int32_t read_hex_digits(Str text, uint32_t *at, uint32_t count) {
    int32_t value = 0;
    for (uint32_t i = 0; i < count; i++) {
        int digit = char_hex_value(str_at(text, *at + i));
        value = value * 16 + digit;
        if (digit < 0 || value > LAST_CODE_POINT)
            return NO_CODE_POINT;
    }
    *at += count;
    return value;
}

int32_t read_unicode_escape(Str text, uint32_t *at) {
    if (str_at(text, *at) != '{')
        return read_hex_digits(text, at, 4);
    uint32_t digits = *at + 1;
    uint32_t end = digits;
    while (char_hex_value(str_at(text, end)) >= 0)
        end++;
    if (end == digits || str_at(text, end) != '}')
        return NO_CODE_POINT;
    *at = end + 1;
    return read_hex_digits(text, &digits, end - digits);
}

static bool is_name_character(int32_t c, bool is_first) {
    if (c < 0x80)
        return c == '$' || (char_is_word((Char)c) && !(is_first && char_is_digit((Char)c)));
    if (c == ZERO_WIDTH_NON_JOINER || c == ZERO_WIDTH_JOINER)
        return !is_first;
    return host_is_identifier((uint32_t)c, is_first);
}

int32_t read_name_character(Str text, uint32_t *at, bool is_first) {
    uint32_t end = *at;
    int32_t c = read_code_point(text, &end);
    if (c == '\\' && str_at(text, end++) == 'u')
        c = read_unicode_escape(text, &end);
    if (!is_name_character(c, is_first))
        return NO_CODE_POINT;
    *at = end;
    return c;
}

Str decode_name(Context *ctx, Str spelling) {
    Char *chars = arena_alloc(ctx, spelling.length * sizeof(Char));
    uint32_t length = 0;
    for (uint32_t at = 0; at < spelling.length;) {
        int32_t c = spelling.chars[at++];
        if (c == '\\') {
            at++;
            c = read_unicode_escape(spelling, &at);
        }
        if (c > 0xFFFF) {
            chars[length++] = (Char)(0xD7C0 + (c >> 10));
            c = 0xDC00 | (c & 0x3FF);
        }
        chars[length++] = (Char)c;
    }
    return (Str){chars, length};
}
