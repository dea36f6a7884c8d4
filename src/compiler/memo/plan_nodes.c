// Code that makes vnodes. Loops and conditions stay as they are, and are evaluated on every render;
// the elements in them become parts.
#include "memo/planner.h"

static void plan_inside(Planner *p, const RenderOp *op, Destination to) {
    plan_nodes(p, op, op + 1, to);
}

static void plan_node(Planner *p, const RenderOp *op, Destination to) {
    const Node *outer = p->node;
    p->node = op->node;
    Step *step = open_step(p, STEP_NODE, op->start, op->end);
    plan_inside(p, op, to);
    close_step(p, step);
    p->node = outer;
}

static void leave_out(Planner *p, const RenderOp *op, RemarkKind reason) {
    remark(p, reason, NO_STR);
    p->slot_barriers += reason == REMARK_OPTED_OUT;
    plan_inside(p, op, UNTOUCHED);
}

// An element without a builder. Its children and its scoped slots may still be parts.
static void plan_around_obstacle(Planner *p, const Element *element) {
    if (element->obstacle == REMARK_FOREIGN_OBJECT) {
        leave_out(p, element->op, element->obstacle);
        return;
    }
    remark(p, element->obstacle, NO_STR);
    plan_inside(p, element->op, LENT);
}

static void plan_content(Planner *p, const Element *element) {
    bool was_content = p->is_slot_content;
    plan_tag_and_data(p, element);
    p->is_slot_content = !element->has_reserved_tag;
    plan_nodes(p, element->op, element->children, IN_BUILDER);
    p->is_slot_content = was_content;
}

static bool holds_only_text(const Element *element) {
    for (const RenderOp *op = element->children; op < op_after(element->op); op++)
        if (op->kind != RENDER_NODE && op->kind != RENDER_TEXT)
            return false;
    return true;
}

static void plan_part(Planner *p, const Element *element, Method method) {
    const RenderOp *op = element->op;
    Step *always = NULL;
    if (element->duty) {
        remark(p, element->duty, NO_STR);
        always = open_call(p, METHOD_ALWAYS, op->start, op->end);
    }
    if (!element->has_reserved_tag)
        remark(p, REMARK_COMPONENT, NO_STR);
    OpenPart part = open_part(p, method, op->start, op->end);
    plan_content(p, element);
    close_part(p, part);
    if (always)
        close_step(p, always);
}

// An element of HTML or SVG that needs no more than its inputs compared.
static void plan_plain_element(Planner *p, const Element *element, Destination to) {
    if (to != IN_BUILDER)
        plan_part(p, element, to == LENT ? METHOD_LENT_ELEMENT : METHOD_ELEMENT);
    // It is made anew with its component, and has nothing inside to reuse.
    else if (p->is_slot_content && holds_only_text(element))
        plan_content(p, element);
    else
        plan_part(p, element, METHOD_INNER_ELEMENT);
}

static void plan_element(Planner *p, const RenderOp *op, Destination to) {
    Element element = read_element(p, op);
    if (element.method == METHOD_ELEMENT && !element.obstacle && !element.duty) {
        plan_plain_element(p, &element, to);
        return;
    }
    Step *around = NULL;
    if (to == IN_BUILDER)
        around = open_input(p, op->start, op->end);
    else if (to == LENT && !element.obstacle)
        around = open_call(p, METHOD_LEND, op->start, op->end);
    bool was_in_component = p->is_in_component;
    p->is_in_component |= !element.has_reserved_tag;
    if (element.obstacle)
        plan_around_obstacle(p, &element);
    else
        plan_part(p, &element, element.method);
    p->is_in_component = was_in_component;
    if (around)
        close_step(p, around);
}

// A <slot>. Its content is an input of the elements around it. But a component may have work to do
// with content that it has seen before, and a slot with props makes new content each time.
static void plan_outlet(Planner *p, const RenderOp *op, Destination to) {
    if (to == LENT || p->is_in_component || op->traits & TRAIT_HAS_PROPS) {
        remark(p, REMARK_SLOT_OUTLET, NO_STR);
        plan_inside(p, op, LENT);
        return;
    }
    remark(p, REMARK_SLOT, NO_STR);
    Step *call = open_call(p, METHOD_SLOT_CONTENT, op->start, op->end);
    plan_inside(p, op, COMPARED);
    close_step(p, call);
}

// The result of a loop's or a slot's function, with its parameters as aliases.
static void plan_function(Planner *p, const RenderOp *op, const RenderOp *parameters,
                          Destination to) {
    uint32_t alias_count = p->alias_count;
    AliasSet written_aliases = p->written_aliases;
    uint32_t depth = p->depth;
    if (!declare_aliases(p, parameters, op))
        p->depth = MOST_DEPTH;
    plan_nodes(p, op, op_after(parameters), to);
    p->alias_count = alias_count;
    p->written_aliases = written_aliases;
    p->depth = depth;
}

