// The data object: the second argument of `_c`. Each member is written with a comma after it.
#include "base/diagnostics.h"
#include "base/hooks.h"
#include "code/description.h"
#include "codegen/directives.h"
#include "codegen/generator.h"
#include "codegen/listeners.h"
#include "codegen/props.h"
#include "codegen/slots.h"

// These are macros because `PUT` takes a literal.
#define WRITE_MEMBER(ctx, key, member, write, value)                                               \
    (PUT(ctx, key ":"), render_open(ctx, RENDER_MEMBER, member), write(ctx, value),                \
     render_close(ctx), put_char(ctx, ','))

#define WRITE_IF_SET(ctx, key, member, write, code)                                                \
    (code_is_set(code) ? WRITE_MEMBER(ctx, key, member, write, code) : (void)0)

static void write_tag_name(Context *ctx, const Node *element) {
    put_char(ctx, '"');
    put_code(ctx, code_constant(element->tag));
    put_char(ctx, '"');
}

static void write_identity(Context *ctx, const Node *element) {
    WRITE_IF_SET(ctx, "key", MEMBER_IDENTITY, put_value, element->key);
    WRITE_IF_SET(ctx, "ref", MEMBER_IDENTITY, put_value, element->ref);
    if (NODE_IS(element, REF_IN_FOR))
        PUT(ctx, "refInFor:true,");
    if (NODE_IS(element, PRE)) {
        render_add_traits(ctx, TRAIT_PRE);
        PUT(ctx, "pre:true,");
    }
    if (element->component.text.length)
        WRITE_MEMBER(ctx, "tag", MEMBER_OTHER, write_tag_name, element);
}

static void write_class_and_style(Context *ctx, const Node *element) {
    WRITE_IF_SET(ctx, "staticClass", MEMBER_OTHER, put_value, element->static_class);
    WRITE_IF_SET(ctx, "class", MEMBER_CLASS, put_value, element->class_binding);
    WRITE_IF_SET(ctx, "staticStyle", MEMBER_OTHER, put_value, element->static_style);
    WRITE_IF_SET(ctx, "style", MEMBER_STYLE, put_value_in_parentheses, element->style_binding);
    Str json = element->static_style.text;
    if (is_recording(ctx) && json.length && str_find(json, 0, STR("\"display\":")) < json.length)
        render_add_traits(ctx, TRAIT_STATIC_DISPLAY);
}

static void write_attrs_and_listeners(Context *ctx, const Node *element) {
    if (NODE_IS(element, ATTRS))
        WRITE_MEMBER(ctx, "attrs", MEMBER_ATTRS, write_props, &element->attrs);
    if (NODE_IS(element, PROPS))
        WRITE_MEMBER(ctx, "domProps", MEMBER_DOM_PROPS, write_props, &element->props);
    if (NODE_IS(element, EVENTS))
        WRITE_MEMBER(ctx, "on", MEMBER_LISTENERS, write_listeners, &element->events);
    if (NODE_IS(element, NATIVE_EVENTS))
        WRITE_MEMBER(ctx, "nativeOn", MEMBER_LISTENERS, write_listeners, &element->native_events);
}

static void write_model(Context *ctx, const ComponentModel *model) {
    PUT(ctx, "{value:");
    put_value(ctx, model->value);
    PUT(ctx, ",callback:");
    // It has no record if a hook gave it, and may then be any expression.
    if (model->callback.record) {
        render_open(ctx, RENDER_HANDLER, 0);
        put_code(ctx, model->callback);
        render_close(ctx);
    } else {
        put_value(ctx, model->callback);
    }
    PUT(ctx, ",expression:");
    put_value(ctx, model->expression);
    put_char(ctx, '}');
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
    render_add_traits(ctx, TRAIT_INLINE_TEMPLATE);
    bool was_recording = is_recording(ctx);
    ctx->render_tree.is_on = false;
    RenderCode code = generate_nested(ctx, root, g->depth);
    ctx->render_tree.is_on = was_recording;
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
        put_hooks_text(ctx, HOOK_GEN_DATA, *(const Str *)hook_call(HOOK_GEN_DATA, element, NULL));
    write_attrs_and_listeners(ctx, element);
    if (!element->slot_scope.text.length)
        WRITE_IF_SET(ctx, "slot", MEMBER_OTHER, put_value, element->slot_target);
    if (NODE_IS(element, SCOPED_SLOTS))
        write_scoped_slots(g, element);
    if (element->model)
        WRITE_MEMBER(ctx, "model", MEMBER_OTHER, write_model, element->model);
    if (NODE_IS(element, INLINE_TEMPLATE))
        write_inline_template(g, element);
    put_list_end(ctx, '}');
}

// The calls of `_b` and `_g` around the object since `mark`.
static void add_dynamic_attrs(Context *ctx, const Node *element, Mark mark) {
    insert_before(ctx, mark, code_format(ctx, "@_b(", NULL));
    put_char(ctx, ',');
    write_tag_name(ctx, element);
    put_char(ctx, ',');
    render_open(ctx, RENDER_MEMBER, MEMBER_BOUND_OBJECT);
    write_props(ctx, &element->dynamic_attrs);
    render_close(ctx);
    put_char(ctx, ')');
}

static void apply_wrapper(Context *ctx, Node *element, const Wrapper *wrapper, Hook hook,
                          Mark mark) {
    if (!wrapper->before.text.chars) {
        rewrite_with_hook(ctx, hook, element, mark);
        return;
    }
    insert_before(ctx, mark, wrapper->before);
    put_char(ctx, ',');
    // `_b` gets the tag as it is now: a hook may have changed it since v-bind was applied.
    if (hook == HOOK_WRAP_DATA) {
        put_char(ctx, '\'');
        put_str(ctx, element->tag);
        PUT(ctx, "',");
    }
    Str after = wrapper->after.text;
    uint32_t object_end = (uint32_t)(wrapper->object.chars - after.chars) + wrapper->object.length;
    render_add_traits(ctx, wrapper->is_sync ? TRAIT_SYNCS_OBJECT : 0);
    render_open(ctx, RENDER_MEMBER,
                hook == HOOK_WRAP_DATA ? MEMBER_BOUND_OBJECT : MEMBER_LISTENER_OBJECT);
    render_open(ctx, RENDER_VALUE, 0);
    put_built(ctx, code_slice(wrapper->after, wrapper->object));
    render_close(ctx);
    render_close(ctx);
    put_built(ctx, code_slice(wrapper->after, str_from(after, object_end)));
}

// The calls around the object are known only once it is written: directives and hooks add them.
void write_data(Generator *g, Node *element) {
    Context *ctx = g->ctx;
    Mark mark = output_mark(ctx);
    render_open(ctx, RENDER_DATA, 0);
    write_object(g, element);
    if (NODE_IS(element, DYNAMIC_ATTRS))
        add_dynamic_attrs(ctx, element, mark);
    if (element->wrap_data)
        apply_wrapper(ctx, element, element->wrap_data, HOOK_WRAP_DATA, mark);
    if (element->wrap_listeners)
        apply_wrapper(ctx, element, element->wrap_listeners, HOOK_WRAP_LISTENERS, mark);
    render_close(ctx);
}
