#include "html/tokenizer.h"

#include "base/arena.h"
#include "base/char_set.h"
#include "base/list.h"
#include "base/simd.h"
#include "base/text.h"
#include "html/attribute.h"

Tokenizer tokenizer_new(Context *ctx, Str markup) {
    uint32_t start = (uint32_t)(markup.chars - ctx->source.chars);
    Str input = str_slice(ctx->source, 0, start + markup.length);
    return (Tokenizer){ctx, input, start, str_after_last(input, '>'), 0, false, NULL};
}

static bool starts_name(Char c) { return char_is_letter(c) | (c == '_'); }

// The ranges of HTML's custom element names.
static bool is_wide_name_char(Char c) {
    static const Char RANGES[][2] = {{0xB7, 0xB7},     {0xC0, 0xD6},     {0xD8, 0xF6},
                                     {0xF8, 0x37D},    {0x37F, 0x1FFF},  {0x200C, 0x200D},
                                     {0x203F, 0x2040}, {0x2070, 0x218F}, {0x2C00, 0x2FEF},
                                     {0x3001, 0xD7FF}, {0xF900, 0xFDCF}, {0xFDF0, 0xFFFD}};
    for (size_t i = 0; i < sizeof RANGES / sizeof RANGES[0]; i++)
        if (c >= RANGES[i][0] && c <= RANGES[i][1])
            return true;
    return false;
}

#define IS_IN_LOWER_CASE_TAG(c) (IS_LOWER_OR_DIGIT(c) | ((c) == '-'))
#define IS_IN_ASCII_TAG(c) (IS_ALPHANUMERIC(c) | ((c) == '-') | ((c) == '.') | ((c) == '_'))

// A tag's name may have one prefix: `svg:rect`.
static uint32_t tag_name_end(Str input, uint32_t at) {
    for (bool has_prefix = false;; at++) {
        at = str_long_span(input, at, CHAR_SET(IS_IN_ASCII_TAG));
        Char c = str_at(input, at);
        if (c == ':' && !has_prefix && starts_name(str_at(input, at + 1)))
            has_prefix = true;
        else if (c < 0x80 || !is_wide_name_char(c))
            return at;
    }
}

#define IS_IN_ASCII_ATTR(c)                                                                        \
    (IS_BETWEEN(c, '!', '~') & ((c) != '"') & ((c) != '\'') & ((c) != '/') &                       \
     !IS_BETWEEN(c, '<', '>'))

static uint32_t attr_name_end(Str input, uint32_t at) {
    for (;; at++) {
        at = str_long_span(input, at, CHAR_SET(IS_IN_ASCII_ATTR));
        if (at == input.length)
            return at;
        Char c = input.chars[at];
        if ((c >= ' ' && c <= '>') || char_is_space(c))
            return at;
    }
}

static Hits is_bracket_or_equals(Lanes c) { return (c == ']') | (c == '='); }

// For `:[`, `@[`, `#[` or `v-name:[` at `at`, the index of the bracket; otherwise 0.
static uint32_t argument_bracket(Str input, uint32_t at) {
    Char c = input.chars[at];
    if (c == 'v' && str_at(input, at + 1) == '-') {
        uint32_t name = at + 2;
        for (at = name; char_is_word(c = str_at(input, at)) || c == '-';)
            at++;
        if (at == name || c != ':')
            return 0;
    }
    return (c == ':' || c == '@' || c == '#') && str_at(input, at + 1) == '[' ? at + 1 : 0;
}

// A dynamic argument may hold anything but `=`, even `>`. Returns the index after its closing
// bracket, or `at` if the name there has none.
static uint32_t skip_dynamic_argument(Tokenizer *t, uint32_t at) {
    uint32_t open = argument_bracket(t->input, at);
    if (!open || str_at(t->input, open + 1) == '=')
        return at;
    if (t->next_bracket_or_equals < open + 2)
        t->next_bracket_or_equals = simd_find(t->input, open + 2, is_bracket_or_equals);
    return str_at(t->input, t->next_bracket_or_equals) == ']' ? t->next_bracket_or_equals + 1 : at;
}

static bool ends_bare_value(Char c) {
    return char_is_space(c) || c == '"' || c == '\'' || c == '`' || (c >= '<' && c <= '>');
}

