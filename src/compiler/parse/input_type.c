#include "parse/input_type.h"

#include "ast/attrs.h"
#include "base/list.h"
#include "base/output.h"
#include "ecma/parser.h"
#include "ecma/skim.h"
#include "parse/element.h"
#include "parse/filters.h"
#include "parse/for_clause.h"

static Str take_type_code(Context *ctx, Node *input) {
    Str code =
        attrs_is_bound(input, ATTR_TYPE) ? take_binding_or_literal(ctx, input, ATTR_TYPE) : NO_STR;
    Str bound_object = attrs_value(input, ATTR_V_BIND);
    if (code.length || attrs_value(input, ATTR_TYPE).length || !bound_object.length)
        return code;
    return code_wrap(ctx, "(", bound_object, ").type");
}

// Only the first copy keeps v-for, which then runs around the whole chain.
static Node *copy_input(Context *ctx, const Node *input, uint8_t branch, Str name, Str type) {
    List attrs = list_copy(ctx, &input->attrs_list);
    Node *copy = node_new_element(ctx, input->tag, input->tag_info, attrs, input->parent);
    copy->place.exact = input->place.exact;
    copy->type_branch = branch;
    if (branch == 1)
        parse_for(ctx, copy);
    else
        attrs_forget(ctx, copy, ATTR_V_FOR);
    attrs_add_written(ctx, copy, name, type);
    parse_element(ctx, copy);
    return copy;
}

static Str type_test(Context *ctx, Str type_code, const char *type, Str own_test) {
    Mark mark = output_mark(ctx);
    put_char(ctx, '(');
    put_code(ctx, type_code);
    PUT(ctx, ")==='");
    put_ascii(ctx, type);
    put_char(ctx, '\'');
    if (own_test.length)
        put_traced(ctx, code_wrap(ctx, "&&(", own_test, ")"));
    return output_cut(ctx, mark);
}

Node *expand_input_type(Context *ctx, Node *element) {
    if (!node_is_tag(element, TAG_INPUT) || !attrs_value(element, ATTR_V_MODEL).length)
        return element;
    Str type = take_type_code(ctx, element);
    if (!type.length)
        return element;
    // The copies lose the attribute that the type came from, so no check sees it.
    ctx->code_in_doubt |= !ecma_is_plain_path(type);
    Str own_test = attrs_forget(ctx, element, ATTR_V_IF);
    bool is_else = attrs_forget(ctx, element, ATTR_V_ELSE).chars != NULL;
    Str else_if_test = attrs_forget(ctx, element, ATTR_V_ELSE_IF);

    Node *head = copy_input(ctx, element, 1, STR("type"), STR("checkbox"));
    NODE_SET_FLAG(head, PROCESSED, true);
    node_set_if_test(head, type_test(ctx, type, "checkbox", own_test));
    node_add_branch(ctx, head, head->if_test, head);
    Node *radio = copy_input(ctx, element, 2, STR("type"), STR("radio"));
    node_add_branch(ctx, head, type_test(ctx, type, "radio", own_test), radio);
    node_add_branch(ctx, head, own_test, copy_input(ctx, element, 3, STR(":type"), type));
    if (is_else)
        NODE_SET_FLAG(head, ELSE, true);
    else if (else_if_test.length)
        node_set_else_if_test(head, else_if_test);
    return head;
}
