#include "html/nesting.h"

#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/list.h"
#include "base/map.h"
#include "base/text.h"
#include "html/raw_block.h"

typedef struct {
    Str lower_case;
    uint32_t count;
} OpenCount;

typedef struct OpenTag {
    struct OpenTag *outer;
    Str name;
    Str lower_case;
    TagInfo info;
    Range range;
    OpenCount *counted_in; // NULL until a mismatched end tag makes counting worthwhile
} OpenTag;

typedef struct {
    Context *ctx;
    Tokenizer tokenizer;
    NestingRules rules;
    HtmlConsumer consume;
    void *state;
    OpenTag *innermost;
    Map open_counts; // of OpenCount: tells a stray end tag without a walk down the stack
    const TextRules *text_rules;
    bool pairs_tags; // see `raw_block_skip`
} Reader;

// `reported` is Vue's range for the end tag; `exact` is empty if the tag is implied.
static void close_innermost(Reader *r, Range reported, Range exact) {
    OpenTag *tag = r->innermost;
    r->innermost = tag->outer;
    if (tag->counted_in)
        tag->counted_in->count--;
    HtmlToken token;
    token.kind = HTML_END_TAG;
    token.place = (Place){reported, exact};
    token.text = tag->name;
    token.is_implied = exact.start == exact.end;
    r->consume(r->state, &token);
}

static Range empty_range(int32_t at) { return (Range){at, at}; }

static Range here(const Reader *r) { return empty_range((int32_t)r->tokenizer.at); }

static void close_unfinished(Reader *r, Range reported, int32_t at) {
    Place place = place_at(r->innermost->range);
    report_error(r->ctx, DIAGNOSTIC_MISSING_END_TAG, &place, r->innermost->name);
    close_innermost(r, reported, empty_range(at));
}

static void open_tag(Reader *r, const HtmlToken *token) {
    if (!token->is_self_closing) {
        OpenTag *tag = arena_alloc(r->ctx, sizeof(OpenTag));
        *tag = (OpenTag){r->innermost,    token->text,        token->lower_case,
                         token->tag_info, token->place.exact, NULL};
        r->innermost = tag;
    }
    r->consume(r->state, token);
}

static void close_implied_by(Reader *r, const HtmlToken *token) {
    Range before = empty_range(token->place.exact.start);
    if (tag_is_in(token->tag_info, TAG_GROUP_CLOSES_PARAGRAPH) && r->innermost &&
        r->innermost->info.name == TAG_P)
        close_innermost(r, here(r), before);
    if (tag_is_in(token->tag_info, TAG_GROUP_CLOSES_ITSELF) && r->innermost &&
        str_equals(r->innermost->name, token->text))
        close_innermost(r, here(r), before);
}

static void read_start_tag(Reader *r, HtmlToken *token) {
    if (r->rules == NESTING_TEMPLATE) {
        if (!has_option(r->ctx, OPTION_NO_IMPLIED_END_TAGS))
            close_implied_by(r, token);
        token->is_self_closing |= tag_is_in(token->tag_info, TAG_GROUP_VOID);
    }
    open_tag(r, token);
    Tokenizer *t = &r->tokenizer;
    if (r->rules == NESTING_BLOCKS && !token->is_self_closing && !r->innermost->outer &&
        !tag_is_in(token->tag_info, TAG_GROUP_RAW_TEXT) && block_is_raw(token))
        raw_block_skip(t, token->lower_case, &r->pairs_tags);
    if (tag_is_in(token->tag_info, TAG_GROUP_SKIPS_NEWLINE) &&
        !has_option(r->ctx, OPTION_FROM_DOM)) {
        t->at += str_at(t->input, t->at) == '\r';
        t->at += str_at(t->input, t->at) == '\n';
    }
}

static bool is_open(Reader *r, Str lower_case) {
    for (OpenTag *tag = r->innermost; tag && !tag->counted_in; tag = tag->outer) {
        tag->counted_in =
            map_get_or_add(r->ctx, &r->open_counts, tag->lower_case, sizeof(OpenCount));
        tag->counted_in->count++;
    }
    const OpenCount *open = map_get(&r->open_counts, lower_case);
    return open && open->count;
}