// Reads `="value"` if all of it is there. Otherwise the value is empty and nothing is read.
static Str read_attr_value(Tokenizer *t) {
    Str input = t->input;
    Str none = str_slice(input, t->at, t->at);
    uint32_t equals = str_skip_spaces(input, t->at);
    if (str_at(input, equals) != '=')
        return none;
    uint32_t start = str_skip_spaces(input, equals + 1);
    Char quote = str_at(input, start);
    uint32_t end = start;
    if (quote == '"' || quote == '\'') {
        end = str_find_char(input, ++start, quote);
        if (end == input.length)
            return none;
        // Vue swallows doubled closing quotes.
        for (t->at = end + 1; str_at(input, t->at) == quote;)
            t->at++;
        return str_slice(input, start, end);
    }
    while (end < input.length && !ends_bare_value(input.chars[end]))
        end++;
    if (end > start)
        t->at = end;
    return end > start ? str_slice(input, start, end) : none;
}

Str tokenizer_written_value(Context *ctx, const Attr *attr) {
    Tokenizer t = {.input = str_slice(ctx->source, 0, attr->place.exact.end),
                   .at = attr->place.exact.start + attr->name.length};
    return read_attr_value(&t);
}

static bool decodes_newlines(const Context *ctx, TagInfo tag, uint32_t attr_name) {
    bool is_link = tag.name == TAG_A && attr_name == ATTR_HREF;
    return has_option(ctx, is_link ? OPTION_DECODE_NEWLINES_FOR_HREF : OPTION_DECODE_NEWLINES);
}

// Reads the attribute whose name starts at `start`, or returns NULL if none does.
OUT_OF_LINE static Attr *read_attr(Tokenizer *t, TagInfo tag, uint32_t start) {
    uint32_t after_argument = skip_dynamic_argument(t, start);
    uint32_t name_end = attr_name_end(t->input, after_argument);
    if (name_end == start)
        return NULL;
    // Vue takes the white space before an attribute to be one character long.
    uint32_t reported_start = t->at + 1;
    t->at = name_end;
    Str value = read_attr_value(t);
    Place place = {range_of(reported_start, t->at), range_of(start, t->at)};
    Attr *attr = attr_new(t->ctx, str_slice(t->input, start, name_end), value, place);
    attr->has_bracketed_name = after_argument != start;
    attr->has_ampersand = str_contains(value, '&');
    if (attr->has_ampersand)
        attr->value = attr_decode(t->ctx, value, decodes_newlines(t->ctx, tag, attr->known));
    return attr;
}

#define IS_IN_PLAIN_ATTR(c) (IS_ALPHANUMERIC(c) | ((c) == '-') | ((c) == ':') | ((c) == '@'))
#define IS_IN_USUAL_ATTR(c) (IS_IN_PLAIN_ATTR(c) | ((c) == '.'))
#define IS_IN_PLAIN_VALUE(c)                                                                       \
    (IS_BETWEEN(c, ' ', '~') & ((c) != '"') & ((c) != '&') & ((c) != '/') & ((c) != '\\') &        \
     ((c) != '{') & ((c) != '|'))

static Bytes is_quote_or_ampersand(Bytes c) { return (Bytes)((c | 4) == '&'); }

// A fast path for `name="value"` with nothing to decode. Otherwise returns NULL.
static Attr *read_usual_attr(Tokenizer *t, uint32_t start) {
    Str input = t->input;
    uint32_t name_end = str_span(input, start, CHAR_SET(IS_IN_PLAIN_ATTR));
    uint32_t unplain = str_at(input, name_end) == '.';
    if (unplain)
        name_end = str_long_span(input, name_end, CHAR_SET(IS_IN_USUAL_ATTR));
    uint32_t value_start = name_end + 2;
    if (name_end == start || value_start >= input.length || input.chars[name_end] != '=' ||
        input.chars[name_end + 1] != '"')
        return NULL;
    uint32_t end = value_start;
    uint32_t stops;
    for (; !(stops = stride_bits(input.chars + end, is_quote_or_ampersand)); end += STRIDE_UNITS) {
        if (end + STRIDE_UNITS >= input.length)
            return NULL;
        unplain |= stride_outside(input.chars + end, CHAR_SET(IS_IN_PLAIN_VALUE));
    }
    unplain |=
        stride_outside(input.chars + end, CHAR_SET(IS_IN_PLAIN_VALUE)) & (stops - 1) & ~stops;
    end += (uint32_t)__builtin_ctz(stops);
    if (str_at(input, end) != '"' || str_at(input, end + 1) == '"')
        return NULL;
    Str name = str_slice(input, start, name_end);
    Attr *attr = arena_alloc(t->ctx, sizeof(Attr));
    *attr = (Attr){.name = name,
                   .value = str_slice(input, value_start, end),
                   .place = {range_of(t->at + 1, end + 1), range_of(start, end + 1)},
                   .is_plain = !unplain};
    t->at = end + 1;
    attr_classify(attr);
    return attr;
}

