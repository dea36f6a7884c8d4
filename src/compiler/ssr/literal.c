#include "ssr/literal.h"

#include "base/output.h"

static Hits is_quote_or_backslash(Lanes c) { return (c == '"') | (c == '\'') | (c == '\\'); }

bool literal_is_string(Str code) {
    Char quote = str_at(code, 0);
    if (quote != '"' && quote != '\'')
        return false;
    for (uint32_t at = 1; (at = simd_find(code, at, is_quote_or_backslash)) < code.length; at++) {
        if (code.chars[at] == quote)
            return at == code.length - 1;
        if (code.chars[at] == '\\' && char_is_line_break(str_at(code, ++at)))
            return false;
    }
    return false;
}

// The unit that the escape at the start of `text` stands for, or -1.
static int32_t escaped_unit(Str text) {
    static const char LETTERS[] = "\"\\/bfnrt";
    static const char UNITS[] = "\"\\/\b\f\n\r\t";
    for (size_t i = 0; LETTERS[i]; i++)
        if (str_at(text, 1) == LETTERS[i])
            return UNITS[i];
    int32_t unit = str_at(text, 1) == 'u' ? 0 : -1;
    for (uint32_t i = 2; i < 6 && unit >= 0; i++) {
        int digit = char_hex_value(str_at(text, i));
        unit = digit < 0 ? -1 : unit * 16 + digit;
    }
    return unit;
}

static Hits is_special(Lanes c) { return (c < ' ') | (c == '"') | (c == '\\'); }

Str literal_value(Context *ctx, Str literal) {
    Str text = str_slice(literal, 1, literal.length - 1);
    if (simd_find(text, 0, is_special) == text.length)
        return text;
    Mark mark = output_mark(ctx);
    uint32_t at = 0;
    while (at < text.length) {
        Char c = text.chars[at];
        int32_t unit = c == '\\' ? escaped_unit(str_from(text, at)) : c;
        if (unit < 0 || c < ' ' || c == '"')
            break;
        put_char(ctx, (Char)unit);
        at += c != '\\' ? 1 : text.chars[at + 1] == 'u' ? 6 : 2;
    }
    Str value = output_cut(ctx, mark);
    return at < text.length ? NO_STR : value;
}
