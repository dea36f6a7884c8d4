// Elements and texts. An element is written in layers: each structural directive marks itself as
// processed, writes its wrapper, and comes back for the element inside.
#include "codegen/generate.h"

#include "ast/attrs.h"
#include "ast/text_code.h"
#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/hooks.h"
#include "base/list.h"
#include "base/map.h"
#include "base/text.h"
#include "code/description.h"
#include "code/soundness.h"
#include "codegen/generator.h"
#include "codegen/outer_variables.h"
#include "codegen/slots.h"

Code generate_function(Generator *g, Node *root, NodeWriter write) {
    Context *ctx = g->ctx;
    // A hoisted function does not see the variables around its element.
    Scopes outer = ctx->notes.scopes;
    ctx->notes.scopes = (Scopes){0};
    Mark mark = function_start(ctx);
    PUT(ctx, "return ");
    render_open(ctx, RENDER_RESULT, 0);
    if (root)
        write_nested(g, root, write);
    else
        PUT_CALL(ctx, "_c", "\"div\")");
    render_close(ctx);
    ctx->notes.scopes = outer;
    return function_end(ctx, mark);
}

// A recorded function is printed again, and its nodes are traced then.
static void start_node(Context *ctx, const Node *node) {
    if (is_recording(ctx))
        render_push(ctx, RENDER_NODE)->node = node;
    else
        trace_node_start(ctx, (uint32_t)node->place.exact.start);
}

static void end_node(Context *ctx) {
    if (is_recording(ctx))
        render_pop(ctx);
    else
        trace_node_end(ctx);
}

void write_nested(Generator *g, Node *node, NodeWriter write) {
    node_check_depth(g->ctx, node, ++g->depth);
    bool is_traced = is_tracing(g->ctx) && node->place.exact.start != NO_OFFSET;
    if (is_traced)
        start_node(g->ctx, node);
    write(g, node);
    if (is_traced)
        end_node(g->ctx);
    g->depth--;
}

void put_hooks_text(Context *ctx, Hook hook, Str text) {
    if (!text.length)
        return;
    if (hook == HOOK_TRANSFORM_CODE)
        render_open(ctx, RENDER_OPAQUE, 0);
    else
        render_open(ctx, RENDER_MEMBER, MEMBER_OPAQUE);
    // Its grammar is the hook's own affair, unless a printer needs its names.
    put_built(ctx, is_noting(ctx) ? code_raw(ctx, text) : code_unread(text));
    render_close(ctx);
}

void rewrite_with_hook(Context *ctx, Hook hook, Node *element, Mark mark) {
    Clipping given = clipping_cut(ctx, mark);
    const Str *result = hook_call(hook, element, &given.code.text);
    if (result == &given.code.text)
        put_clipping(ctx, given);
    else
        put_hooks_text(ctx, hook, *result);
}

static void write_element(Generator *g, Node *element);

// A function is numbered only once it is written, so those hoisted from inside it come first.
static void call_hoisted(Generator *g, const Node *element, Code body) {
    Context *ctx = g->ctx;
    uint32_t index = g->static_functions.count;
    Code *function = arena_alloc(ctx, sizeof(Code));
    *function = body;
    list_push(ctx, &g->static_functions, function);
    render_open(ctx, RENDER_STATIC_TREE, index);
    render_add_traits(ctx, NODE_IS(element, ONCE) ? TRAIT_V_ONCE : 0);
    PUT_CALL(ctx, "_m");
    put_number(ctx, index);
    if (NODE_IS(element, STATIC_IN_FOR)) {
        render_add_traits(ctx, TRAIT_IN_LOOP);
        PUT(ctx, ",true");
    }
    put_char(ctx, ')');
    render_close(ctx);
}

static void write_hoisted(Generator *g, Node *element) {
    NODE_SET_FLAG(element, STATIC_PROCESSED, true);
    bool was_in_pre = g->is_in_pre;
    g->is_in_pre |= NODE_IS(element, PRE);
    bool was_recording = is_recording(g->ctx);
    g->ctx->render_tree.is_on = false;
    Code function = generate_function(g, element, write_element);
    g->ctx->render_tree.is_on = was_recording;
    g->is_in_pre = was_in_pre;
    call_hoisted(g, element, function);
}

