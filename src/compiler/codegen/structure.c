// Loops, conditions and lists of children. Each takes the writer for what is inside, so that scoped
// slots and the server's strings share them.
#include "ast/attrs.h"
#include "base/diagnostics.h"
#include "code/description.h"
#include "codegen/generator.h"
#include "parse/content.h"

static void write_iterator(Context *ctx, Code name) {
    if (!code_is_set(name))
        return;
    put_char(ctx, ',');
    put_parameters(ctx, name);
}

static bool may_render_many(const Node *element) {
    return node_is_tag(element, TAG_TEMPLATE) || node_is_tag(element, TAG_SLOT);
}

void write_for(Generator *g, Node *element, const char *helper, NodeWriter write) {
    Context *ctx = g->ctx;
    if (is_component(element) && !may_render_many(element) && !element->key.text.length) {
        Place place = attrs_place(element, ATTR_V_FOR);
        report_tip(ctx, DIAGNOSTIC_COMPONENT_LIST_KEY, &place, element->tag);
    }
    NODE_SET_FLAG(element, FOR_PROCESSED, true);
    render_open(ctx, RENDER_LOOP, 0);
    put_format(ctx, helper, NULL);
    put_value_in_parentheses(ctx, element->for_source);
    PUT(ctx, ",function(");
    scope_enter(ctx);
    render_open(ctx, RENDER_PARAMETERS, 0);
    put_parameters(ctx, element->alias);
    write_iterator(ctx, element->iterator1);
    write_iterator(ctx, element->iterator2);
    render_close(ctx);
    PUT(ctx, "){return ");
    write(g, element);
    scope_leave(ctx);
    PUT(ctx, "})");
    render_close(ctx);
}

void write_if(Generator *g, Node *element, NodeWriter write, const char *otherwise) {
    Context *ctx = g->ctx;
    NODE_SET_FLAG(element, IF_PROCESSED, true);
    render_open(ctx, RENDER_CHAIN, 0);
    render_add_traits(ctx, element->branches.count > 1 ? TRAIT_HAS_ELSE : 0);
    bool has_ended = false;
    for (uint32_t i = 0; !has_ended && i < element->branches.count; i++) {
        Branch branch = *(const Branch *)element->branches.items[i];
        if (code_is_set(branch.test)) {
            put_char(ctx, '(');
            put_code(ctx, branch.test);
            PUT(ctx, ")?");
        }
        Mark mark = output_mark(ctx);
        if (branch.block == element)
            write(g, element);
        else
            write_nested(g, branch.block, write);
        // On the server an empty <template> makes no code, and an operand cannot be left out.
        if (output_mark(ctx) == mark)
            PUT(ctx, "void 0");
        has_ended = !code_is_set(branch.test);
        if (!has_ended)
            put_char(ctx, ':');
    }
    if (!has_ended)
        put_format(ctx, otherwise, NULL);
    render_close(ctx);
}

// How much flattening the runtime must do to the array of children.
typedef enum { FLATTEN_NOTHING, FLATTEN_ONE_LEVEL, FLATTEN_FULLY } Normalization;

static Normalization normalization_for(const Node *element) {
    if (element->for_source.text.chars || may_render_many(element))
        return FLATTEN_FULLY;
    return is_component(element) ? FLATTEN_ONE_LEVEL : FLATTEN_NOTHING;
}

static Normalization normalization_of(const List *children) {
    uint32_t needs = 0;
    for (uint32_t i = 0; i < children->count; i++) {
        const Node *child = children->items[i];
        if (child->type != NODE_ELEMENT)
            continue;
        needs |= normalization_for(child);
        for (uint32_t branch = 0; branch < child->branches.count; branch++)
            needs |= normalization_for(node_branch(child, branch));
    }
    return needs & FLATTEN_FULLY ? FLATTEN_FULLY : needs;
}

static void write_normalization(Context *ctx, Normalization normalization) {
    put_char(ctx, ',');
    put_char(ctx, (Char)('0' + normalization));
}

// The text between two tags, which is a third of all nodes.
static bool is_untraced_space(const Context *ctx, const Node *node) {
    return content_is_space(node) && !NODE_IS(node, IS_COMMENT) && !is_tracing(ctx) &&
           !has_option(ctx, OPTION_SSR);
}

void write_children(Generator *g, Node *element, ChildrenForm form, NodeWriter write) {
    List children = element->children;
    Node *first = children.items[0];
    bool says_how = form == CHILDREN_WITH_NORMALIZATION;
    if (children.count == 1 && first->type == NODE_ELEMENT && node_has_for(first) &&
        !may_render_many(first)) {
        Normalization normalization = is_component(first) ? FLATTEN_ONE_LEVEL : FLATTEN_NOTHING;
        write_nested(g, first, write);
        if (says_how)
            write_normalization(g->ctx, normalization);
        return;
    }
    Normalization normalization = says_how ? normalization_of(&children) : FLATTEN_NOTHING;
    for (uint32_t i = 0; i < children.count; i++) {
        put_char(g->ctx, i ? ',' : '[');
        if (takes_fast_paths() && is_untraced_space(g->ctx, children.items[i]))
            PUT_CALL(g->ctx, "_v", "\" \")");
        else
            write_nested(g, children.items[i], write);
    }
    put_char(g->ctx, ']');
    if (normalization != FLATTEN_NOTHING)
        write_normalization(g->ctx, normalization);
}

void write_fragment(Generator *g, Node *element, NodeWriter write) {
    if (element->children.count)
        write_children(g, element, CHILDREN_ALONE, write);
    else
        PUT(g->ctx, "void 0");
}

void write_children_argument(Generator *g, Node *element, NodeWriter write) {
    if (!element->children.count)
        return;
    put_char(g->ctx, ',');
    write_children(g, element, CHILDREN_WITH_NORMALIZATION, write);
}
