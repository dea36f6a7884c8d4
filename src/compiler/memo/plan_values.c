// Expressions in an element's data: what stays in the builder, and what becomes an input.
#include "base/arena.h"
#include "base/limits.h"
#include "memo/planner.h"

// An expression, or a part of one.
typedef struct {
    const Term *term;
    uint32_t start; // in the plain code
    uint32_t end;
    const Record *record;
    bool is_whole;
} Value;

// Stands for code of which nothing is known: nothing looks into parentheses either.
static const Term UNKNOWN_FORM = {.kind = TERM_GROUP};

static Value operand_of(Value value, const Term *operand) {
    uint32_t shift = value.start - value.term->start;
    return (Value){operand, operand->start + shift, operand->end + shift, value.record, false};
}

static Hits opens_literal(Lanes c) { return (c == '[') | (c == '{'); }

// A fast path: such code is no constant and holds no literal, so its terms would tell nothing.
static bool is_only_computed(Code code) {
    return code.record->is_simple && code.record->count && !simd_any(code.text, opens_literal);
}

static Value read_value(const Planner *p, const RenderOp *op) {
    Value unknown = {&UNKNOWN_FORM, op->start, op->end, NULL, true};
    Code code = op->code;
    if (!code.record || (code.record->goal == GOAL_BUILT && !code.record->is_simple))
        return unknown;
    if (takes_fast_paths() && is_only_computed(code))
        return unknown;
    // The parser's fast path leaves no terms, and guards or escapes move them.
    Str written = plain_text(p, op->start, op->end);
    if (code.record->is_simple || code.record == &CONSTANT_RECORD ||
        written.length != code.text.length)
        code = (Code){written, ecma_read(p->ctx, written, GOAL_EXPRESSION, LIMIT_CODE_DEPTH)};
    bool has_terms = code.record->count && str_is_within(code.text, code.record->text);
    const Term *term = has_terms ? code_as_term(code) : NULL;
    if (!term)
        return unknown;
    uint32_t shift = op->start - (uint32_t)(code.text.chars - code.record->text.chars);
    return (Value){term, term->start + shift, term->end + shift, code.record, true};
}

static bool is_kind(Value value, TermKind kind) { return value.term->kind == kind; }

static bool is_constant(Value value) {
    TermKind kind = value.term->kind;
    return kind == TERM_EMPTY || (kind >= TERM_NULL && kind <= TERM_NUMBER);
}

static bool is_collection(Value value) {
    return is_kind(value, TERM_ARRAY) || is_kind(value, TERM_OBJECT);
}

static bool makes_object(Value value) {
    return is_collection(value) || is_kind(value, TERM_FUNCTION) || is_kind(value, TERM_REGEX);
}

static bool holds_new_object(Value value) {
    for (const Term *each = value.term - value.term->size + 1; each < value.term; each++)
        if (makes_object((Value){.term = each}) || each->kind == TERM_NEW)
            return true;
    return false;
}

static bool is_method(Value value) {
    return is_kind(value, TERM_PROPERTY) && value.term->detail != PROPERTY_VALUE;
}

static Value last_operand_of(Value value) {
    return operand_of(value, term_last_operand(value.term));
}

typedef void (*ValuePlanner)(Planner *p, Value value);

static void plan_operands(Planner *p, Value value, uint32_t first, ValuePlanner plan) {
    // Operands are found from the last, and planned from the first.
    uint32_t count = value.term->operands;
    const Term **operands = arena_alloc(p->ctx, count * sizeof(Term *));
    const Term *operand = term_last_operand(value.term);
    for (uint32_t i = count; i-- > 0; operand = i ? term_before(operand) : NULL)
        operands[i] = operand;
    p->depth++;
    for (uint32_t i = first; i < count; i++)
        plan(p, operand_of(value, operands[i]));
    p->depth--;
}

// In a builder, an arrow would find another `this` and `arguments`.
static bool depends_on_its_place(const Planner *p, Value function) {
    if (!(function.term->flags & TERM_IS_ARROW))
        return false;
    for (const Term *each = function.term - function.term->size + 1; each < function.term; each++) {
        Str name =
            each->kind == TERM_NAME ? term_name(p->ctx, function.record->text, each) : NO_STR;
        if (each->kind == TERM_THIS || STR_IS(name, "arguments") || STR_IS(name, "eval"))
            return true;
    }
    return false;
}

static bool can_keep(Planner *p, Value function) {
    return can_keep_function(p, function.start, function.end) && !depends_on_its_place(p, function);
}

