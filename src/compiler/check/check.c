// Walks the tree in the reference's order, so that its findings keep theirs.
#include "check/check.h"

#include "ast/attrs.h"
#include "base/text.h"
#include "check/fragment.h"
#include "ecma/everyday.h"
#include "parse/directive_name.h"
#include "parse/filters.h"

typedef struct {
    bool is_checked_by_vue;
    bool is_in_pre;
    uint32_t depth;
} Surroundings;

// Returns whether the expression is valid and is of the form `a, b`.
static bool check_expression(const Site *site, Str code, EcmaGoal goal) {
    EcmaResult result;
    return !ecma_is_everyday(code) &&
           check_fragment(site, code, goal, DIAGNOSTIC_INVALID_EXPRESSION, &result) &&
           goal == ECMA_EXPRESSION && result.shape == ECMA_SEQUENCE;
}

// The value of a binding goes into the code without parentheses.
static void check_bound_value(const Site *site, Str code) {
    bool is_style = site->attr->known == ATTR_COLON_STYLE || site->attr->known == ATTR_V_BIND_STYLE;
    if (check_expression(site, code, ECMA_EXPRESSION) && !is_style)
        report(site->ctx, SEVERITY_SUSPECT, DIAGNOSTIC_COMMA_IN_BINDING, site_place(site), code,
               NO_STR);
}

static void check_binding(const Site *site) {
    Str source = site->attr->value;
    Str code = str_trim(source);
    if (str_contains(source, '|')) {
        check_filter_names(site, source);
        code = filters_apply(site->ctx, source);
    }
    // The parser has reported an empty binding, unless it is one that Vue ignores.
    if (code.length)
        check_bound_value(site, code);
}

static void check_parameters(const Site *site) {
    EcmaResult result;
    Str code = site->attr->value;
    if (fragment_parses(site, code, ECMA_PARAMETERS, &result))
        return;
    bool is_v_slot = directive_kind(site->attr->name) == DIRECTIVE_SLOT;
    // Vue checks the value of `v-slot:name` as an expression.
    Str as_vue_checks_it = str_has_prefix(site->attr->name, "v-slot:")
                               ? text_wrap(site->ctx, "return ", code, "")
                               : text_wrap(site->ctx, "(function(", code, "\n){})");
    fragment_report(site, DIAGNOSTIC_INVALID_SLOT_PARAMETER, code, &result,
                    is_v_slot ? as_vue_checks_it : NO_STR);
}

static bool is_directive_named(Str name, const char *prefix, uint32_t length) {
    Char next = str_at(name, length);
    return str_has_prefix(name, prefix) && (!next || next == '.' || next == ':');
}

#define IS_DIRECTIVE(name, literal) is_directive_named(name, literal, sizeof(literal) - 1)

static void check_directive(const Site *site) {
    const Attr *attr = site->attr;
    bool is_bind = IS_DIRECTIVE(attr->name, "v-bind");
    if (!attr->value.length && !is_bind && !IS_DIRECTIVE(attr->name, "v-model"))
        return;
    // Pug's spelling of the bare attribute.
    if (attr->known == ATTR_V_ELSE && str_equals(attr->name, attr->value))
        return;
    if (attr->known == ATTR_V_FOR)
        check_for_clause(site);
    else if (is_bind)
        check_bound_value(site, attr->value);
    else if (attr->known == ATTR_V_TEXT || attr->known == ATTR_V_HTML)
        check_expression(site, attr->value, ECMA_ARGUMENTS);
    else
        check_expression(site, attr->value, ECMA_EXPRESSION);
}

OUT_OF_LINE static void check_attr(const Site *site) {
    const Attr *attr = site->attr;
    switch (directive_kind(attr->name)) {
    case DIRECTIVE_BIND:
        check_binding(site);
        break;
    case DIRECTIVE_ON:
        check_handler(site, attr->value);
        break;
    case DIRECTIVE_SLOT:
        check_parameters(site);
        break;
    case DIRECTIVE_OTHER:
        check_directive(site);
        break;
    default:
        if (attr->known == ATTR_SLOT_SCOPE ||
            (attr->known == ATTR_SCOPE && node_is_tag(site->node, TAG_TEMPLATE)))
            check_parameters(site);
    }
}

