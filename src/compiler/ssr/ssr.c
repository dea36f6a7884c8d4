#include "ssr/ssr.h"

#include "ast/attr_code.h"
#include "ast/text_code.h"
#include "base/text.h"
#include "code/description.h"
#include "codegen/generator.h"
#include "ssr/grade.h"
#include "ssr/open_tag.h"

// The generator, and the string that it is in the middle of.
typedef struct {
    Generator generator;
    Concatenation string;
} ServerGenerator;

static Concatenation *string_of(Generator *g) { return &((ServerGenerator *)g)->string; }

// Writes a whole string expression, which may be nested in another. Returns whether it wrote any.
static bool write_string(Generator *g, Node *element, NodeWriter concat) {
    Concatenation *string = string_of(g);
    Concatenation outer = *string;
    *string = (Concatenation){.ctx = g->ctx};
    concat(g, element);
    bool has_operand = concat_end(string);
    *string = outer;
    return has_operand;
}

static void concat_call(Generator *g, const char *format, Code code) {
    concat_enter_code(string_of(g));
    PUT_AROUND(g->ctx, format, code);
}

static void concat_node(Generator *g, Node *node);

static bool starts_with_line_break(const Node *element) {
    const Node *first = element->children.count ? element->children.items[0] : NULL;
    if (!first || NODE_IS(first, IS_COMMENT))
        return false;
    if (first->type != NODE_ELEMENT)
        return str_at(first->text, 0) == '\n' || str_at(first->text, 0) == '\r';
    return is_fragment(first) && !node_has_if(first) && !node_has_for(first) &&
           first->ssr_grade != SSR_NOTHING && starts_with_line_break(first);
}

// HTML drops a line break right after <pre> or <textarea>, so text that starts with one needs two.
static void guard_first_line_break(Generator *g, const Node *element) {
    if (tag_is_in(element->tag_info, TAG_GROUP_SKIPS_NEWLINE) && starts_with_line_break(element))
        concat_html(string_of(g), STR("\n"));
}

static void concat_content(Generator *g, Node *element) {
    Code html = attrs_code(g->ctx, element, ATTR_V_HTML);
    Code text = attrs_code(g->ctx, element, ATTR_V_TEXT);
    if (!code_is_set(text) && node_is_tag(element, TAG_TEXTAREA))
        text = attrs_code(g->ctx, element, ATTR_V_MODEL);
    if (code_is_set(html)) {
        concat_call(g, "(@_s(%0))", html);
    } else if (code_is_set(text)) {
        concat_call(g, "@_ssrEscape(@_s(%0))", text);
    } else {
        guard_first_line_break(g, element);
        List children = element->children;
        for (uint32_t i = 0; i < children.count; i++)
            write_nested(g, children.items[i], concat_node);
    }
}

static void write_parenthesised_string(Generator *g, Node *element) {
    put_char(g->ctx, '(');
    if (!write_string(g, element, concat_node))
        PUT(g->ctx, "\"\"");
    put_char(g->ctx, ')');
}

static void put_end_tag(Context *ctx, const Node *element) {
    PUT(ctx, "</");
    put_json_escaped(ctx, element->tag);
    put_char(ctx, '>');
}

static void concat_element(Generator *g, Node *element) {
    Concatenation *string = string_of(g);
    if (has_pending_for(element) || has_pending_if(element)) {
        concat_enter_code(string);
        put_char(g->ctx, '(');
        if (has_pending_for(element))
            write_for(g, element, "@_ssrList(", write_parenthesised_string);
        else
            write_if(g, element, write_parenthesised_string, "\"<!---->\"");
        put_char(g->ctx, ')');
    } else if (node_is_tag(element, TAG_TEMPLATE)) {
        concat_content(g, element);
    } else {
        concat_open_tag(string, element);
        concat_content(g, element);
        if (!tag_is_in(element->tag_info, TAG_GROUP_VOID)) {
            concat_enter_literal(string);
            put_end_tag(g->ctx, element);
        }
    }
}

