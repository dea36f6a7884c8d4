// Consumes the well-nested token stream, keeping a stack of open elements. An element joins its
// parent when it closes, because only then is it known to be a child, a slot or an else branch.
#include "parse/parse.h"

#include "ast/attrs.h"
#include "base/hooks.h"
#include "base/limits.h"
#include "base/list.h"
#include "base/vue_version.h"
#include "html/nesting.h"
#include "parse/conditions.h"
#include "parse/content.h"
#include "parse/element.h"
#include "parse/input_type.h"
#include "parse/root.h"
#include "parse/slots.h"
#include "parse/start_tag.h"
#include "parse/typed_text.h"

typedef struct {
    Context *ctx;
    const ElementTransform *transform;
    Root root;
    List open; // of Node
    TextMode mode;
    TextRules text_rules;
} TreeBuilder;

static void attach(TreeBuilder *b, Node *element, Node *parent) {
    if (is_else_branch(element)) {
        attach_else_branch(b->ctx, element, parent);
        return;
    }
    if (node_is_scoped_slot(element)) {
        register_scoped_slot(b->ctx, parent, element);
        // It stands among the children for a v-else to find, which also keeps a space after it.
        if (!vue_has(b->ctx, VUE_CONDITIONAL_SLOTS))
            return;
    }
    list_push(b->ctx, &parent->children, element);
    node_set_parent(element, parent);
}

static void keep_spaces(TreeBuilder *b, bool keeps) {
    b->mode.keeps_spaces = keeps;
    // A hook may put children before a blank, or want its token.
    b->text_rules.drops_edge_blanks =
        !keeps && !hook_is_set(b->ctx, HOOK_PRE_TRANSFORM) && !hook_is_set(b->ctx, HOOK_TOKEN);
}

static void set_raw(TreeBuilder *b, bool is_raw) {
    b->mode.is_raw = is_raw;
    b->text_rules.extend_text = is_raw ? NULL : text_extender(b->ctx);
}

static bool keeps_spaces(const Node *element) {
    return tag_is_in(element->tag_info, TAG_GROUP_KEEPS_SPACES);
}

static bool has_open_pre(const TreeBuilder *b) {
    for (uint32_t i = 0; i < b->open.count; i++)
        if (keeps_spaces(b->open.items[i]))
            return true;
    return false;
}

static void trim_content(const TreeBuilder *b, Node *element) {
    if (!b->mode.keeps_spaces)
        content_trim_end(element);
}

static Node *close_element(TreeBuilder *b, Node *element) {
    Context *ctx = b->ctx;
    trim_content(b, element);
    if (!b->mode.is_raw && !NODE_IS(element, PROCESSED))
        element = parse_element(ctx, element);
    Node *parent = list_last(&b->open);
    if (!parent && element != b->root.element)
        root_add_sibling(&b->root, element);
    if (parent && !NODE_IS(element, FORBIDDEN))
        attach(b, element, parent);
    if (NODE_IS(element, SCOPED_SLOTS) || has_hooks(ctx)) {
        drop_scoped_children(element);
        trim_content(b, element);
    }
    if (NODE_IS(element, PRE))
        set_raw(b, false);
    if (keeps_spaces(element))
        keep_spaces(b, has_open_pre(b));
    if (b->transform)
        b->transform->run(ctx, element, b->transform->state);
    if (hook_is_set(ctx, HOOK_POST_TRANSFORM))
        hook_call(HOOK_POST_TRANSFORM, element, NULL);
    return element;
}

static void enter_modes(TreeBuilder *b, Node *element) {
    if (!b->mode.is_raw) {
        if (attrs_take(element, ATTR_V_PRE).chars)
            NODE_SET_FLAG(element, PRE, true);
        if (NODE_IS(element, PRE))
            set_raw(b, true);
    }
    if (keeps_spaces(element))
        keep_spaces(b, true);
}

static Node *on_start_tag(TreeBuilder *b, const HtmlToken *token) {
    Context *ctx = b->ctx;
    if (b->open.count >= LIMIT_ELEMENT_DEPTH)
        abandon(ctx, DIAGNOSTIC_LIMIT_DEPTH, token->place);
    Node *element = element_from_start_tag(ctx, token, list_last(&b->open));
    bool is_raw = b->mode.is_raw || attrs_has(element, ATTR_V_PRE);
    if (token->has_unusual_attrs)
        read_unusual_values(ctx, element, is_raw);
    if (!is_raw)
        element = expand_input_type(ctx, element);
    if (hook_is_set(ctx, HOOK_PRE_TRANSFORM))
        element = hook_call(HOOK_PRE_TRANSFORM, element, NULL);
    enter_modes(b, element);
    if (b->mode.is_raw)
        parse_raw_attrs(ctx, element);
    else if (!NODE_IS(element, PROCESSED))
        parse_structure(ctx, element);
    if (!b->root.element)
        root_set(&b->root, element);
    if (token->is_self_closing)
        return close_element(b, element);
    list_push(ctx, &b->open, element);
    return element;
}

static Node *on_end_tag(TreeBuilder *b, const HtmlToken *token) {
    Node *element = b->open.items[--b->open.count];
    element->place.reported.end = token->place.reported.end;
    element->place.exact.end = token->place.exact.end;
    return close_element(b, element);
}

// Returns the node that the token made or closed, or NULL.
static Node *build(TreeBuilder *b, const HtmlToken *token) {
    Node *parent = list_last(&b->open);
    switch (token->kind) {
    case HTML_START_TAG:
        return on_start_tag(b, token);
    case HTML_END_TAG:
        return on_end_tag(b, token);
    case HTML_TEXT:
    case HTML_REST:
        if (parent)
            return content_add_text(b->ctx, parent, token, b->mode);
        root_add_text(&b->root, token);
        return NULL;
    case HTML_COMMENT:
        if (parent && has_option(b->ctx, OPTION_COMMENTS))
            return content_add_comment(b->ctx, parent, token->text, token->place);
        return NULL;
    case HTML_BROKEN_TAG:
        b->root.broken_tag = report(b->ctx, SEVERITY_TIP, DIAGNOSTIC_MALFORMED_TAG, token->place,
                                    token->text, NO_STR);
        return NULL;
    default:
        return NULL;
    }
}

static void consume(void *state, const HtmlToken *token) {
    TreeBuilder *b = state;
    Node *node = build(b, token);
    if (hook_is_set(b->ctx, HOOK_TOKEN))
        hook_call(HOOK_TOKEN, token, node);
}

Node *parse_template(Context *ctx, const ElementTransform *transform) {
    if (!vue_has(ctx, VUE_SUPPORT))
        report_tip(ctx, DIAGNOSTIC_UNSUPPORTED_VUE, &NOWHERE, NO_STR);
    Str markup = str_trim(ctx->source);
    TreeBuilder builder = {
        .ctx = ctx, .transform = transform, .root = {.ctx = ctx, .markup = markup}};
    keep_spaces(&builder, false);
    set_raw(&builder, false);
    content_prepare(ctx);
    html_read(ctx, markup, NESTING_TEMPLATE, &builder.text_rules, consume, &builder);
    if (hook_is_set(ctx, HOOK_PARSED))
        hook_call(HOOK_PARSED, NULL, NULL);
    return builder.root.element;
}
