#include "print/program_literals.h"

#include "base/output.h"
#include "ecma/escape.h"

static bool is_octal(Char c) { return c >= '0' && c <= '7'; }

// A line break of any form is a line feed.
static Char read_unit(Str text, uint32_t *at) {
    Char c = text.chars[(*at)++];
    if (c != '\r')
        return c;
    *at += str_at(text, *at) == '\n';
    return '\n';
}

// What a backslash and `c` start.
static int32_t read_escape(Str text, uint32_t *at, Char c, Spelling spelling) {
    if (c == 'x')
        return read_hex_digits(text, at, 2);
    if (c == 'u')
        return read_unicode_escape(text, at);
    if (spelling == SPELLING_TEMPLATE && char_is_digit(c) &&
        (c != '0' || char_is_digit(str_at(text, *at))))
        return NO_CODE_POINT;
    if (is_octal(c)) {
        int32_t value = c - '0';
        for (int digits = 1; digits < 3 && value < 040 && is_octal(str_at(text, *at)); digits++)
            value = 8 * value + text.chars[(*at)++] - '0';
        return value;
    }
    for (int32_t control = '\b'; control <= '\r'; control++)
        if (c == "btnvfr"[control - '\b'])
            return control;
    return c;
}

Str literal_string(Context *ctx, Str text, Spelling spelling) {
    Mark mark = output_mark(ctx);
    bool is_valid = true;
    for (uint32_t at = 0; at < text.length;) {
        int32_t c = read_unit(text, &at);
        if (c == '\\' && spelling != SPELLING_RAW) {
            Char next = read_unit(text, &at);
            if (char_is_line_break(next))
                continue;
            c = read_escape(text, &at, next, spelling);
            is_valid &= c != NO_CODE_POINT;
        }
        if (c > 0xFFFF) {
            put_char(ctx, (Char)(0xD7C0 + (c >> 10)));
            c = 0xDC00 | (c & 0x3FF);
        }
        put_char(ctx, (Char)c);
    }
    Str value = output_cut(ctx, mark);
    return is_valid ? value : NO_STR;
}

Str literal_number(Context *ctx, Str text) {
    Mark mark = output_mark(ctx);
    bool is_legacy_octal = text.chars[0] == '0';
    for (uint32_t i = 0; i < text.length; i++)
        is_legacy_octal &= is_octal(text.chars[i]);
    if (is_legacy_octal)
        put_ascii(ctx, "0o");
    for (uint32_t i = 0; i < text.length; i++)
        if (text.chars[i] != '_' && text.chars[i] != 'n')
            put_char(ctx, text.chars[i]);
    return output_cut(ctx, mark);
}
