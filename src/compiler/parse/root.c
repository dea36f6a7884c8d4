#include "parse/root.h"

#include "ast/attrs.h"
#include "parse/conditions.h"

static void report_once(Root *root, DiagnosticCode code, Place place, Str detail) {
    if (!reports_findings() || root->has_error)
        return;
    report_error(root->ctx, code, &place, detail);
    root->has_error = true;
}

static void check_renders_one_node(Root *root, const Node *element) {
    if (node_is_tag(element, TAG_SLOT) || node_is_tag(element, TAG_TEMPLATE))
        report_once(root, DIAGNOSTIC_INVALID_ROOT, place_without_end(element->place), element->tag);
    if (attrs_has(element, ATTR_V_FOR))
        report_once(root, DIAGNOSTIC_ROOT_FOR, attrs_place(element, ATTR_V_FOR), NO_STR);
}

void root_set(Root *root, Node *element) {
    root->element = element;
    check_renders_one_node(root, element);
    if (is_else_branch(element))
        report_lone_else(root->ctx, element, true);
}

void root_add_sibling(Root *root, Node *element) {
    if (node_has_if(root->element) && is_else_branch(element)) {
        check_renders_one_node(root, element);
        add_else_branch(root->ctx, root->element, element);
    } else {
        report_once(root, DIAGNOSTIC_MULTIPLE_ROOTS, place_without_end(element->place),
                    element->tag);
    }
}

// Text right after a broken tag is that tag's remains, and the tag is what needs fixing.
static bool blame_broken_tag(Root *root, const HtmlToken *token) {
    Diagnostic *tag = root->broken_tag;
    if (root->has_error || !tag || tag->place.exact.end != token->place.exact.start)
        return false;
    tag->severity = SEVERITY_ERROR;
    root->has_error = true;
    return true;
}

void root_add_text(Root *root, const HtmlToken *token) {
    if (!reports_findings())
        return;
    Place place = place_without_end(token->place);
    if (token->text.length == root->markup.length)
        report_once(root, DIAGNOSTIC_TEXT_ROOT, place, NO_STR);
    else if (str_trim(token->text).length && !blame_broken_tag(root, token))
        report_once(root, DIAGNOSTIC_TEXT_OUTSIDE_ROOT, place, token->text);
}
