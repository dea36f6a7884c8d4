#include "parse/interpolation.h"

#include "ast/attrs.h"
#include "ast/text_code.h"
#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/list.h"
#include "code/filters.h"
#include "code/guards.h"
#include "html/tokenizer.h"

typedef struct {
    uint32_t start; // of the opening delimiter
    uint32_t end;   // after the closing one
    Str code;
} Interpolation;

// The first closing delimiter ends it, even inside a string, and the code is never empty.
static bool find_interpolation(const Context *ctx, Str text, uint32_t from, Interpolation *found) {
    Str open = ctx->options.open_delimiter;
    Str close = ctx->options.close_delimiter;
    found->start = str_find(text, from, open);
    uint32_t code_start = found->start + open.length;
    if (code_start >= text.length)
        return false;
    uint32_t code_end = str_find(text, code_start + 1, close);
    found->code = str_slice(text, code_start, code_end);
    found->end = code_end + close.length;
    return found->end <= text.length;
}

Str interpolation_next_code(const Context *ctx, Str text, uint32_t *at) {
    Interpolation found;
    if (!find_interpolation(ctx, text, *at, &found))
        return NO_STR;
    *at = found.end;
    return found.code;
}

static void add_token(Context *ctx, Node *node, Code value, Str source) {
    TextToken *token = arena_alloc(ctx, sizeof(TextToken));
    *token = (TextToken){value, source};
    list_push(ctx, &node->tokens, token);
}

static void add_literal(Context *ctx, Node *node, Str text) {
    if (text.length)
        add_token(ctx, node, code_constant(text), NO_STR);
}

Node *interpolation_parse(Context *ctx, Str text, Place place) {
    Interpolation next;
    if (!find_interpolation(ctx, text, 0, &next))
        return NULL;
    Node *node = node_new_text(ctx, NODE_EXPRESSION, text, place);
    uint32_t done = 0;
    uint32_t origin = place.exact.start;
    do {
        add_literal(ctx, node, str_slice(text, done, next.start));
        Str source = str_trim(next.code);
        Code code = code_read(ctx, source, GOAL_TEXT);
        if (has_option(ctx, OPTION_GUARDS))
            origin = guard_find_origin(ctx, code, origin, ctx->options.open_delimiter);
        add_token(ctx, node, filters_apply(ctx, code), source);
        done = next.end;
    } while (find_interpolation(ctx, text, done, &next));
    add_literal(ctx, node, str_from(text, done));
    NODE_SET_FLAG(node, TOKENS, true);
    if (tree_is_shown(ctx))
        node_show_expression(ctx, node);
    return node;
}

// Vue sees no interpolation across a line break, except LF, and CRLF between its own delimiters.
static bool is_seen_by_vue(const Context *ctx, Str text) {
    bool takes_crlf = STR_IS(ctx->options.open_delimiter, "{{");
    Interpolation found;
    for (uint32_t start = 0, at = 0; at <= text.length; at++) {
        Char c = str_at(text, at);
        bool is_taken = c == '\n' || (takes_crlf && c == '\r' && str_at(text, at + 1) == '\n');
        if (at < text.length && (is_taken || !char_is_line_break(c)))
            continue;
        if (find_interpolation(ctx, str_slice(text, start, at), 0, &found))
            return true;
        start = at + 1;
    }
    return false;
}

// Not so if its delimiters are written as `&#123;`, which makes them text.
static bool is_written_out(Context *ctx, const Attr *attr) {
    Interpolation found;
    return !attr->has_ampersand ||
           find_interpolation(ctx, attr_decode(ctx, tokenizer_written_value(ctx, attr), false), 0,
                              &found);
}

void interpolation_reject(Context *ctx, const Attr *attr, const Node *place_from) {
    Interpolation found;
    if (reports_findings() && find_interpolation(ctx, attr->value, 0, &found) &&
        is_written_out(ctx, attr))
        report(ctx, is_seen_by_vue(ctx, attr->value) ? SEVERITY_ERROR : SEVERITY_TIP,
               DIAGNOSTIC_INTERPOLATED_ATTRIBUTE,
               place_from ? attrs_place_of(place_from, attr) : attr->place, attr->name,
               attr->value);
}
