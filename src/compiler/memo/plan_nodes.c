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
    note_barrier(p, reason);
    plan_inside(p, op, UNTOUCHED);
}

// An element without a builder. Its children and its scoped slots may still be parts.
static void plan_around_obstacle(Planner *p, const Element *element) {
    if (element->obstacle == REMARK_FOREIGN_OBJECT) {
        leave_out(p, element->op, element->obstacle);
        return;
    }
    note_barrier(p, element->obstacle);
    plan_inside(p, element->op, LENT);
}

static void plan_part(Planner *p, const Element *element, Method method) {
    OpenPart part = open_part(p, method, element->op->start, element->op->end);
    plan_tag_and_data(p, element);
    plan_nodes(p, element->op, element->children, IN_BUILDER);
    close_part(p, part);
}

// Makes an input of code that gives nodes. Returns the step to close.
static Step *open_nodes_input(Planner *p, const RenderOp *op) {
    Step *input = open_input(p, op->start, op->end);
    open_call(p, METHOD_NODES, op->start, op->end);
    return input;
}

static void plan_element(Planner *p, const RenderOp *op, Destination to) {
    Element element = read_element(p, op);
    bool is_inner = to == IN_BUILDER && element.method == METHOD_ELEMENT && !element.obstacle;
    Step *around = NULL;
    if (to == IN_BUILDER && !is_inner)
        around = open_nodes_input(p, op);
    else if (to == LENT && !element.obstacle)
        around = open_call(p, METHOD_LEND, op->start, op->end);
    bool was_in_component = p->is_in_component;
    p->is_in_component |= !element.has_reserved_tag;
    if (element.obstacle)
        plan_around_obstacle(p, &element);
    else
        plan_part(p, &element, is_inner ? METHOD_INNER_ELEMENT : element.method);
    p->is_in_component = was_in_component;
    if (around)
        close_step(p, around);
}

// A <slot>. Its content is an input of the elements around it. But a component may have work to do
// with content that it has seen before, and a slot with props makes new content each time.
static void plan_outlet(Planner *p, const RenderOp *op, Destination to) {
    if (to == LENT || p->is_in_component || op->traits & TRAIT_HAS_PROPS) {
        note_barrier(p, REMARK_SLOT_OUTLET);
        plan_inside(p, op, LENT);
        return;
    }
    note_barrier(p, REMARK_SLOT);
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

static void plan_slot(Planner *p, const RenderOp *op) {
    const RenderOp *name = op[1].kind == RENDER_VALUE ? op + 1 : NULL;
    p->barriers += name && !is_constant_value(p, name);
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
        p->barriers += to == AS_SLOTS;
        plan_function(p, op, op + 1, to);
        break;
    case RENDER_CHAIN:
        p->barriers += to == AS_SLOTS && op->traits & TRAIT_HAS_ELSE;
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
        Step *input =
            op->kind == RENDER_TEXT ? open_input(p, op->start, op->end) : open_nodes_input(p, op);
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
