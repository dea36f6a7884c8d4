#include "parse/start_tag.h"

#include "ast/attrs.h"
#include "base/diagnostics.h"
#include "base/host.h"
#include "base/limits.h"
#include "ecma/record.h"

static bool is_allowed_in_name(Char c) {
    return !char_is_space(c) && c != '"' && c != '\'' && c != '/' && (c < '<' || c > '>');
}

static void check_bracketed_name(Context *ctx, const Attr *attr) {
    uint32_t at = 0;
    while (at < attr->name.length && is_allowed_in_name(attr->name.chars[at]))
        at++;
    if (at == attr->name.length)
        return;
    uint32_t bracket = str_find_char(attr->name, 0, '[');
    uint32_t reported = (uint32_t)attr->place.reported.start;
    uint32_t exact = (uint32_t)attr->place.exact.start;
    Place place = {range_of(reported + bracket, reported + attr->name.length),
                   range_of(exact + bracket, exact + attr->name.length)};
    report_error(ctx, DIAGNOSTIC_INVALID_ARGUMENT_NAME, &place, attr->name);
}

static void check_references(Context *ctx, const Attr *attr, TagInfo tag) {
    Range written = attr->place.exact;
    Str raw = str_slice(ctx->source, written.start + attr->name.length, written.end);
    Str found =
        attr_undecoded_reference(ctx, raw, tokenizer_decodes_newlines(ctx, tag, attr->known));
    if (!found.chars)
        return;
    uint32_t start = (uint32_t)(found.chars - ctx->source.chars);
    Place place = {attr->place.reported, range_of(start, start + found.length)};
    report_tip(ctx, DIAGNOSTIC_UNDECODED_ENTITY, &place, found);
}

void drop_mirrored_values(Context *ctx, Node *element) {
    for (uint32_t i = 0; !attrs_has(element, ATTR_V_PRE) && i < element->attrs_list.count; i++) {
        Attr *attr = element->attrs_list.items[i];
        DirectiveKind kind = attr->kind;
        if (kind == DIRECTIVE_NONE || attr->known == ATTR_V_ELSE ||
            !str_equals(attr->name, attr->value))
            continue;
        Goal goal = kind == DIRECTIVE_SLOT ? GOAL_PARAMETERS : GOAL_EXPRESSION;
        if (ecma_read(ctx, attr->value, goal, LIMIT_EXPRESSION_DEPTH)->problem) {
            attr->value.length = 0;
            attr->is_plain = false;
        }
    }
}

static bool has_side_effects(const Node *element) {
    if (!node_is_tag(element, TAG_SCRIPT))
        return node_is_tag(element, TAG_STYLE);
    Str type = attrs_value(element, ATTR_TYPE);
    return !type.length || STR_IS(type, "text/javascript");
}

Node *element_from_start_tag(Context *ctx, const HtmlToken *token, Node *parent) {
    Str ns =
        parent && parent->ns.length ? parent->ns : tag_namespace(ctx, token->text, token->tag_info);
    Node *element = node_new_element(ctx, token->text, token->tag_info, token->attrs, parent);
    element->place = token->place;
    element->raw_attrs_map = element->attrs_map;
    if (ns.length)
        node_set_ns(element, ns);
    for (uint32_t i = 0; reports_findings() && token->has_unusual_attrs && i < token->attrs.count;
         i++) {
        const Attr *attr = token->attrs.items[i];
        if (attr->has_bracketed_name)
            check_bracketed_name(ctx, attr);
        if (attr->has_ampersand && attr->kind == DIRECTIVE_NONE)
            check_references(ctx, attr, token->tag_info);
    }
    if (has_side_effects(element) && !host_is_server()) {
        NODE_SET_FLAG(element, FORBIDDEN, true);
        Place place = place_without_end(element->place);
        report_error(ctx, DIAGNOSTIC_FORBIDDEN_TAG, &place, element->tag);
    }
    return element;
}
