// Splits CSS into the few kinds of token that matter for finding selectors and URLs. It accepts any
// text.
#pragma once

#include "base/str.h"

typedef enum {
    CSS_END,
    CSS_SPACE,
    CSS_COMMENT,
    CSS_STRING,
    CSS_BARE_URL,    // what stands in `url(` and `)` without quotes
    CSS_WORD,        // a name, or the digits and unit of a number
    CSS_PUNCTUATION, // a single unit
} CssTokenKind;

// Start with `(CssReader){.css = css}`.
typedef struct {
    Str css;
    CssTokenKind kind;
    uint32_t start;
    uint32_t end;
    bool is_unclosed; // a string then ends with its line, and a comment with the text
} CssReader;

// Moves to the next token. Returns false at the end.
bool css_next(CssReader *reader);

// The same, past white space and comments.
bool css_next_solid(CssReader *reader);

// At an opening bracket, moves to the one that closes it, or to the end.
void css_skip_brackets(CssReader *reader);

static inline Str css_text(const CssReader *reader) {
    return str_slice(reader->css, reader->start, reader->end);
}

// The current punctuation, or 0.
static inline Char css_punctuation(const CssReader *reader) {
    return reader->kind == CSS_PUNCTUATION ? reader->css.chars[reader->start] : 0;
}

// 1 at an opening bracket of any kind, -1 at a closing one, else 0.
int css_nesting(const CssReader *reader);

// Whether the token is this word, in any case, with or without a prefix such as `-webkit-`.
bool css_is_word(const CssReader *reader, const char *word, uint32_t length);
#define CSS_IS_WORD(reader, literal) css_is_word(reader, literal, sizeof(literal) - 1)