static void read_tag_name(Tokenizer *t, HtmlToken *token, uint32_t start) {
    t->at = tag_name_end(t->input, start);
    token->text = str_slice(t->input, start, t->at);
}

static void read_start_tag_name(Tokenizer *t, HtmlToken *token) {
    uint32_t start = t->at + 1;
    if (takes_fast_paths()) {
        t->at = str_span(t->input, start, CHAR_SET(IS_IN_LOWER_CASE_TAG));
        Char next = str_at(t->input, t->at);
        token->text = token->lower_case = str_slice(t->input, start, t->at);
        if ((next <= ' ') | (next == '>'))
            return;
    }
    read_tag_name(t, token, start);
    token->lower_case = text_lower_case(t->ctx, token->text);
}

static HtmlTokenKind read_start_tag(Tokenizer *t, HtmlToken *token) {
    read_start_tag_name(t, token);
    token->tag_info = tag_classify(t->ctx, token->text, token->lower_case);
    token->attrs = (List){0};
    token->has_unusual_attrs = false;
    for (;;) {
        uint32_t next = str_skip_spaces(t->input, t->at + (str_at(t->input, t->at) == ' '));
        token->is_self_closing = str_at(t->input, next) == '/';
        if (str_at(t->input, next + token->is_self_closing) == '>') {
            t->at = next + token->is_self_closing + 1;
            return HTML_START_TAG;
        }
        Attr *attr = takes_fast_paths() ? read_usual_attr(t, next) : NULL;
        if (!attr) {
            attr = next < t->input.length ? read_attr(t, token->tag_info, next) : NULL;
            if (!attr)
                return HTML_BROKEN_TAG;
            token->has_unusual_attrs |= attr->has_ampersand || attr->has_bracketed_name;
        }
        token->has_unusual_attrs |= (attr->name.length == attr->value.length);
        list_push(t->ctx, &token->attrs, attr);
    }
}

bool tokenizer_sees_start_tag(const Tokenizer *t, uint32_t at) {
    return str_at(t->input, at) == '<' && starts_name(str_at(t->input, at + 1));
}

bool tokenizer_skip_end_tag(Tokenizer *t, uint32_t at, Str name) {
    Str rest = str_from(t->input, at);
    if (rest.length < name.length + 3 || (rest.chars[0] != '<') | (rest.chars[1] != '/') ||
        rest.chars[name.length + 2] != '>' || t->follows_broken_tag ||
        !chars_equal(rest.chars + 2, name.chars, name.length))
        return false;
    t->at = at + name.length + 3;
    return true;
}

static HtmlTokenKind read_end_tag(Tokenizer *t, HtmlToken *token) {
    read_tag_name(t, token, t->at + 2);
    if (t->input.chars[t->at] != '>')
        t->at = str_find_char(t->input, t->at, '>');
    t->at++;
    return HTML_END_TAG;
}

static HtmlTokenKind read_comment(Tokenizer *t, HtmlToken *token) {
    uint32_t start = t->at + 4;
    uint32_t end = str_find(t->input, t->at, STR("-->"));
    if (end == t->input.length)
        return HTML_REST;
    // In `<!-->` the two ends overlap, and Vue takes the overlap as the content.
    token->text = end < start ? str_slice(t->input, end, start) : str_slice(t->input, start, end);
    t->at = end + 3;
    return HTML_COMMENT;
}

static HtmlTokenKind skip_past(Tokenizer *t, Str closer) {
    uint32_t end = str_find(t->input, t->at, closer);
    if (end == t->input.length)
        return HTML_REST;
    t->at = end + closer.length;
    return HTML_IGNORED;
}