static void write_once_in_for(Generator *g, Node *element) {
    const Node *loop = node_closest(element->parent, node_has_for);
    if (!loop || !loop->key.text.length) {
        Place place = attrs_place(element, ATTR_V_ONCE);
        report_error(g->ctx, DIAGNOSTIC_ONCE_WITHOUT_KEY, &place, NO_STR);
        write_element(g, element);
        return;
    }
    render_open(g->ctx, RENDER_ONCE, 0);
    PUT_CALL(g->ctx, "_o");
    write_element(g, element);
    put_char(g->ctx, ',');
    put_number(g->ctx, g->once_count++);
    put_char(g->ctx, ',');
    put_code(g->ctx, loop->key);
    put_char(g->ctx, ')');
    render_close(g->ctx);
}

// Code that names a variable around it cannot be hoisted, and has no key that would tell one call
// of the slot from another, so it stays as it is.
static void hoist_if_closed(Generator *g, Node *element, Mark mark) {
    Context *ctx = g->ctx;
    Clipping written = clipping_cut(ctx, mark);
    if (names_outer_variable(ctx, element, written.code)) {
        put_clipping(ctx, written);
        return;
    }
    mark = function_start(ctx);
    PUT(ctx, "return ");
    put_built(ctx, written.code);
    call_hoisted(g, element, function_end(ctx, mark));
}

// The optimizer does not look into scoped slots.
static void write_once_in_slot(Generator *g, Node *element) {
    NODE_SET_FLAG(element, STATIC_PROCESSED, true);
    Mark mark = output_mark(g->ctx);
    render_open(g->ctx, RENDER_ONCE, 0);
    write_element(g, element);
    render_close(g->ctx);
    hoist_if_closed(g, element, mark);
}

static void write_branch(Generator *g, Node *element);

static void write_once(Generator *g, Node *element) {
    NODE_SET_FLAG(element, ONCE_PROCESSED, true);
    if (has_pending_if(element)) {
        write_if(g, element, write_branch, "@_e()");
    } else if (NODE_IS(element, STATIC_IN_FOR)) {
        write_once_in_for(g, element);
    } else if (node_closest(element, node_is_scoped_slot)) {
        write_once_in_slot(g, element);
    } else {
        write_hoisted(g, element);
    }
}

// Each branch with v-once is hoisted by itself.
static void write_branch(Generator *g, Node *element) {
    if (NODE_IS(element, ONCE))
        write_once(g, element);
    else
        write_element(g, element);
}

// The variable of <script setup> that the tag names, or NULL. Constants win over other kinds.
static const Binding *setup_component(Context *ctx, Str tag) {
    Str camel_case = text_camelize(ctx, tag);
    Str spellings[] = {tag, camel_case, text_capitalize(ctx, camel_case)};
    const Binding *best = NULL;
    for (int i = 0; i < 3; i++) {
        const Binding *binding = map_get(&ctx->options.bindings, spellings[i]);
        if (binding && binding->kind < (best ? best->kind : BINDING_OTHER_SETUP))
            best = binding;
    }
    return best;
}

static void write_tag_code(Context *ctx, Code code) {
    if (is_recording(ctx))
        put_recorded(ctx, RENDER_TAG, code);
    else
        put_code(ctx, code);
}

static void write_tag(Context *ctx, const Node *element) {
    bool may_be_variable =
        has_option(ctx, OPTION_SCRIPT_SETUP) && is_component(element) && element->tag.length;
    const Binding *variable = may_be_variable ? setup_component(ctx, element->tag) : NULL;
    if (variable) {
        write_tag_code(ctx, code_unread(variable->name));
        return;
    }
    if (is_recording(ctx)) {
        render_push(ctx, RENDER_TAG)->code = code_constant(element->tag);
        render_add_traits(ctx,
                          TRAIT_LITERAL_TAG | (is_component(element) ? 0 : TRAIT_RESERVED_TAG));
    }
    put_char(ctx, '\'');
    put_str(ctx, element->tag);
    put_char(ctx, '\'');
    render_close(ctx);
}

static void write_own_children(Generator *g, Node *element) {
    if (!NODE_IS(element, INLINE_TEMPLATE))
        write_children_argument(g, element, write_node);
}

// Vue reads the tag after the data, so a hook may change it meanwhile.
static void write_tag_and_hooked_data(Generator *g, Node *element) {
    Mark mark = output_mark(g->ctx);
    write_data(g, element);
    Clipping data = clipping_cut(g->ctx, mark);
    write_tag(g->ctx, element);
    put_char(g->ctx, ',');
    put_clipping(g->ctx, data);
}

