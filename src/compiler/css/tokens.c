#include "css/tokens.h"

static bool is_space(Char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

static uint32_t skip_spaces(Str css, uint32_t at) {
    while (is_space(str_at(css, at)))
        at++;
    return at;
}

// From a backslash. A space may end the digits of a code.
static uint32_t skip_escape(Str css, uint32_t at) {
    enum { MOST_DIGITS = 6 };
    uint32_t first = ++at;
    while (at < first + MOST_DIGITS && char_hex_value(str_at(css, at)) >= 0)
        at++;
    at += at == first ? at < css.length : is_space(str_at(css, at));
    return at + (css.chars[at - 1] == '\r' && str_at(css, at) == '\n');
}

static uint32_t skip_unit(Str css, uint32_t at) {
    return css.chars[at] == '\\' ? skip_escape(css, at) : at + 1;
}

static bool is_in_word(Char c) { return char_is_word(c) || c == '-' || c == '\\' || c >= 0x80; }

static bool is_quote(Char c) { return c == '"' || c == '\''; }

static bool follows_url_function(Str css, uint32_t at) {
    enum { LENGTH = sizeof "url(" - 1 };
    return at >= LENGTH && str_has_prefix_any_case(str_from(css, at - LENGTH), "url(") &&
           !is_in_word(str_at(css, at - LENGTH - 1));
}

static CssTokenKind read_token(CssReader *r) {
    Str css = r->css;
    Char first = css.chars[r->start];
    // In `url(it's;a.png)`, neither the quote nor the semicolon means anything.
    if (first != ')' && follows_url_function(css, r->start) &&
        !is_quote(str_at(css, skip_spaces(css, r->start)))) {
        while (r->end < css.length && css.chars[r->end] != ')')
            r->end = skip_unit(css, r->end);
        return CSS_BARE_URL;
    }
    if (is_quote(first)) {
        for (r->end++;
             r->end < css.length && css.chars[r->end] != first && css.chars[r->end] != '\n';)
            r->end = skip_unit(css, r->end);
        r->is_unclosed = str_at(css, r->end) != first;
        r->end += !r->is_unclosed;
        return CSS_STRING;
    }
    if (first == '/' && str_at(css, r->start + 1) == '*') {
        r->end = str_find(css, r->start + 2, STR("*/"));
        r->is_unclosed = r->end == css.length;
        r->end += r->is_unclosed ? 0 : 2;
        return CSS_COMMENT;
    }
    if (is_space(first)) {
        r->end = skip_spaces(css, r->start);
        return CSS_SPACE;
    }
    while (is_in_word(str_at(css, r->end)))
        r->end = skip_unit(css, r->end);
    if (r->end > r->start)
        return CSS_WORD;
    r->end++;
    return CSS_PUNCTUATION;
}

bool css_next(CssReader *reader) {
    reader->start = reader->end;
    reader->is_unclosed = false;
    reader->kind = reader->start < reader->css.length ? read_token(reader) : CSS_END;
    return reader->kind != CSS_END;
}

bool css_next_solid(CssReader *reader) {
    while (css_next(reader) && reader->kind <= CSS_COMMENT)
        continue;
    return reader->kind != CSS_END;
}

int css_nesting(const CssReader *reader) {
    Char c = css_punctuation(reader);
    return (c == '(' || c == '[' || c == '{') - (c == ')' || c == ']' || c == '}');
}

void css_skip_brackets(CssReader *reader) {
    for (int depth = 1; depth && css_next(reader);)
        depth += css_nesting(reader);
}

bool css_is_word(const CssReader *reader, const char *word, uint32_t length) {
    Str text = css_text(reader);
    bool has_prefix = str_at(text, 0) == '-' && str_at(text, 1) != '-';
    uint32_t start = has_prefix ? str_find_char(text, 1, '-') + 1 : 0;
    return reader->kind == CSS_WORD && start + length == text.length &&
           str_has_prefix_any_case(str_from(text, start), word);
}
