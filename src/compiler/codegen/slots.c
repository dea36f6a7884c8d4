#include "codegen/slots.h"

#include "ast/attr_code.h"
#include "base/arena.h"
#include "base/list.h"
#include "base/map.h"
#include "base/text.h"
#include "base/vue_version.h"
#include "code/description.h"
#include "codegen/branch_twins.h"
#include "codegen/props.h"
#include "parse/slots.h"

static void write_name(Context *ctx, Code name) {
    put_value(ctx, code_is_set(name) ? name : CODE("\"default\""));
}

static void write_template_content(Generator *g, Node *content, bool has_inner_test) {
    if (has_inner_test) {
        put_char(g->ctx, '(');
        put_code(g->ctx, content->if_test);
        PUT(g->ctx, ")?");
    }
    if (content->children.count)
        write_children(g, content, CHILDREN_ALONE, write_node);
    else
        put_format(g->ctx, "@undefined", NULL);
    if (has_inner_test)
        put_format(g->ctx, ":@undefined", NULL);
}

static void write_scoped_slot(Generator *g, Node *content) {
    Context *ctx = g->ctx;
    bool is_old_syntax = slot_holds_its_test(ctx, content);
    if (has_pending_if(content) && !is_old_syntax) {
        write_if(g, content, write_scoped_slot, "null");
        return;
    }
    if (has_pending_for(content)) {
        write_for(g, content, "@_l(", write_scoped_slot);
        return;
    }
    // Vue prints the missing scope of an else branch that is no slot.
    Code parameters = content->slot_scope.text.chars ? node_slot_parameters(content)
                                                     : code_unread(STR("undefined"));
    render_open_element(ctx, RENDER_SLOT, content);
    PUT(ctx, "{key:");
    write_name(ctx, content->slot_target);
    PUT(ctx, ",fn:function(");
    scope_enter(ctx);
    render_open(ctx, RENDER_PARAMETERS, 0);
    put_parameters(ctx, parameters);
    render_close(ctx);
    PUT(ctx, "){return ");
    if (node_is_tag(content, TAG_TEMPLATE))
        write_template_content(g, content, is_old_syntax && node_has_if(content));
    else
        write_node(g, content);
    scope_leave(ctx);
    // A slot without props is also reachable through `$slots`.
    put_str(ctx, code_is_set(parameters) || !vue_has(ctx, VUE_SLOT_PROXIES) ? STR("}}")
                                                                            : STR("},proxy:true}"));
    render_close(ctx);
}

static bool holds_outlet(Context *ctx, const Node *node, uint32_t depth) {
    if (node->type != NODE_ELEMENT)
        return false;
    node_check_depth(ctx, node, depth);
    bool found = node_is_tag(node, TAG_SLOT);
    for (uint32_t i = 0; !found && i < node->children.count; i++)
        found = holds_outlet(ctx, node->children.items[i], depth + 1);
    return found;
}

static bool has_slot_parameters(const Node *element) {
    return code_is_set(node_slot_parameters(element));
}

// Whether the slots can change without the child component noticing through reactivity.
static bool are_unstable(Context *ctx, const Node *owner, const List *slots) {
    for (uint32_t i = 0; i < slots->count; i++) {
        const Node *content = ((const ScopedSlot *)slots->items[i])->content;
        if (NODE_IS(content, SLOT_TARGET_DYNAMIC) || node_has_if(content) ||
            node_has_for(content) ||
            (vue_has(ctx, VUE_UNSTABLE_WITH_OUTLET) && holds_outlet(ctx, content, 0)))
            return true;
    }
    if (node_has_for(owner) && vue_has(ctx, VUE_UNSTABLE_WITH_OWN_FOR))
        return true;
    return vue_has(ctx, VUE_UNSTABLE_IN_SCOPED_SLOT) &&
           node_closest(owner->parent,
                        vue_has(ctx, VUE_UNSTABLE_IN_FOR) ? opens_scope : has_slot_parameters);
}

static uint32_t hash_backwards(Str code) {
    uint32_t hash = 5381;
    for (uint32_t i = code.length; i-- > 0;)
        hash = hash * 33 ^ code.chars[i];
    return hash;
}

void write_scoped_slots(Generator *g, Node *element) {
    Context *ctx = g->ctx;
    List slots = map_in_js_order(ctx, &element->scoped_slots);
    bool is_unstable = vue_has(ctx, VUE_STABLE_SLOTS) && are_unstable(ctx, element, &slots);
    PUT(ctx, "scopedSlots:");
    render_open(ctx, RENDER_MEMBER, MEMBER_SCOPED_SLOTS);
    PUT_CALL(ctx, "_u", "[");
    Mark mark = output_mark(ctx);
    for (uint32_t i = 0; i < slots.count; i++) {
        if (i)
            put_char(ctx, ',');
        write_nested(g, ((const ScopedSlot *)slots.items[i])->content, write_scoped_slot);
    }
    if (is_unstable) {
        put_ascii(ctx, vue_has(ctx, VUE_SLOT_HASH) ? "],null,true)" : "],true)");
    } else if (vue_has(ctx, VUE_SLOT_HASH) &&
               (node_closest(element, node_has_if) || has_branch_twin(g, element))) {
        // Another branch may reuse the component with other slots; the hash tells them apart.
        uint32_t hash = hash_backwards(output_since(ctx, mark));
        PUT(ctx, "],null,false,");
        put_number(ctx, hash);
        put_char(ctx, ')');
    } else {
        PUT(ctx, "])");
    }
    render_close(ctx);
    put_char(ctx, ',');
}

static void add_camelized(Context *ctx, List *props, const List *attrs) {
    for (uint32_t i = 0; i < attrs->count; i++) {
        Attr *prop = arena_alloc(ctx, sizeof(Attr));
        *prop = *(const Attr *)attrs->items[i];
        prop->name = text_camelize(ctx, prop->name);
        list_push(ctx, props, prop);
    }
}

void write_slot_outlet(Generator *g, Node *element) {
    Context *ctx = g->ctx;
    bool has_props = NODE_IS(element, ATTRS) || NODE_IS(element, DYNAMIC_ATTRS);
    Code bound_object = attrs_code(ctx, element, ATTR_V_BIND);
    render_open_element(ctx, RENDER_OUTLET, element);
    render_add_traits(ctx, has_props || code_is_set(bound_object) ? TRAIT_HAS_PROPS : 0);
    PUT_CALL(ctx, "_t");
    write_name(ctx, element->slot_name);
    if (element->children.count) {
        bool is_lazy = vue_has(ctx, VUE_LAZY_FALLBACK);
        put_ascii(ctx, is_lazy ? ",function(){return " : ",");
        write_children(g, element, CHILDREN_ALONE, write_node);
        if (is_lazy)
            put_char(ctx, '}');
    } else if (has_props || code_is_set(bound_object)) {
        PUT(ctx, ",null");
    }
    if (has_props) {
        List props = {0};
        add_camelized(ctx, &props, &element->attrs);
        for (uint32_t i = 0; i < element->dynamic_attrs.count; i++)
            list_push(ctx, &props, element->dynamic_attrs.items[i]);
        put_char(ctx, ',');
        write_props(ctx, &props);
    }
    if (code_is_set(bound_object)) {
        put_str(ctx, has_props ? STR(",") : STR(",null,"));
        put_code(ctx, bound_object);
    }
    put_char(ctx, ')');
    render_close(ctx);
}
