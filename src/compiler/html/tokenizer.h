// Splits markup into tags, text and comments. It follows Vue's forgiving grammar, not HTML's.
#pragma once

#include "base/context.h"
#include "base/range.h"
#include "html/attribute.h"
#include "html/tags.h"

typedef enum {
    HTML_START_TAG,
    HTML_END_TAG,
    HTML_TEXT,
    HTML_COMMENT,
    HTML_IGNORED,    // a doctype or a conditional comment
    HTML_BROKEN_TAG, // a start tag that does not end; what was read of it is dropped
    HTML_REST,       // text from a `<` that starts nothing to the end of the input
} HtmlTokenKind;

typedef struct {
    HtmlTokenKind kind;
    Place place;
    Str text;       // a tag's name, or the content of any other token
    Str lower_case; // of a tag's name
    TagInfo tag_info;
    List attrs; // of Attr
    bool is_self_closing;
    bool is_implied;
    bool is_blank;          // a text that is all white space
    bool has_unusual_attrs; // an ampersand, a bracketed name, or a value as long as its name
} HtmlToken;

// The text from `start` would end with a `<` at `end`. Returns a later index up to which `input` is
// text too, or 0.
typedef uint32_t (*TextExtender)(Context *ctx, Str input, uint32_t start, uint32_t end);

typedef struct {
    Context *ctx;
    Str input; // `ctx->source` up to where reading ends
    uint32_t at;
    // Answers to searches that would otherwise be repeated at each of many unfinished tags.
    uint32_t after_last_gt;
    uint32_t next_bracket_or_equals;
    bool follows_broken_tag;
    TextExtender extend_text; // or NULL
} Tokenizer;

// `markup` is a slice of `ctx->source`.
Tokenizer tokenizer_new(Context *ctx, Str markup);

// Reads one token; the input must not be at its end. HTML_REST does not advance.
void tokenizer_next(Tokenizer *tokenizer, HtmlToken *token);

// Moves past `</name>` if exactly that stands at `at`.
bool tokenizer_skip_end_tag(Tokenizer *tokenizer, uint32_t at, Str name);

bool tokenizer_sees_start_tag(const Tokenizer *tokenizer, uint32_t at);

// Reads the content of <script>, <style> or <textarea>, and the end tag after it. Returns false,
// having read nothing, if there is no such end tag.
bool tokenizer_raw_text(Tokenizer *tokenizer, Str lower_case_tag, Range *content, Range *end_tag);

// The value of an attribute of the source, with nothing decoded.
Str tokenizer_written_value(Context *ctx, const Attr *attr);
