#include "parse/input_type.h"

#include "ast/attr_code.h"
#include "base/list.h"
#include "code/description.h"
#include "parse/element.h"
#include "parse/for_clause.h"

static Code take_type_code(Context *ctx, Node *input) {
    Code code =
        attrs_is_bound(input, ATTR_TYPE) ? attrs_take_any_form(ctx, input, ATTR_TYPE) : NO_CODE;
    if (code_is_set(code) || attrs_value(input, ATTR_TYPE).length)
        return code;
    Code bound_object = attrs_code(ctx, input, ATTR_V_BIND);
    return code_is_set(bound_object) ? CODE_AROUND(ctx, "(%0).type", bound_object) : code;
}

static Code forget_test(Context *ctx, Node *input, AttrName name) {
    Code test = attrs_code(ctx, input, name);
    attrs_forget(ctx, input, name);
    return test;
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

static Code type_test(Context *ctx, Code type_code, Code type, Code own_test) {
    return code_format(ctx, code_is_set(own_test) ? "(%0)==='%1'&&(%2)" : "(%0)==='%1'",
                       (Code[]){type_code, type, own_test});
}

Node *expand_input_type(Context *ctx, Node *element) {
    if (!node_is_tag(element, TAG_INPUT) || !attrs_value(element, ATTR_V_MODEL).length)
        return element;
    Code type = take_type_code(ctx, element);
    if (!code_is_set(type))
        return element;
    Code own_test = forget_test(ctx, element, ATTR_V_IF);
    bool is_else = attrs_forget(ctx, element, ATTR_V_ELSE) != NULL;
    Code else_if_test = forget_test(ctx, element, ATTR_V_ELSE_IF);

    Node *head = copy_input(ctx, element, 1, STR("type"), STR("checkbox"));
    NODE_SET_FLAG(head, PROCESSED, true);
    node_set_if_test(head, type_test(ctx, type, CODE("checkbox"), own_test));
    node_add_branch(ctx, head, head->if_test, head);
    Node *radio = copy_input(ctx, element, 2, STR("type"), STR("radio"));
    node_add_branch(ctx, head, type_test(ctx, type, CODE("radio"), own_test), radio);
    node_add_branch(ctx, head, own_test, copy_input(ctx, element, 3, STR(":type"), type.text));
    if (is_else)
        NODE_SET_FLAG(head, ELSE, true);
    else if (code_is_set(else_if_test))
        node_set_else_if_test(head, else_if_test);
    return head;
}
