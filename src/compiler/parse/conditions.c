#include "parse/conditions.h"

#include "ast/attr_code.h"
#include "base/diagnostics.h"
#include "base/list.h"
#include "parse/content.h"

void parse_condition(Context *ctx, Node *element) {
    Code test = attrs_take_code(ctx, element, ATTR_V_IF);
    if (code_is_set(test)) {
        node_set_if_test(element, test);
        node_add_branch(ctx, element, test, element);
        return;
    }
    if (attrs_take_code(ctx, element, ATTR_V_ELSE).text.chars)
        NODE_SET_FLAG(element, ELSE, true);
    test = attrs_take_code(ctx, element, ATTR_V_ELSE_IF);
    if (code_is_set(test))
        node_set_else_if_test(element, test);
}

// Drops whatever follows the last element among the children, and returns that element or NULL.
static Node *pop_to_element(Context *ctx, List *children) {
    for (; children->count; children->count--) {
        Node *last = list_last(children);
        if (last->type == NODE_ELEMENT)
            return last;
        if (!content_is_space(last) && !NODE_IS(last, IS_COMMENT))
            report_error(ctx, DIAGNOSTIC_TEXT_BETWEEN_BRANCHES, &last->place, last->text);
    }
    return NULL;
}

static void report_on_else(Context *ctx, Severity severity, DiagnosticCode code,
                           const Node *element) {
    bool has_test = element->else_if_test.text.length != 0;
    report(ctx, severity, code, attrs_place(element, has_test ? ATTR_V_ELSE_IF : ATTR_V_ELSE),
           has_test ? STR("v-else-if") : STR("v-else"), element->tag);
}

void report_lone_else(Context *ctx, const Node *element, bool is_root) {
    report_on_else(ctx, is_root ? SEVERITY_TIP : SEVERITY_ERROR,
                   is_root ? DIAGNOSTIC_ROOT_ELSE : DIAGNOSTIC_ELSE_WITHOUT_IF, element);
}

void add_else_branch(Context *ctx, Node *head, Node *element) {
    const Branch *last = list_last(&head->branches);
    if (last && !code_is_set(last->test))
        report_on_else(ctx, SEVERITY_TIP, DIAGNOSTIC_UNREACHABLE_BRANCH, element);
    node_add_branch(ctx, head, element->else_if_test, element);
}

void attach_else_branch(Context *ctx, Node *element, Node *parent) {
    Node *head = pop_to_element(ctx, &parent->children);
    if (head && node_has_if(head))
        add_else_branch(ctx, head, element);
    else
        report_lone_else(ctx, element, false);
}
