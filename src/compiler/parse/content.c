#include "parse/content.h"

#include "base/list.h"
#include "base/output.h"
#include "base/vue_version.h"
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
OUT_OF_LINE static Str with_html_spaces(Context *ctx, Str text) {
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

OUT_OF_LINE static Node *add_words(Context *ctx, Node *parent, const HtmlToken *token,
                                   TextMode mode) {
    Str text = token->text;
    if (!node_is_tag(parent, TAG_SCRIPT) && !node_is_tag(parent, TAG_STYLE))
        text = references_replace(ctx, text, reference_read);
    if (condenses(ctx) && (!mode.keeps_spaces || !vue_has(ctx, VUE_CONDENSE_SPARES_PRE)))
        text = condense(ctx, text);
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