static void write_tag_call(Generator *g, Node *element) {
    PUT_CALL(g->ctx, "_c");
    if (NODE_IS(element, PLAIN) && !(NODE_IS(element, PRE) && is_component(element))) {
        write_tag(g->ctx, element);
    } else if (hook_is_set(g->ctx, HOOK_GEN_DATA) || hook_is_set(g->ctx, HOOK_DIRECTIVE)) {
        write_tag_and_hooked_data(g, element);
    } else {
        write_tag(g->ctx, element);
        put_char(g->ctx, ',');
        write_data(g, element);
    }
    write_own_children(g, element);
    put_char(g->ctx, ')');
}

// Vue generates the children of an `is` component before its data. That shows in the numbering of
// hoisted functions and the order of findings, if the data has slots or directives.
static void write_component_call(Generator *g, Node *element) {
    Context *ctx = g->ctx;
    PUT_CALL(ctx, "_c");
    write_tag_code(ctx, element->component);
    put_char(ctx, ',');
    Mark mark = output_mark(ctx);
    write_own_children(g, element);
    Clipping children = clipping_cut(ctx, mark);
    write_data(g, element);
    put_clipping(ctx, children);
    put_char(ctx, ')');
}

static void write_call(Generator *g, Node *element) {
    Mark mark = output_mark(g->ctx);
    render_open_element(g->ctx, RENDER_ELEMENT, element);
    if (element->component.text.length)
        write_component_call(g, element);
    else
        write_tag_call(g, element);
    render_close(g->ctx);
    if (hook_is_set(g->ctx, HOOK_TRANSFORM_CODE))
        rewrite_with_hook(g->ctx, HOOK_TRANSFORM_CODE, element, mark);
}

static void write_loop(Generator *g, Node *element) {
    write_for(g, element, "@_l(", write_element);
}
static void write_chain(Generator *g, Node *element) {
    write_if(g, element, write_branch, "@_e()");
}
static void write_template(Generator *g, Node *element) {
    render_open_element(g->ctx, RENDER_FRAGMENT, element);
    write_fragment(g, element, write_node);
    render_close(g->ctx);
}

static NodeWriter next_layer(const Generator *g, const Node *element) {
    if (NODE_IS(element, STATIC_ROOT) && !NODE_IS(element, STATIC_PROCESSED))
        return write_hoisted;
    if (NODE_IS(element, ONCE) && !NODE_IS(element, ONCE_PROCESSED))
        return write_once;
    if (has_pending_for(element))
        return write_loop;
    if (has_pending_if(element))
        return write_chain;
    if (is_fragment(element) && !g->is_in_pre && !is_inside_pre(element))
        return write_template;
    return node_is_tag(element, TAG_SLOT) && !NODE_IS(element, PRE) ? write_slot_outlet
                                                                    : write_call;
}

// This is on the stack once for each layer of each open element. Calling through a pointer keeps
// the layers from being inlined into one large frame, which the deepest templates would overflow.
static void write_element(Generator *g, Node *element) {
    if (is_inside_pre(element))
        NODE_SET_FLAG(element, PRE, true);
    next_layer(g, element)(g, element);
}

void write_text(Context *ctx, const Node *node) {
    PUT_CALL(ctx, "_v");
    if (node->type == NODE_EXPRESSION) {
        render_open(ctx, RENDER_TEXT, 0);
        put_text_code(ctx, node);
        render_close(ctx);
    } else {
        put_without_separators(ctx, text_json(ctx, node->text));
    }
    put_char(ctx, ')');
}

static void write_comment(Context *ctx, const Node *node) {
    PUT_CALL(ctx, "_e");
    put_json(ctx, node->text);
    put_char(ctx, ')');
}

void write_node(Generator *g, Node *node) {
    if (node->type == NODE_ELEMENT) {
        write_element(g, node);
    } else if (node->type == NODE_TEXT && NODE_IS(node, IS_COMMENT)) {
        write_comment(g->ctx, node);
    } else {
        write_text(g->ctx, node);
    }
}

static void write_root(Generator *g, Node *root) {
    if (node_is_tag(root, TAG_SCRIPT))
        PUT(g->ctx, "null");
    else
        write_element(g, root);
}

RenderCode generate_nested(Context *ctx, Node *root, uint32_t depth) {
    Generator g = {.ctx = ctx, .root = root, .depth = depth};
    Code render = generate_function(&g, root, write_root);
    return (RenderCode){render, g.static_functions};
}

RenderCode generate(Context *ctx, Node *root) { return generate_nested(ctx, root, 0); }