// What the `<` at `at` opens, or HTML_TEXT. A doctype counts only where a token starts.
static inline HtmlTokenKind markup_at(const Tokenizer *t, uint32_t at) {
    Char next = str_at(t->input, at + 1);
    bool is_end = (next == '/') & (at < t->after_last_gt);
    if (starts_name(str_at(t->input, at + 1 + is_end)))
        return HTML_START_TAG + is_end;
    if (next != '!')
        return HTML_TEXT;
    if (str_at(t->input, at + 2) == '[')
        return HTML_IGNORED;
    return str_has_prefix(str_from(t->input, at), "<!--") ? HTML_COMMENT : HTML_TEXT;
}

static bool is_at_doctype(const Tokenizer *t) {
    uint32_t after = t->at + sizeof "<!doctype " - 1;
    return str_has_prefix_any_case(str_from(t->input, t->at), "<!doctype ") &&
           after < t->after_last_gt && t->input.chars[after] != '>';
}

// Text runs to the next `<` that opens something or, failing that, to the last `<`.
static uint32_t text_end(const Tokenizer *t, uint32_t from) {
    uint32_t end = str_at(t->input, from) == '<' ? from : str_find_char(t->input, from, '<');
    while (end < t->input.length && markup_at(t, end) == HTML_TEXT) {
        uint32_t next = str_find_char(t->input, end + 1, '<');
        if (next == t->input.length)
            break;
        end = next;
    }
    return end;
}

static void extend_text(Tokenizer *t, uint32_t start) {
    while ((start = t->extend_text(t->ctx, t->input, start, t->at)))
        t->at = text_end(t, start);
}

static HtmlTokenKind read_text(Tokenizer *t, HtmlToken *token) {
    uint32_t start = t->at;
    uint32_t after_spaces = str_skip_any_spaces(t->input, start);
    t->at = text_end(t, after_spaces);
    token->is_blank = t->at == after_spaces;
    if (t->extend_text && !token->is_blank)
        extend_text(t, start);
    token->text = str_slice(t->input, start, t->at);
    return t->at > start ? HTML_TEXT : HTML_REST;
}

static HtmlTokenKind read_token(Tokenizer *t, HtmlToken *token) {
    if (t->input.chars[t->at] != '<')
        return read_text(t, token);
    switch (markup_at(t, t->at)) {
    case HTML_START_TAG:
        return read_start_tag(t, token);
    case HTML_END_TAG:
        return read_end_tag(t, token);
    case HTML_COMMENT:
        return read_comment(t, token);
    case HTML_IGNORED:
        return skip_past(t, STR("]>"));
    default:
        return is_at_doctype(t) ? skip_past(t, STR(">")) : read_text(t, token);
    }
}

// Right after a broken tag, Vue tries text first, so a doctype there is text.
static bool read_text_after_broken_tag(Tokenizer *t, HtmlToken *token) {
    t->follows_broken_tag = false;
    return t->input.chars[t->at] == '<' && read_text(t, token) == HTML_TEXT;
}

void tokenizer_next(Tokenizer *t, HtmlToken *token) {
    uint32_t start = t->at;
    bool is_text = t->follows_broken_tag && read_text_after_broken_tag(t, token);
    token->kind = is_text ? HTML_TEXT : read_token(t, token);
    token->place = place_at(range_of(start, t->at));
    token->is_implied = false;
    if (token->kind == HTML_BROKEN_TAG) {
        token->text = str_slice(t->input, start, t->at);
        t->follows_broken_tag = true;
    }
}

static bool is_end_tag_of(Str text, Str lower_case_tag) {
    for (uint32_t i = 0; i < lower_case_tag.length; i++)
        if ((str_at(text, i + 2) | 0x20) != lower_case_tag.chars[i])
            return false;
    return true;
}

bool tokenizer_raw_text(Tokenizer *t, Str lower_case_tag, Range *content, Range *end_tag) {
    for (uint32_t at = t->at; (at = str_find(t->input, at, STR("</"))) < t->after_last_gt; at++) {
        if (!is_end_tag_of(str_from(t->input, at), lower_case_tag))
            continue;
        *content = range_of(t->at, at);
        t->at = str_find_char(t->input, at, '>') + 1;
        *end_tag = range_of(at, t->at);
        return true;
    }
    return false;
}
