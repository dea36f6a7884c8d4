#include "ssr/concatenation.h"

#include "base/text.h"
#include "html/entities.h"

bool concat_end(Concatenation *c) {
    if (c->is_in_literal)
        put_char(c->ctx, '"');
    c->is_in_literal = false;
    return c->has_operand;
}

void concat_enter_code(Concatenation *c) {
    if (concat_end(c))
        put_char(c->ctx, '+');
    c->has_operand = true;
}

void concat_enter_literal(Concatenation *c) {
    if (c->is_in_literal)
        return;
    concat_enter_code(c);
    put_char(c->ctx, '"');
    c->is_in_literal = true;
}

void concat_html(Concatenation *c, Str html) {
    if (!html.length)
        return;
    concat_enter_literal(c);
    put_json_escaped(c->ctx, html);
}

static inline void concat_escaped(Concatenation *c, Str text, Hits (*needs_escape)(Lanes)) {
    for (uint32_t from = 0;;) {
        uint32_t stop = simd_find(text, from, needs_escape);
        concat_html(c, str_slice(text, from, stop));
        if (stop == text.length)
            return;
        Char unit = text.chars[stop];
        concat_enter_literal(c);
        put_ascii(c->ctx, unit == '"'   ? "&quot;"
                          : unit == '&' ? "&amp;"
                          : unit == '<' ? "&lt;"
                                        : "&gt;");
        from = stop + 1;
    }
}

static Hits is_quote(Lanes c) { return c == '"'; }
static Hits is_markup(Lanes c) { return (c == '"') | (c == '&') | (c == '<') | (c == '>'); }

// An `&` that starts no reference stays as it is, as in Vue's code.
void concat_attribute_text(Concatenation *c, Str text) {
    uint32_t copied = 0;
    for (uint32_t at = 0; (at = str_find_char(text, at, '&')) < text.length; at++) {
        if (!reference_read_in_attribute(str_from(text, at)).length)
            continue;
        concat_escaped(c, str_slice(text, copied, at), is_quote);
        concat_html(c, STR("&amp;"));
        copied = at + 1;
    }
    concat_escaped(c, str_from(text, copied), is_quote);
}

void concat_text(Concatenation *c, Str text) { concat_escaped(c, text, is_markup); }
