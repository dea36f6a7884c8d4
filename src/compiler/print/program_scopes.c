#include "print/program_scopes.h"

#include "base/arena.h"
#include "base/map.h"

static const Term RENDER_FUNCTION = {.kind = TERM_FUNCTION, .operands = 1};

bool is_instance_scope(const Position *at) {
    return at->term->kind == TERM_WITH && at->parent->parent->term == &RENDER_FUNCTION &&
           at->first_operand[1].term->kind == TERM_THIS;
}

// Whether `parent` is a scope that holds its operand number `index`.
static bool encloses(const Term *parent, uint32_t index) {
    switch (parent->kind) {
    case TERM_FUNCTION:
        return index || !(parent->flags & TERM_IS_DECLARATION);
    case TERM_SWITCH:
        return index;
    case TERM_WITH:
        return index > 1;
    case TERM_BODY:
    case TERM_BLOCK:
    case TERM_FOR:
    case TERM_FOR_IN:
    case TERM_FOR_OF:
    case TERM_CATCH:
        return true;
    default:
        return false;
    }
}

static void adopt_operands(Position *parent) {
    Position *operand = parent - 1;
    for (uint32_t i = parent->term->operands; i--; operand -= operand->term->size) {
        operand->parent = parent;
        operand->scope = encloses(parent->term, i) ? parent : parent->scope;
        parent->first_operand = operand;
    }
    if (parent->term->kind == TERM_FUNCTION)
        parent->frame_size = SLOT_FIRST_VARIABLE;
    if (parent->term->kind == TERM_WITH && !is_instance_scope(parent))
        parent->frame_size = SLOT_FIRST_VARIABLE + 1;
}

static void add_variable(Context *ctx, Position *scope, Str name, Op op) {
    Variable *variable = map_get_or_add(ctx, &scope->variables, name, sizeof(Variable));
    scope->frame_size = SLOT_FIRST_VARIABLE + scope->variables.entries.count;
    variable->op = op;
    if (!variable->slot)
        variable->slot = scope->frame_size - 1;
}

// A `var` belongs to its function's body, unless it repeats a parameter.
static void add_hoisted(Context *ctx, Position *scope, Str name) {
    while (scope->term->kind != TERM_BODY)
        scope = scope->scope;
    const Variable *outer = map_get(&scope->scope->variables, name);
    if (!outer || outer->op == OP_OWN_NAME)
        add_variable(ctx, scope, name, OP_VAR);
}

static void declare(Context *ctx, Position *at, Str name) {
    const Position *owner = at->parent;
    while (owner->term->kind != TERM_VARIABLES && owner != at->scope &&
           owner->term->kind != TERM_FUNCTION)
        owner = owner->parent;
    const Term *term = owner->term;
    bool is_variables = term->kind == TERM_VARIABLES;
    if (is_variables ? term->detail == VARIABLES_VAR : owner != at->scope) {
        add_hoisted(ctx, at->scope, name);
        return;
    }
    at->initializes = true;
    add_variable(ctx, at->scope, name,
                 is_variables && term->detail == VARIABLES_CONST ? OP_CONST
                 : at->parent->term->kind == TERM_FUNCTION       ? OP_OWN_NAME
                                                                 : OP_LET);
}

Position *positions_of(Context *ctx, const Record *record) {
    uint32_t count = record->count;
    Position *all = arena_zeroed(ctx, (count + 1) * sizeof(Position));
    for (uint32_t i = 0; i <= count; i++)
        all[i].term = i < count ? &record->terms[i] : &RENDER_FUNCTION;
    for (uint32_t i = count + 1; i--;)
        adopt_operands(&all[i]);
    for (Position *at = all; at < all + count; at++)
        if (at->term->kind == TERM_NAME && at->term->detail == USE_DECLARE)
            declare(ctx, at, term_name(ctx, record->text, at->term));
    return all;
}