// A method cannot be an input, and a computed key is turned into a string as the object is made.
static bool can_build_item(Planner *p, Value item) {
    if (!is_kind(item, TERM_PROPERTY))
        return !is_kind(item, TERM_SPREAD);
    return term_first_operand(item.term)->kind != TERM_COMPUTED &&
           (!is_method(item) || can_keep(p, last_operand_of(item)));
}

// Whether a builder can make the value from its parts.
static bool is_literal(Planner *p, Value value) {
    if (!makes_object(value) || p->depth >= MOST_DEPTH)
        return false;
    if (is_kind(value, TERM_FUNCTION))
        return can_keep(p, value);
    const Term *item = term_last_operand(value.term);
    for (uint32_t i = value.term->operands; i-- > 0; item = i ? term_before(item) : NULL)
        if (!can_build_item(p, operand_of(value, item)))
            return false;
    return true;
}

static void remark_on_content(Planner *p, Value value) {
    remark(p, value.is_whole ? REMARK_EXPRESSION : REMARK_PART_OF_EXPRESSION,
           plain_text(p, value.start, value.end));
}

static void remark_on_identity(Planner *p, Value value) {
    if (makes_object(value) || is_kind(value, TERM_NEW))
        remark(p, REMARK_NEW_VALUE, NO_STR);
    else if (!is_constant(value))
        remark_on_content(p, value);
}

static Step *open_value_input(Planner *p, Value value) {
    Step *input = open_input(p, value.start, value.end);
    if (is_kind(value, TERM_NAME) && value.term->flags & TERM_IS_SHORTHAND) {
        input->kind = STEP_SHORTHAND;
        input->word = term_name(p->ctx, value.record->text, value.term);
    }
    return input;
}

static void add_input(Planner *p, Value value, ValuePlanner plan_inside) {
    if (is_constant(value))
        return;
    Step *input = open_value_input(p, value);
    plan_inside(p, value);
    close_step(p, input);
}

static void plan_comparable(Planner *p, Value value);

static void plan_parts(Planner *p, Value value) {
    if (is_kind(value, TERM_PROPERTY) && !is_method(value))
        plan_parts(p, last_operand_of(value));
    else if (!is_method(value) && !is_literal(p, value))
        add_input(p, value, plan_comparable);
    else if (is_collection(value))
        plan_operands(p, value, 0, plan_parts);
    else
        p->captured_aliases |= aliases_in(p, value.start, value.end);
}

// In an input, a literal is a part of its own, which the helper can compare.
static void plan_comparable(Planner *p, Value value) {
    if (is_literal(p, value)) {
        OpenPart part = open_part(p, METHOD_LITERAL, value.start, value.end);
        plan_parts(p, value);
        close_part(p, part);
    } else if (is_kind(value, TERM_CONDITIONAL) && p->depth < MOST_DEPTH &&
               holds_new_object(value)) {
        remark_on_content(p, operand_of(value, term_first_operand(value.term)));
        plan_operands(p, value, 1, plan_comparable);
    } else {
        remark_on_identity(p, value);
    }
}

static void add_input_through(Planner *p, Value value, Method method) {
    Step *input = open_value_input(p, value);
    close_step(p, open_call(p, method, value.start, value.end));
    close_step(p, input);
    if (!is_constant(value))
        remark_on_content(p, value);
}

// `{ on: a }` and `[b, { on: a }]` need no copy if the builder makes them.
static void plan_class_names(Planner *p, Value value) {
    if (is_method(value))
        plan_parts(p, value);
    else if (is_kind(value, TERM_PROPERTY))
        add_input_through(p, last_operand_of(value), METHOD_CLASS_SWITCH);
    else if (is_collection(value) && is_literal(p, value))
        plan_operands(p, value, 0, plan_class_names);
    else if (!is_constant(value))
        add_input_through(p, value, METHOD_CLASS_OR_STYLE);
}

Str string_in(Planner *p, const RenderOp *op) {
    Value value = read_value(p, op);
    return is_kind(value, TERM_STRING) ? plain_text(p, value.start + 1, value.end - 1) : NO_STR;
}

bool is_constant_value(Planner *p, const RenderOp *op) { return is_constant(read_value(p, op)); }

void plan_value(Planner *p, const RenderOp *op) {
    add_input(p, read_value(p, op), remark_on_identity);
}

void plan_by_parts(Planner *p, const RenderOp *op) { plan_parts(p, read_value(p, op)); }

void plan_class(Planner *p, const RenderOp *op) { plan_class_names(p, read_value(p, op)); }
