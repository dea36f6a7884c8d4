#include "parse/content.h"

#include "base/list.h"
#include "base/output.h"
#include "base/vue_version.h"
#include "ecma/skim.h"
#include "html/entities.h"
#include "parse/interpolation.h"

bool content_is_space(const Node *node) {
    return node->type == NODE_TEXT && node->text.length == 1 && node->text.chars[0] == ' ';
}

void content_prepare(Context *ctx) {
    if (takes_fast_paths() && !tree_is_shown(ctx) && !has_option(ctx, OPTION_TRACE | OPTION_MEMO))
        ctx->space = node_new_text(ctx, NODE_TEXT, STR(" "), NOWHERE);
}

void content_trim_end(Node *element) {
    List *children = &element->children;
    while (children->count && content_is_space(list_last(children)))
        children->count--;
}

static Hits is_html_space(Lanes c) {
    return (c == ' ') | (lanes_between(c, '\t', '\r') & (c != '\v'));
}

static Hits is_not_html_space(Lanes c) { return ~is_html_space(c); }
static Hits is_newline(Lanes c) { return (c == '\n') | (c == '\r'); }

// The text with each of JavaScript's spaces as a plain one.
static Str with_html_spaces(Context *ctx, Str text) {
    Mark mark = output_mark(ctx);
    uint32_t copied = 0;
    for (uint32_t at = 0; at < text.length; at++) {
        if (text.chars[at] == ' ' || !char_is_space(text.chars[at]))
            continue;
        put_traced(ctx, str_slice(text, copied, at));
        put_char(ctx, ' ');
        copied = at + 1;
    }
    put_traced(ctx, str_from(text, copied));
    return output_cut(ctx, mark);
}

static bool condenses(const Context *ctx) {
    return has_option(ctx, OPTION_CONDENSE) && vue_has(ctx, VUE_WHITESPACE_OPTION);
}

// Each run of HTML white space becomes one space.
static Str condense(Context *ctx, Str text) {
    if (!vue_has(ctx, VUE_CONDENSE_SPARES_WIDE_SPACES))
        text = with_html_spaces(ctx, text);
    Mark mark = output_mark(ctx);
    uint32_t copied = 0;
    for (uint32_t at = 0; (at = simd_find(text, at, is_html_space)) < text.length;) {
        uint32_t end = simd_find(text, at, is_not_html_space);
        if (end > at + 1 || text.chars[at] != ' ') {
            put_traced(ctx, str_slice(text, copied, at));
            put_char(ctx, ' ');
            copied = end;
        }
        at = end;
    }
    if (!copied)
        return text;
    put_traced(ctx, str_from(text, copied));
    return output_cut(ctx, mark);
}

// Whether the current piece of code would mean something else if it were condensed.
static bool is_verbatim(const Skimmer *s) {
    if (s->kind == SKIM_LINE_COMMENT)
        return s->end < s->code.length;
    // A string that runs over a line is valid only once it is condensed.
    return s->kind == SKIM_LITERAL && (s->code.chars[s->start] == '`' ||
                                       !simd_any(str_slice(s->code, s->start, s->end), is_newline));
}

static Hits starts_literal_or_comment(Lanes c) {
    return (c == '"') | (c == '\'') | (c == '`') | (c == '/');
}

// The same, but for the literals in its interpolations, and the line breaks that end comments
// there.
static Str condense_around_code(Context *ctx, Str text) {
    if (!simd_any(text, starts_literal_or_comment))
        return condense(ctx, text);
    Mark mark = output_mark(ctx);
    uint32_t copied = 0;
    uint32_t at = 0;
    for (Skimmer s; (s = (Skimmer){.code = interpolation_next_code(ctx, text, &at)}).code.chars;) {
        uint32_t offset = (uint32_t)(s.code.chars - text.chars);
        while (skim_next(&s)) {
            if (!is_verbatim(&s))
                continue;
            put_traced(ctx, condense(ctx, str_slice(text, copied, offset + s.start)));
            copied = offset + s.end + (s.kind == SKIM_LINE_COMMENT);
            put_traced(ctx, str_slice(text, offset + s.start, copied));
        }
    }
    if (!copied)
        return condense(ctx, text);
    put_traced(ctx, condense(ctx, str_from(text, copied)));
    return output_cut(ctx, mark);
}

static bool keeps_blank_text(const Context *ctx, const Node *parent, Str text) {
    if (!parent->children.count)
        return false;
    if (condenses(ctx))
        return !simd_any(text, is_newline);
    return !has_option(ctx, OPTION_DROP_BLANK_TEXT);
}

static Node *add_text(Context *ctx, Node *parent, Str text, const Place *place) {
    Node *node = node_new_text(ctx, NODE_TEXT, text, *place);
    list_push(ctx, &parent->children, node);
    return node;
}

static Node *add_space(Context *ctx, Node *parent, const Place *place) {
    const Node *previous = list_last(&parent->children);
    if (previous && content_is_space(previous))
        return NULL;
    if (!ctx->space)
        return add_text(ctx, parent, STR(" "), place);
    list_push(ctx, &parent->children, ctx->space);
    return ctx->space;
}

static Node *add_words(Context *ctx, Node *parent, const HtmlToken *token, TextMode mode) {
    Str text = token->text;
    if (!node_is_tag(parent, TAG_SCRIPT) && !node_is_tag(parent, TAG_STYLE))
        text = references_replace(ctx, text, reference_read);
    bool is_spared = node_is_tag(parent, TAG_TEXTAREA) ||
                     (mode.keeps_spaces && vue_has(ctx, VUE_CONDENSE_SPARES_PRE));
    if (condenses(ctx) && !is_spared)
        text = mode.is_raw ? condense(ctx, text) : condense_around_code(ctx, text);
    if (!text.length)
        return NULL;
    if (text.length == 1 && text.chars[0] == ' ')
        return add_space(ctx, parent, &token->place);
    Node *node = mode.is_raw ? NULL : interpolation_parse(ctx, text, token->place);
    if (!node)
        return add_text(ctx, parent, text, &token->place);
    list_push(ctx, &parent->children, node);
    return node;
}

Node *content_add_text(Context *ctx, Node *parent, const HtmlToken *token, TextMode mode) {
    if (mode.keeps_spaces || !token->is_blank)
        return add_words(ctx, parent, token, mode);
    return keeps_blank_text(ctx, parent, token->text) ? add_space(ctx, parent, &token->place)
                                                      : NULL;
}

Node *content_add_comment(Context *ctx, Node *parent, Str text, Place place) {
    Node *node = add_text(ctx, parent, text, &place);
    NODE_SET_FLAG(node, IS_COMMENT, true);
    return node;
}
