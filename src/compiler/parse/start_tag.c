#include "parse/start_tag.h"

#include "ast/attrs.h"
#include "base/diagnostics.h"
#include "base/host.h"
#include "base/limits.h"
#include "ecma/record.h"
#include "html/entities.h"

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

static bool holds_code(const Attr *attr) {
    return attr->kind != DIRECTIVE_NONE || attr->known == ATTR_SLOT_SCOPE ||
           attr->known == ATTR_SCOPE;
}

// The tokenizer decodes every value as code. Text has all of HTML's references, and so has what a
// browser wrote.
static void decode_text_values(Context *ctx, const List *attrs, bool is_raw) {
    for (uint32_t i = 0; i < attrs->count; i++) {
        Attr *attr = attrs->items[i];
        if (attr->has_ampersand &&
            (is_raw || !holds_code(attr) || has_option(ctx, OPTION_FROM_DOM)))
            attr->value = references_replace(ctx, tokenizer_written_value(ctx, attr),
                                             reference_read_in_attribute);
    }
}

// Pug writes a bare `#top` as `#top="#top"`. Empties each such value that is not valid code.
static void drop_mirrored_values(Context *ctx, Node *element) {
    for (uint32_t i = 0; i < element->attrs_list.count; i++) {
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

void read_unusual_values(Context *ctx, Node *element, bool is_raw) {
    decode_text_values(ctx, &element->attrs_list, is_raw);
    if (!is_raw)
        drop_mirrored_values(ctx, element);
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
    }
    if (has_side_effects(element) && !host_is_server()) {
        NODE_SET_FLAG(element, FORBIDDEN, true);
        Place place = place_without_end(element->place);
        report_error(ctx, DIAGNOSTIC_FORBIDDEN_TAG, &place, element->tag);
    }
    return element;
}