static void concat_node(Generator *g, Node *node) {
    if (node->type == NODE_ELEMENT) {
        concat_element(g, node);
    } else if (node->type == NODE_EXPRESSION) {
        concat_enter_code(string_of(g));
        PUT_CALL(g->ctx, "_ssrEscape");
        put_text_code(g->ctx, node);
        put_char(g->ctx, ')');
    } else if (NODE_IS(node, IS_COMMENT)) {
        concat_html(string_of(g), STR("<!--"));
        concat_text(string_of(g), node->text);
        concat_html(string_of(g), STR("-->"));
    } else {
        concat_text(string_of(g), node->text);
    }
}

static void write_content_as_string(Generator *g, Node *element) {
    if (!element->children.count)
        return;
    PUT_CALL(g->ctx, "_ssrNode");
    write_string(g, element, concat_content);
    put_char(g->ctx, ')');
}

static void write_server_node(Generator *g, Node *node);

static void concat_only_open_tag(Generator *g, Node *element) {
    concat_open_tag(string_of(g), element);
    guard_first_line_break(g, element);
}

// Vue generates the children first, which shows in the order of findings.
static void write_tags_around_children(Generator *g, Node *element) {
    Context *ctx = g->ctx;
    bool order_shows = element->directives.count != 0;
    PUT_CALL(ctx, "_ssrNode");
    Mark mark = output_mark(ctx);
    if (order_shows)
        write_children_argument(g, element, write_server_node);
    Code children = code_cut(ctx, mark);
    write_string(g, element, concat_only_open_tag);
    PUT(ctx, ",\"");
    put_end_tag(ctx, element);
    put_char(ctx, '"');
    if (order_shows)
        put_built(ctx, children);
    else
        write_children_argument(g, element, write_server_node);
    put_char(ctx, ')');
}

static void write_vnode(Generator *g, Node *element) {
    PUT_CALL(g->ctx, "_c", "'");
    put_str(g->ctx, element->tag);
    put_char(g->ctx, '\'');
    if (!NODE_IS(element, PLAIN)) {
        put_char(g->ctx, ',');
        write_data(g, element);
    }
    if (element->ssr_grade == SSR_CHILDREN) {
        PUT(g->ctx, ",[");
        write_content_as_string(g, element);
        put_char(g->ctx, ']');
    } else {
        write_children_argument(g, element, write_server_node);
    }
    put_char(g->ctx, ')');
}

static void write_by_grade(Generator *g, Node *element) {
    switch (element->ssr_grade) {
    case SSR_ALL:
        PUT_CALL(g->ctx, "_ssrNode");
        write_parenthesised_string(g, element);
        put_char(g->ctx, ')');
        break;
    case SSR_SELF:
        write_tags_around_children(g, element);
        break;
    case SSR_CHILDREN:
    case SSR_PARTS:
        write_vnode(g, element);
        break;
    default:
        write_node(g, element);
    }
}

static void write_server_node(Generator *g, Node *node) {
    if (node->type != NODE_ELEMENT)
        write_text(g->ctx, node);
    else if (has_pending_for(node))
        write_for(g, node, "@_l(", write_server_node);
    else if (has_pending_if(node))
        write_if(g, node, write_server_node, "@_e()");
    else if (!is_fragment(node) || (node->ssr_grade == SSR_NOTHING && is_inside_pre(node)))
        write_by_grade(g, node);
    else if (node->ssr_grade == SSR_ALL)
        write_content_as_string(g, node);
    else
        write_fragment(g, node, write_server_node);
}

RenderCode ssr_generate(Context *ctx, Node *root) {
    ssr_grade(ctx, root);
    ServerGenerator server = {.generator = {.ctx = ctx, .root = root}};
    Code render = generate_function(&server.generator, root, write_server_node);
    return (RenderCode){render, server.generator.static_functions};
}
