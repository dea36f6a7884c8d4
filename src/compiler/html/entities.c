#include "html/entities.h"

#include "generated/windows_1252_table.h"

enum { LAST_CODE_POINT = 0x10FFFF, REPLACEMENT_CHARACTER = 0xFFFD };

static Reference numbered(uint32_t length, uint32_t code) {
    if (code == 0 || code > LAST_CODE_POINT || (code >= 0xD800 && code <= 0xDFFF))
        code = REPLACEMENT_CHARACTER;
    if (code > 0xFFFF)
        return (Reference){length, {(Char)(0xD7C0 + (code >> 10)), 0xDC00 | (code & 0x3FF)}};
    // HTML reads the C1 controls as the characters that Windows put there.
    return (Reference){length, {code >= 128 && code < 160 ? WINDOWS_1252[code - 128] : (Char)code}};
}

static Reference read_numeric(Str text) {
    int base = (str_at(text, 2) | 0x20) == 'x' ? 16 : 10;
    uint32_t first = base == 16 ? 3 : 2;
    uint32_t end = first;
    uint32_t code = 0;
    for (int digit; (digit = char_hex_value(str_at(text, end))) >= 0 && digit < base; end++)
        if (code <= LAST_CODE_POINT)
            code = code * (uint32_t)base + (uint32_t)digit;
    if (end == first)
        return (Reference){0};
    return numbered(end + (str_at(text, end) == ';'), code);
}

Reference reference_read(Str text) {
    Char next = str_at(text, 1);
    if (next == '#')
        return read_numeric(text);
    return char_is_letter(next) ? reference_read_named(text) : (Reference){0};
}
