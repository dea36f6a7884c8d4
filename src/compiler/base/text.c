#include "base/text.h"

#include "base/arena.h"
#include "base/host.h"
#include "base/output.h"

static Hits may_change_case(Lanes c) { return lanes_between(c, 'A', 'Z') | (c > 0x7F); }

OUT_OF_LINE Str text_lower_case(Context *ctx, Str text) {
    if (!simd_any(text, may_change_case))
        return text;
    Char *chars = arena_alloc(ctx, 2 * sizeof(Char) * text.length);
    if (simd_any(text, lanes_beyond_ascii))
        return (Str){chars, host_lower_case(text.chars, text.length, chars)};
    for (uint32_t i = 0; i < text.length; i++)
        chars[i] = char_is_upper(text.chars[i]) ? text.chars[i] | 0x20 : text.chars[i];
    return (Str){chars, text.length};
}

Str text_camelize(Context *ctx, Str text) {
    if (!str_contains(text, '-'))
        return text;
    Mark mark = output_mark(ctx);
    for (uint32_t i = 0; i < text.length; i++) {
        Char c = text.chars[i];
        if (c == '-' && char_is_word(str_at(text, i + 1))) {
            c = text.chars[++i];
            if (char_is_letter(c))
                c &= (Char)~0x20;
        }
        put_char(ctx, c);
    }
    return output_cut(ctx, mark);
}

Str text_hyphenate(Context *ctx, Str text) {
    Mark mark = output_mark(ctx);
    for (uint32_t i = 0; i < text.length; i++) {
        if (char_is_upper(text.chars[i]) && char_is_word(str_at(text, i - 1)))
            put_char(ctx, '-');
        put_char(ctx, text.chars[i]);
    }
    return text_lower_case(ctx, output_cut(ctx, mark));
}

static void put_unicode_escape(Context *ctx, Char c) {
    PUT(ctx, "\\u");
    for (int shift = 12; shift >= 0; shift -= 4)
        put_char(ctx, (Char) "0123456789abcdef"[c >> shift & 0xF]);
}

static void put_escape(Context *ctx, Char c) {
    bool has_letter = c >= '\b' && c <= '\r' && c != '\v';
    if (!has_letter && c != '"' && c != '\\') {
        put_unicode_escape(ctx, c);
        return;
    }
    put_char(ctx, '\\');
    put_char(ctx, has_letter ? (Char) "btn.fr"[c - '\b'] : c);
}

static Hits may_need_json_escape(Lanes c) {
    return (c < ' ') | (c == '"') | (c == '\\') | lanes_between(c, 0xD800, 0xDFFF);
}

// The index of the next unit that JSON escapes: of the surrogates, only those without a partner.
static uint32_t next_json_escape(Str text, uint32_t from) {
    for (;; from += 2) {
        from = simd_find(text, from, may_need_json_escape);
        if ((str_at(text, from) & 0xFC00) != 0xD800 || (str_at(text, from + 1) & 0xFC00) != 0xDC00)
            return from;
    }
}

// Appends the text, escaping each unit that `next` finds.
static inline void put_escaped(Context *ctx, Str text, uint32_t (*next)(Str, uint32_t)) {
    for (uint32_t from = 0;;) {
        uint32_t stop = next(text, from);
        put_str(ctx, str_slice(text, from, stop));
        if (stop == text.length)
            return;
        put_escape(ctx, text.chars[stop]);
        from = stop + 1;
    }
}

OUT_OF_LINE void put_json_escaped(Context *ctx, Str text) {
    put_escaped(ctx, text, next_json_escape);
}

// Either needs an escape in JSON or in a string literal, or is beyond ASCII.
static Bytes is_unusual_in_quotes(Bytes c) {
    return (Bytes)(((Bytes)(c - ' ') > '~' - ' ') | (c == '"') | (c == '\\'));
}

OUT_OF_LINE void put_json(Context *ctx, Str text) {
    if (takes_fast_paths() && put_quoted_unless(ctx, text, is_unusual_in_quotes))
        return;
    put_char(ctx, '"');
    put_json_escaped(ctx, text);
    put_char(ctx, '"');
}

// Most attribute values already stand in the source as their own JSON.
static bool is_quoted_in_source(const Context *ctx, Str text) {
    if (!str_is_within(text, ctx->source))
        return false;
    uint32_t start = (uint32_t)(text.chars - ctx->source.chars);
    return str_at(ctx->source, start - 1) == '"' && str_at(ctx->source, start + text.length) == '"';
}

OUT_OF_LINE Str text_json(Context *ctx, Str text) {
    if (takes_fast_paths() && is_quoted_in_source(ctx, text) &&
        !simd_any(text, may_need_json_escape))
        return (Str){text.chars - 1, text.length + 2};
    Mark mark = output_mark(ctx);
    put_json(ctx, text);
    return output_cut(ctx, mark);
}

static Hits ends_string_literal(Lanes c) {
    return (c == '"') | (c == '\\') | (c == '\n') | (c == '\r');
}

static uint32_t next_literal_escape(Str text, uint32_t from) {
    return simd_find(text, from, ends_string_literal);
}

OUT_OF_LINE void put_quoted(Context *ctx, Str name) {
    if (takes_fast_paths() && put_quoted_unless(ctx, name, is_unusual_in_quotes))
        return;
    put_char(ctx, '"');
    put_escaped(ctx, name, next_literal_escape);
    put_char(ctx, '"');
}

void put_without_separators(Context *ctx, Str text) {
    for (uint32_t from = 0;;) {
        uint32_t stop = simd_find(text, from, lanes_separators);
        put_traced(ctx, str_slice(text, from, stop));
        if (stop == text.length)
            return;
        put_unicode_escape(ctx, text.chars[stop]);
        from = stop + 1;
    }
}

Str text_wrap(Context *ctx, const char *prefix, Str text, const char *suffix) {
    Mark mark = output_mark(ctx);
    put_ascii(ctx, prefix);
    put_traced(ctx, text);
    put_ascii(ctx, suffix);
    return output_cut(ctx, mark);
}

Str text_capitalize(Context *ctx, Str text) {
    if (!char_is_letter(str_at(text, 0)))
        return text;
    Mark mark = output_mark(ctx);
    put_char(ctx, text.chars[0] & (Char)~0x20);
    put_str(ctx, str_from(text, 1));
    return output_cut(ctx, mark);
}