static bool holds_component(const RenderOp *op) {
    for (const RenderOp *each = op; each < op_after(op); each++)
        if (each->kind == RENDER_TAG && !(each->traits & TRAIT_RESERVED_TAG))
            return true;
    return false;
}

// `$set(rows, i, row)` announces a change of `row`, which a component may show.
static void plan_loop(Planner *p, const RenderOp *op, Destination to) {
    const RenderOp *source = op + 1;
    if (p->depth < MOST_DEPTH && holds_component(op))
        close_step(p, open_call(p, METHOD_LOOP_SOURCE, source->start, source->end));
    plan_function(p, op, op_after(source), to);
}

static void plan_slot(Planner *p, const RenderOp *op) {
    const RenderOp *name = op[1].kind == RENDER_VALUE ? op + 1 : NULL;
    p->slot_barriers += name && !is_constant_value(p, name);
    plan_function(p, op, name ? op_after(name) : op + 1, LENT);
}

static bool is_an_elements_own(const RenderOp *op) {
    return op->kind == RENDER_ELEMENT || op->kind == RENDER_FRAGMENT || op->kind == RENDER_OUTLET ||
           op->kind == RENDER_SLOT;
}

static RemarkKind reason_to_leave_out(const Planner *p, const RenderOp *op) {
    if (op->kind == RENDER_ONCE)
        return REMARK_V_ONCE;
    if (op->kind == RENDER_OPAQUE)
        return REMARK_HOOK;
    if (op->traits & TRAIT_OPTED_OUT)
        return REMARK_OPTED_OUT;
    return is_an_elements_own(op) && p->depth >= MOST_DEPTH ? REMARK_TOO_DEEP : REMARK_NONE;
}

// Only an element or a fragment comes here from a builder.
static void plan_op(Planner *p, const RenderOp *op, Destination to) {
    RemarkKind reason = reason_to_leave_out(p, op);
    if (reason) {
        leave_out(p, op, reason);
        return;
    }
    p->depth += is_an_elements_own(op);
    switch (op->kind) {
    case RENDER_ELEMENT:
        plan_element(p, op, to);
        break;
    case RENDER_OUTLET:
        plan_outlet(p, op, to);
        break;
    case RENDER_SLOT:
        plan_slot(p, op);
        break;
    case RENDER_TEXT:
        remark(p, REMARK_EXPRESSION, plain_text(p, op->start, op->end));
        break;
    case RENDER_STATIC_TREE:
        if (op->traits & TRAIT_V_ONCE)
            remark(p, REMARK_HOISTED, NO_STR);
        break;
    // The helper tells which scoped slots there are by their names. That is enough for a lone v-if.
    case RENDER_LOOP:
        p->slot_barriers += to == AS_SLOTS;
        plan_loop(p, op, to);
        break;
    case RENDER_CHAIN:
        p->slot_barriers += to == AS_SLOTS && op->traits & TRAIT_HAS_ELSE;
        plan_inside(p, op, to);
        break;
    // Of an element without a builder, where only scoped slots hold nodes.
    case RENDER_MEMBER:
        plan_inside(p, op, AS_SLOTS);
        break;
    default:
        plan_inside(p, op, to);
    }
    p->depth -= is_an_elements_own(op);
}

// A builder runs later than its render, or never, so it must evaluate nothing.
static void plan_child(Planner *p, const RenderOp *op) {
    if ((op->kind == RENDER_ELEMENT || op->kind == RENDER_FRAGMENT) &&
        !reason_to_leave_out(p, op)) {
        plan_op(p, op, IN_BUILDER);
    } else if (op->kind == RENDER_STATIC_TREE && op->traits & TRAIT_IN_LOOP) {
        Step *step = open_step(p, STEP_STATIC_TREE, op->start, op->end);
        step->number = op->detail;
        close_step(p, step);
    } else {
        Step *input = open_input(p, op->start, op->end);
        // Anything else counts by its identity.
        if (op->kind == RENDER_LOOP || op->kind == RENDER_CHAIN || op->kind == RENDER_OUTLET)
            open_call(p, METHOD_NODES, op->start, op->end);
        plan_op(p, op, COMPARED);
        close_step(p, input);
    }
}

void plan_nodes(Planner *p, const RenderOp *parent, const RenderOp *first, Destination to) {
    for (const RenderOp *op = first; op < op_after(parent); op = op_after(op)) {
        if (op->kind == RENDER_NODE)
            plan_node(p, op, to);
        else if (to == UNTOUCHED)
            plan_inside(p, op, to);
        else if (to == IN_BUILDER)
            plan_child(p, op);
        else
            plan_op(p, op, to);
    }
}