// A short cut: text needs no check, and an everyday expression suits any binding or handler.
static bool is_surely_sound(const Attr *attr) {
    Char first = str_at(attr->name, 0);
    if ((first == ':') | (attr->known == ATTR_V_IF) | (attr->known == ATTR_V_MODEL) |
        (attr->known == ATTR_V_SHOW) | ((first == '@') & attr->is_plain))
        return ecma_is_everyday(attr->value);
    return (first != '@') & (first != '#') & (first != 'v') & (attr->known != ATTR_SCOPE) &
           (attr->known != ATTR_SLOT_SCOPE);
}

static void check_attrs(Site *site, bool is_in_pre) {
    const List *attrs = &site->node->attrs_map.entries;
    for (uint32_t i = 0; i < attrs->count; i++) {
        site->attr = attrs->items[i];
        // Inside v-pre attributes are text, yet a few still reach the code.
        if (is_in_pre)
            site->ctx->code_in_doubt |=
                site->attr->known != ATTR_V_PRE && directive_kind(site->attr->name);
        else if (!takes_short_cuts() || !is_surely_sound(site->attr))
            check_attr(site);
    }
}

OUT_OF_LINE static void check_interpolations(const Site *site) {
    const List *tokens = &site->node->tokens;
    for (uint32_t i = 0; i < tokens->count; i++) {
        const TextToken *token = tokens->items[i];
        if (!token->source.chars || ecma_is_everyday(token->source))
            continue;
        if (str_contains(token->source, '|'))
            check_filter_names(site, token->source);
        EcmaResult result;
        if (!check_fragment(site, token->value, ECMA_ARGUMENTS, DIAGNOSTIC_INVALID_EXPRESSION,
                            &result))
            return;
    }
}

static void check_element(Context *ctx, const Node *node, Surroundings around);

static inline void check_node(Context *ctx, const Node *node, Surroundings around) {
    if (node->type == NODE_ELEMENT)
        check_element(ctx, node, around);
    else if (node->type == NODE_EXPRESSION)
        check_interpolations(&(Site){ctx, node, NULL, around.is_checked_by_vue});
}

static void check_element(Context *ctx, const Node *node, Surroundings around) {
    Site site = {ctx, node, NULL, around.is_checked_by_vue};
    node_check_depth(ctx, node, ++around.depth);
    around.is_in_pre |= NODE_IS(node, PRE);
    // The copies of an <input> share their attributes, and have lost those of its v-if.
    if (node->type_branch <= 1)
        check_attrs(&site, around.is_in_pre);
    if (node->type_branch == 1)
        ctx->code_in_doubt |= node->else_if_test.length || node->branches.count < 3 ||
                              ((const Branch *)node->branches.items[2])->test.length;
    // Only the last copy holds the type's code.
    if (node->type_branch == 3)
        ctx->code_in_doubt |= !ecma_is_plain_path(attrs_value(node, ATTR_COLON_TYPE));
    for (uint32_t i = 0; i < node->children.count; i++)
        check_node(ctx, node->children.items[i], around);

    around.is_checked_by_vue = false;
    for (uint32_t i = 0; i < node->scoped_slots.entries.count; i++)
        check_node(ctx, ((const ScopedSlot *)node->scoped_slots.entries.items[i])->content, around);
    around.is_in_pre = node->parent && NODE_IS(node->parent, PRE);
    for (uint32_t i = 1; i < node->branches.count; i++)
        check_node(ctx, node_branch(node, i), around);
}

void check_tree(Context *ctx, Node *root) {
    if (root)
        check_node(ctx, root, (Surroundings){.is_checked_by_vue = true});
}
