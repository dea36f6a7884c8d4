// The parser has read each piece already, and most templates have none that is unsound. For the
// others this walks the tree in the reference's order, so that its findings keep theirs.
#include "check/check.h"

#include "ast/attr_code.h"
#include "base/list.h"
#include "base/text.h"
#include "check/fragment.h"
#include "code/soundness.h"

typedef struct {
    bool is_checked_by_vue;
    bool is_in_pre;
    uint32_t depth;
} Surroundings;

// The value of a binding goes into the code without parentheses.
static void check_comma(const Site *site, Code written, const Record *value) {
    bool is_style = site->attr->known == ATTR_COLON_STYLE || site->attr->known == ATTR_V_BIND_STYLE;
    if (value && record_root(value)->kind == TERM_SEQUENCE && !is_style)
        report(site->ctx, SEVERITY_SUSPECT, DIAGNOSTIC_COMMA_IN_BINDING, site_place(site),
               written.text, NO_STR);
}

static void check_parameters(const Site *site, Code code) {
    if (fragment_is_valid(site, code.record))
        return;
    // Vue checks the value of `v-slot:name` as an expression.
    Str as_vue_checks_it = str_has_prefix(site->attr->name, "v-slot:")
                               ? text_wrap(site->ctx, "return ", code.text, "")
                               : text_wrap(site->ctx, "(function(", code.text, "\n){})");
    fragment_report(site, DIAGNOSTIC_INVALID_SLOT_PARAMETER, code.text, code.record,
                    site->attr->kind == DIRECTIVE_SLOT ? as_vue_checks_it : NO_STR);
}

static bool is_directive_named(Str name, const char *prefix, uint32_t length) {
    Char next = str_at(name, length);
    return str_has_prefix(name, prefix) && (!next || next == '.' || next == ':');
}

#define IS_DIRECTIVE(name, literal) is_directive_named(name, literal, sizeof(literal) - 1)

static bool holds_code(const Node *element, const Attr *attr) {
    if (attr->kind == DIRECTIVE_NONE)
        return attr->known == ATTR_SLOT_SCOPE ||
               (attr->known == ATTR_SCOPE && node_is_tag(element, TAG_TEMPLATE));
    // The parser has reported an empty binding, unless it is one that Vue ignores.
    if (attr->kind != DIRECTIVE_OTHER)
        return str_trim(attr->value).length;
    // Pug's spelling of the bare attribute.
    if (attr->known == ATTR_V_ELSE && str_equals(attr->name, attr->value))
        return false;
    return attr->value.length || IS_DIRECTIVE(attr->name, "v-bind") ||
           IS_DIRECTIVE(attr->name, "v-model");
}

static void check_attr(const Site *site) {
    Attr *attr = site->attr;
    Code code = attr_code(site->ctx, attr);
    if (attr->kind == DIRECTIVE_BIND)
        check_comma(site, code, check_filtered(site, code));
    else if (attr->kind == DIRECTIVE_ON)
        check_handler(site, code);
    else if (attr->kind != DIRECTIVE_OTHER)
        check_parameters(site, code);
    else if (attr->known == ATTR_V_FOR)
        check_for_clause(site);
    else if (check_fragment(site, code.text, code.record, DIAGNOSTIC_INVALID_EXPRESSION) &&
             !code_is_self_contained(code) && IS_DIRECTIVE(attr->name, "v-bind"))
        check_comma(site, code, code.record);
}

static void check_interpolations(const Site *site) {
    const List *tokens = &site->node->tokens;
    for (uint32_t i = 0; i < tokens->count; i++) {
        const TextToken *token = tokens->items[i];
        // The value has lost its types, and with them any doubt about a filter.
        bool may_have_doubt =
            has_option(site->ctx, OPTION_TYPESCRIPT) && str_contains(token->source, '|');
        if (!token->source.chars || (code_is_self_contained(token->value) && !may_have_doubt))
            continue;
        Code code = code_with_terms(site->ctx, code_unread(token->source), GOAL_TEXT);
        if (!check_filtered(site, code) && !code_is_self_contained(code))
            return;
    }
}

static void check_node(Context *ctx, const Node *node, Surroundings around) {
    Site site = {ctx, node, NULL, around.is_checked_by_vue};
    if (node->type == NODE_EXPRESSION)
        check_interpolations(&site);
    if (node->type != NODE_ELEMENT)
        return;
    node_check_depth(ctx, node, ++around.depth);
    around.is_in_pre |= NODE_IS(node, PRE);
    // The copies of an <input> share their attributes.
    const List *attrs = &node->attrs_map.entries;
    for (uint32_t i = 0; !around.is_in_pre && node->type_branch <= 1 && i < attrs->count; i++)
        if (holds_code(node, site.attr = attrs->items[i]))
            check_attr(&site);
    for (uint32_t i = 0; i < node->children.count; i++)
        check_node(ctx, node->children.items[i], around);

    around.is_checked_by_vue = false;
    for (uint32_t i = 0; i < node->scoped_slots.entries.count; i++)
        check_node(ctx, ((const ScopedSlot *)node->scoped_slots.entries.items[i])->content, around);
    around.is_in_pre = node->parent && NODE_IS(node->parent, PRE);
    for (uint32_t i = 1; i < node->branches.count; i++)
        check_node(ctx, node_branch(node, i), around);
}

static List collect_findings(Context *ctx, const Node *root) {
    uint32_t earlier = ctx->diagnostics.count;
    check_node(ctx, root, (Surroundings){.is_checked_by_vue = true});
    List findings = {0};
    for (uint32_t i = earlier; i < ctx->diagnostics.count; i++)
        list_push(ctx, &findings, ctx->diagnostics.items[i]);
    ctx->diagnostics.count = earlier;
    return findings;
}

List check_tree(Context *ctx, Node *root) {
    // A hook may have changed an attribute after it was read.
    return root && (ctx->has_unsound_code || ctx->is_tree_edited) ? collect_findings(ctx, root)
                                                                  : (List){0};
}
