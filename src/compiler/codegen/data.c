// The data object: the second argument of `_c`. Each member is written with a comma after it.
#include "base/diagnostics.h"
#include "base/hooks.h"
#include "code/description.h"
#include "codegen/directives.h"
#include "codegen/generator.h"
#include "codegen/listeners.h"
#include "codegen/props.h"
#include "codegen/slots.h"

#define WRITE_MEMBER(ctx, before, code, after)                                                     \
    (PUT(ctx, before), put_code(ctx, code), PUT(ctx, after))

#define WRITE_IF_SET(ctx, before, code, after)                                                     \
    (code_is_set(code) ? WRITE_MEMBER(ctx, before, code, after) : (void)0)

static void write_identity(Context *ctx, const Node *element) {
    WRITE_IF_SET(ctx, "key:", element->key, ",");
    WRITE_IF_SET(ctx, "ref:", element->ref, ",");
    if (NODE_IS(element, REF_IN_FOR))
        PUT(ctx, "refInFor:true,");
    if (NODE_IS(element, PRE))
        PUT(ctx, "pre:true,");
    if (element->component.text.length)
        WRITE_MEMBER(ctx, "tag:\"", code_constant(element->tag), "\",");
}

static void write_class_and_style(Context *ctx, const Node *element) {
    WRITE_IF_SET(ctx, "staticClass:", element->static_class, ",");
    WRITE_IF_SET(ctx, "class:", element->class_binding, ",");
    WRITE_IF_SET(ctx, "staticStyle:", element->static_style, ",");
    WRITE_IF_SET(ctx, "style:(", element->style_binding, "),");
}

static void write_attrs_and_listeners(Context *ctx, const Node *element) {
    if (NODE_IS(element, ATTRS)) {
        PUT(ctx, "attrs:");
        write_props(ctx, &element->attrs);
        put_char(ctx, ',');
    }
    if (NODE_IS(element, PROPS)) {
        PUT(ctx, "domProps:");
        write_props(ctx, &element->props);
        put_char(ctx, ',');
    }
    if (NODE_IS(element, EVENTS)) {
        PUT(ctx, "on:");
        write_listeners(ctx, &element->events);
        put_char(ctx, ',');
    }
    if (NODE_IS(element, NATIVE_EVENTS)) {
        PUT(ctx, "nativeOn:");
        write_listeners(ctx, &element->native_events);
        put_char(ctx, ',');
    }
}

static void write_model(Context *ctx, const ComponentModel *model) {
    WRITE_MEMBER(ctx, "model:{value:", model->value, ",");
    WRITE_MEMBER(ctx, "callback:", model->callback, ",");
    WRITE_MEMBER(ctx, "expression:", model->expression, "},");
}

static void write_inline_template(Generator *g, const Node *element) {
    Context *ctx = g->ctx;
    Node *root = element->children.count ? element->children.items[0] : NULL;
    bool is_element = root && root->type == NODE_ELEMENT;
    if (!is_element || element->children.count > 1) {
        Place place = place_without_end(element->place);
        report_error(ctx, DIAGNOSTIC_INLINE_TEMPLATE_CHILDREN, &place, element->tag);
    }
    if (!is_element)
        return;
    RenderCode code = generate_nested(ctx, root, g->depth);
    PUT(ctx, "inlineTemplate:{render:function(){");
    put_built(ctx, code.render);
    PUT(ctx, "},staticRenderFns:[");
    for (uint32_t i = 0; i < code.static_functions.count; i++) {
        PUT(ctx, "function(){");
        put_built(ctx, *(const Code *)code.static_functions.items[i]);
        PUT(ctx, "},");
    }
    put_list_end(ctx, ']');
    PUT(ctx, "},");
}

static void write_object(Generator *g, Node *element) {
    Context *ctx = g->ctx;
    put_char(ctx, '{');
    if (NODE_IS(element, DIRECTIVES))
        write_directives(ctx, element);
    write_identity(ctx, element);
    write_class_and_style(ctx, element);
    if (hook_is_set(ctx, HOOK_GEN_DATA))
        put_hooks_text(ctx, *(const Str *)hook_call(HOOK_GEN_DATA, element, NULL));
    write_attrs_and_listeners(ctx, element);
    if (!element->slot_scope.text.length)
        WRITE_IF_SET(ctx, "slot:", element->slot_target, ",");
    if (NODE_IS(element, SCOPED_SLOTS))
        write_scoped_slots(g, element);
    if (element->model)
        write_model(ctx, element->model);
    if (NODE_IS(element, INLINE_TEMPLATE))
        write_inline_template(g, element);
    put_list_end(ctx, '}');
}

static void apply_wrapper(Context *ctx, Node *element, const Wrapper *wrapper, Hook hook,
                          Mark mark) {
    if (!wrapper->before.text.chars) {
        rewrite_with_hook(ctx, hook, element, mark);
        return;
    }
    put_code_before(ctx, mark, wrapper->before);
    Code after = wrapper->after;
    // `_b` gets the tag as it is now: a hook may have changed it since v-bind was applied.
    if (hook == HOOK_WRAP_DATA && has_hooks(ctx)) {
        PUT(ctx, ",'");
        put_str(ctx, element->tag);
        after.text = str_from(after.text, str_find_char(after.text, 2, '\''));
    }
    put_built(ctx, after);
}

// The calls around the object are known only once it is written: directives and hooks add them.
void write_data(Generator *g, Node *element) {
    Context *ctx = g->ctx;
    Mark mark = output_mark(ctx);
    write_object(g, element);
    if (NODE_IS(element, DYNAMIC_ATTRS)) {
        put_code_before(ctx, mark, code_format(ctx, "@_b(", NULL));
        WRITE_MEMBER(ctx, ",\"", code_constant(element->tag), "\",");
        write_props(ctx, &element->dynamic_attrs);
        put_char(ctx, ')');
    }
    if (element->wrap_data)
        apply_wrapper(ctx, element, element->wrap_data, HOOK_WRAP_DATA, mark);
    if (element->wrap_listeners)
        apply_wrapper(ctx, element, element->wrap_listeners, HOOK_WRAP_LISTENERS, mark);
}
