// An element's tag and data: which kind of part it is, and how each member is compared.
#include "html/tags.h"
#include "memo/planner.h"

// Those of all its members together.
typedef struct {
    uint32_t members; // a bit for each Member
    uint32_t traits;
} Summary;

static Summary summary_of(const RenderOp *data) {
    Summary summary = {0};
    if (!data)
        return summary;
    summary.traits = data->traits;
    for (const RenderOp *member = data + 1; member < op_after(data); member = op_after(member)) {
        summary.members |= 1U << member->detail;
        summary.traits |= member->traits;
    }
    return summary;
}

static bool has_member(Summary data, Member member) { return data.members >> member & 1; }

static RemarkKind obstacle_of(Str tag, Summary data) {
    // Vue takes the namespace from all that is inside it, which must be vnodes by then.
    if (STR_IS(tag, "foreignObject"))
        return REMARK_FOREIGN_OBJECT;
    if (data.traits & TRAIT_INLINE_TEMPLATE)
        return REMARK_INLINE_TEMPLATE;
    if (has_member(data, MEMBER_OPAQUE))
        return REMARK_HOOK;
    if (data.traits & TRAIT_PRE)
        return REMARK_V_PRE;
    // Its listeners write to the object itself, where a builder would have a copy.
    return data.traits & TRAIT_SYNCS_OBJECT ? REMARK_SYNC_OBJECT : REMARK_NONE;
}

// Of Vue's own two directives, v-show acts only on a change, and v-model on every render of a
// <select>.
static RemarkKind duty_of(Str tag, Summary data) {
    if (data.traits & TRAIT_CUSTOM_DIRECTIVE)
        return REMARK_DIRECTIVE;
    if (data.traits & TRAIT_V_MODEL && STR_IS(tag, "select"))
        return REMARK_SELECT_MODEL;
    // Since Vue 2.7.15 each render sets every style again, and so undoes v-show.
    if (data.traits & TRAIT_V_SHOW && data.traits & TRAIT_STATIC_DISPLAY)
        return REMARK_SHOW_WITH_DISPLAY;
    return REMARK_NONE;
}

static Method method_of(Planner *p, const Element *element, Summary data) {
    if (element->has_reserved_tag)
        return has_member(data, MEMBER_DOM_PROPS) || has_member(data, MEMBER_BOUND_OBJECT)
                   ? METHOD_CONTROL
                   : METHOD_ELEMENT;
    // Plugins that import components look for `_c('tag'`, so a constant stays in its builder.
    return element->tag->traits & TRAIT_LITERAL_TAG || is_constant_value(p, element->tag)
               ? METHOD_COMPONENT
               : METHOD_BOUND_TAG;
}

Element read_element(Planner *p, const RenderOp *op) {
    Element element = {.op = op, .tag = op + 1, .children = op_after(op + 1)};
    if (element.children < op_after(op) && element.children->kind == RENDER_DATA) {
        element.data = element.children;
        element.children = op_after(element.data);
    }
    bool is_literal = element.tag->traits & TRAIT_LITERAL_TAG;
    Str name = is_literal ? element.tag->code.text : string_in(p, element.tag);
    element.has_reserved_tag =
        is_literal ? element.tag->traits & TRAIT_RESERVED_TAG
                   : name.length && tag_is_in(tag_info_of(p->ctx, name), TAG_GROUP_RESERVED);
    Summary data = summary_of(element.data);
    element.method = method_of(p, &element, data);
    element.obstacle = obstacle_of(name, data);
    element.duty = duty_of(name, data);
    return element;
}

// The same object may hold new content, so the input is a copy, which `method` makes.
static void plan_copy(Planner *p, const RenderOp *member, Method method) {
    Step *input = open_input(p, member->start, member->end);
    close_step(p, open_call(p, method, member->start, member->end));
    close_step(p, input);
    for (const RenderOp *value = member + 1; value < op_after(member); value++)
        remark(p, REMARK_EXPRESSION, plain_text(p, value->start, value->end));
}

static void plan_handler(Planner *p, const RenderOp *handler) {
    if (can_keep_function(p, handler->start, handler->end))
        p->captured_aliases |= aliases_in(p, handler->start, handler->end);
    else
        close_step(p, open_input(p, handler->start, handler->end));
}

// Scoped slots are made on every render, and count as the same while what they close over is.
static void plan_scoped_slots(Planner *p, const RenderOp *member) {
    Step *input = open_input(p, member->start, member->end);
    OpenPart part = open_part(p, METHOD_SCOPED_SLOTS, member->start, member->end);
    uint32_t barriers = p->slot_barriers;
    plan_nodes(p, member, member + 1, AS_SLOTS);
    p->captured_aliases = aliases_in(p, member->start, member->end);
    bool must_run = p->slot_barriers != barriers || p->captured_aliases & p->written_aliases;
    add_captured_aliases(p);
    if (must_run) {
        remark(p, REMARK_DYNAMIC_SLOTS, NO_STR);
        add_word_input(p, STR("{}"));
    }
    close_part(p, part);
    close_step(p, input);
}

static void plan_item(Planner *p, const Element *element, Member member, const RenderOp *item) {
    if (item->kind == RENDER_HANDLER)
        plan_handler(p, item);
    else if (member == MEMBER_CLASS)
        plan_class(p, item);
    else if ((member == MEMBER_ATTRS && element->has_reserved_tag) || member == MEMBER_DOM_PROPS ||
             member == MEMBER_IDENTITY)
        plan_value(p, item);
    else
        plan_by_parts(p, item);
}

static void plan_member(Planner *p, const Element *element, const RenderOp *op) {
    Member member = op->detail;
    if (op->traits & TRAIT_DYNAMIC_NAMES && member != MEMBER_BOUND_OBJECT) {
        // An input that is new on every render.
        remark(p, REMARK_DYNAMIC_ARGUMENT, NO_STR);
        close_step(p, open_input(p, op->start, op->end));
    } else if (member == MEMBER_SCOPED_SLOTS) {
        plan_scoped_slots(p, op);
    } else if (member == MEMBER_BOUND_OBJECT || member == MEMBER_LISTENER_OBJECT) {
        plan_copy(p, op, METHOD_BOUND_OBJECT);
    } else if (member == MEMBER_STYLE) {
        bool has_show = summary_of(element->data).traits & TRAIT_V_SHOW;
        plan_copy(p, op, has_show ? METHOD_STYLE_UNDER_SHOW : METHOD_CLASS_OR_STYLE);
    } else if (member == MEMBER_CLASS && !element->has_reserved_tag) {
        plan_copy(p, op, METHOD_CLASS_OR_STYLE);
    } else {
        for (const RenderOp *item = op + 1; item < op_after(op); item++)
            plan_item(p, element, member, item);
    }
}

void plan_tag_and_data(Planner *p, const Element *element) {
    if (element->method == METHOD_BOUND_TAG)
        plan_value(p, element->tag);
    const RenderOp *data = element->data;
    if (!data)
        return;
    for (const RenderOp *member = data + 1; member < op_after(data); member = op_after(member))
        plan_member(p, element, member);
}