// As in browsers, `</br>` makes a line break and `</p>` an empty paragraph.
static void read_stray_end_tag(Reader *r, HtmlToken *token) {
    bool is_break = STR_IS(token->lower_case, "br");
    if (!is_break && !STR_IS(token->lower_case, "p")) {
        token->kind = HTML_IGNORED;
        r->consume(r->state, token);
        return;
    }
    token->kind = HTML_START_TAG;
    token->tag_info = tag_classify(r->ctx, token->text, token->lower_case);
    token->attrs = (List){0};
    token->has_unusual_attrs = false;
    token->is_self_closing = is_break;
    token->is_implied = !is_break;
    open_tag(r, token);
    if (!is_break)
        close_innermost(r, token->place.reported, token->place.exact);
}

static void read_end_tag(Reader *r, HtmlToken *token) {
    if (!r->innermost || !str_equals(r->innermost->name, token->text)) {
        token->lower_case = text_lower_case(r->ctx, token->text);
        if (!is_open(r, token->lower_case)) {
            read_stray_end_tag(r, token);
            return;
        }
        while (r->innermost && !str_equals(r->innermost->lower_case, token->lower_case))
            close_unfinished(r, token->place.reported, token->place.exact.start);
    }
    if (r->innermost)
        close_innermost(r, token->place.reported, token->place.exact);
}

static void read_rest(Reader *r) {
    Str input = r->tokenizer.input;
    HtmlToken token = {.kind = HTML_REST,
                       .place = {NO_RANGE, range_of(r->tokenizer.at, input.length)},
                       .text = str_from(input, r->tokenizer.at)};
    token.is_blank = !str_trim(token.text).length;
    r->consume(r->state, &token);
    token.place.reported.start = (int32_t)input.length;
    if (!r->innermost)
        report_error(r->ctx, DIAGNOSTIC_MALFORMED_TAG, &token.place, token.text);
}

// Returns whether there is more to read.
static bool read_raw_text(Reader *r, const OpenTag *tag) {
    Tokenizer *t = &r->tokenizer;
    Range content;
    Range end_tag;
    if (tokenizer_raw_text(t, tag->lower_case, &content, &end_tag)) {
        HtmlToken token = {.kind = HTML_TEXT,
                           .place = {NO_RANGE, content},
                           .text = str_slice(t->input, content.start, content.end)};
        token.is_blank = !str_trim(token.text).length;
        if (token.text.length)
            r->consume(r->state, &token);
        close_innermost(r, end_tag, end_tag);
        return true;
    }
    if (r->rules == NESTING_BLOCKS && !tag->outer) {
        t->at = t->input.length;
    } else {
        close_innermost(r, here(r), here(r));
        read_rest(r);
    }
    return false;
}

// A fast path for the innermost element's end tag, and for the blank text before that or before its
// first child. Returns whether it read the end tag.
static bool read_usual_edge(Reader *r) {
    Tokenizer *t = &r->tokenizer;
    uint32_t start = r->text_rules->drops_edge_blanks ? str_skip_spaces(t->input, t->at) : t->at;
    if (tokenizer_skip_end_tag(t, start, r->innermost->name)) {
        close_innermost(r, range_of(start, t->at), range_of(start, t->at));
        return true;
    }
    if ((int32_t)t->at == r->innermost->range.end && tokenizer_sees_start_tag(t, start))
        t->at = start;
    return false;
}

// Returns whether there is more to read.
static bool read_next(Reader *r) {
    if (r->innermost && tag_is_in(r->innermost->info, TAG_GROUP_RAW_TEXT))
        return read_raw_text(r, r->innermost);
    if (takes_fast_paths() && r->innermost && read_usual_edge(r))
        return true;
    HtmlToken token;
    r->tokenizer.extend_text = r->text_rules->extend_text;
    tokenizer_next(&r->tokenizer, &token);
    if (token.kind == HTML_START_TAG)
        read_start_tag(r, &token);
    else if (token.kind == HTML_END_TAG)
        read_end_tag(r, &token);
    else if (token.kind == HTML_REST)
        read_rest(r);
    else
        r->consume(r->state, &token);
    return token.kind != HTML_REST;
}

void html_read(Context *ctx, Str markup, NestingRules rules, const TextRules *text_rules,
               HtmlConsumer consume, void *state) {
    Reader r = {.ctx = ctx,
                .tokenizer = tokenizer_new(ctx, markup),
                .rules = rules,
                .consume = consume,
                .state = state,
                .text_rules = text_rules,
                .pairs_tags = true};
    while (r.tokenizer.at < r.tokenizer.input.length && read_next(&r))
        continue;
    while (r.innermost)
        close_unfinished(&r, here(&r), (int32_t)r.tokenizer.input.length);
}
