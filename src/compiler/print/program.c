// The terms of a record are in postorder already, so most become one instruction each, in one loop.
#include "print/program.h"

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/map.h"
#include "base/output.h"
#include "code/guards.h"
#include "print/program_literals.h"
#include "print/program_omissions.h"
#include "print/program_scopes.h"
#include "print/rewrite.h"

typedef struct {
    Context *ctx;
    Str text;
} Printer;

// The op of each term that needs no more than its operands.
static const uint8_t OPS[TERM_KIND_COUNT] = {
    [TERM_NEW] = OP_NEW,
    [TERM_TEMPLATE] = OP_TEMPLATE,
    [TERM_SEQUENCE] = OP_SEQUENCE,
    [TERM_ARRAY] = OP_ARRAY,
    [TERM_OBJECT] = OP_OBJECT,
    [TERM_SPREAD] = OP_SPREAD,
    [TERM_ASSIGN] = OP_ASSIGN,
    [TERM_CONDITIONAL] = OP_CONDITIONAL,
    [TERM_LIST] = OP_ARRAY,
    [TERM_ARRAY_PATTERN] = OP_ARRAY,
    [TERM_DEFAULT] = OP_DEFAULT,
    [TERM_OBJECT_PATTERN] = OP_OBJECT,
    [TERM_BLOCK] = OP_BLOCK,
    [TERM_BODY] = OP_BLOCK,
    [TERM_FOR] = OP_FOR,
    [TERM_FOR_IN] = OP_FOR_IN,
    [TERM_FOR_OF] = OP_FOR_OF,
    [TERM_WHILE] = OP_WHILE,
    [TERM_DO] = OP_DO,
    [TERM_SWITCH] = OP_SWITCH,
    [TERM_CASE] = OP_CASE,
    [TERM_CATCH] = OP_CATCH,
    [TERM_THROW] = OP_THROW,
    [TERM_TRY] = OP_TRY,
    [TERM_RETURN] = OP_RETURN,
};

static void put_integer(Context *ctx, uint32_t number) {
    for (uint32_t shift = 30; shift; shift -= 15)
        if (number >> shift)
            put_char(ctx, (Char)(0x8000 | number >> shift));
    put_char(ctx, number & 0x7FFF);
}

static void put_instruction(Context *ctx, Op op, uint32_t operands, uint32_t detail,
                            uint32_t number, Str text) {
    put_integer(ctx, op);
    put_integer(ctx, operands);
    put_integer(ctx, detail);
    put_integer(ctx, number);
    put_integer(ctx, text.length);
    if (text.length)
        put_str(ctx, text);
}

static void put_op(Context *ctx, Op op, uint32_t operands, uint32_t detail) {
    put_instruction(ctx, op, operands, detail, 0, NO_STR);
}

static void put_leaf(Context *ctx, Op op, Str text) { put_instruction(ctx, op, 0, 0, 0, text); }

static void put_nothing(Context *ctx) { put_leaf(ctx, OP_NOTHING, NO_STR); }

static Str spelling_of(const Printer *p, const Position *at) {
    return str_slice(p->text, at->term->start, at->term->end);
}

// Whether it is the `x` of `var x;`, which does nothing where it stands.
static bool is_idle_declarator(const Position *at) {
    return at->term->kind == TERM_DECLARATOR && at->term->operands == 1 &&
           at->parent->term->detail == VARIABLES_VAR && !is_loop_target(at->parent);
}

// `this` is looked up as a name that is absent.
static void put_name(Context *ctx, const Position *at, Str name) {
    uint32_t hops = 0;
    uint32_t withs = 0;
    Variable found = {name, OP_FREE, 0};
    for (const Position *scope = at->scope; scope; scope = scope->scope) {
        const Variable *variable = name.length ? map_get(&scope->variables, name) : NULL;
        bool has_own_this =
            scope->term->kind == TERM_FUNCTION && !(scope->term->flags & TERM_IS_ARROW);
        if (variable)
            found = *variable;
        else if (has_own_this && !name.length)
            found.op = OP_THIS;
        else if (has_own_this && STR_IS(name, "arguments"))
            found = (Variable){name, OP_VAR, SLOT_ARGUMENTS};
        if (found.op != OP_FREE)
            break;
        if (scope->term->kind == TERM_WITH && scope->frame_size && name.length) {
            put_instruction(ctx, OP_VAR, 0, hops, SLOT_FIRST_VARIABLE, NO_STR);
            withs++;
        }
        hops += scope->frame_size != 0;
    }
    // The evaluator keeps it in a frame around all the others.
    if (found.op == OP_FREE && STR_IS(name, GUARD_NAME))
        found = (Variable){name, OP_VAR, SLOT_FIRST_VARIABLE};
    put_instruction(ctx, at->initializes ? OP_DECLARED : found.op, 0, hops, found.slot, name);
    while (withs--)
        put_instruction(ctx, OP_WITHIN, 2, 0, 0, name);
}

// A statement is known by its place in the record.
static uint32_t identity_of(const Position *at) { return at->term->start + 1; }

static Str label_of(const Printer *p, const Position *at) {
    return term_name(p->ctx, p->text, at->first_operand->term);
}

static void put_jump(const Printer *p, const Position *jump) {
    bool is_break = jump->term->kind == TERM_BREAK;
    const Position *target = NULL;
    const Position *at = jump;
    for (bool is_found = false; !is_found;) {
        at = at->parent;
        if (is_break || is_loop(at))
            target = at;
        is_found = jump->first_operand ? at->term->kind == TERM_LABELLED &&
                                             str_equals(label_of(p, at), label_of(p, jump))
                                       : is_loop(at) || (is_break && at->term->kind == TERM_SWITCH);
    }
    put_op(p->ctx, is_break ? OP_BREAK : OP_CONTINUE, 0, target ? identity_of(target) : 0);
}

static void put_chunk(Context *ctx, const Position *at, Str spelling) {
    Str cooked = literal_string(ctx, spelling, SPELLING_TEMPLATE);
    put_leaf(ctx, cooked.chars ? OP_STRING : OP_NOTHING, cooked);
    if (at->parent[1].term->kind == TERM_TAGGED)
        put_leaf(ctx, OP_STRING, literal_string(ctx, spelling, SPELLING_RAW));
}

static void put_literal(const Printer *p, const Position *at) {
    Context *ctx = p->ctx;
    Str spelling = spelling_of(p, at);
    Str inside = str_slice(spelling, 1, spelling.length - 1);
    switch (at->term->kind) {
    case TERM_STRING:
        put_leaf(ctx, OP_STRING, literal_string(ctx, inside, SPELLING_STRING));
        break;
    case TERM_NUMBER:
        put_leaf(ctx, str_last(spelling) == 'n' ? OP_BIGINT : OP_NUMBER,
                 literal_number(ctx, spelling));
        break;
    case TERM_REGEX:
        put_instruction(ctx, OP_REGEX, 0, 0, str_after_last(spelling, '/'), spelling);
        break;
    case TERM_CHUNK:
        put_chunk(ctx, at, spelling);
        break;
    default:
        put_leaf(ctx, OP_KEYWORD, spelling);
    }
}

// `a + b + c` becomes one instruction, so that a text of any length takes one frame to run.
static void put_binary(Context *ctx, const Position *at) {
    Position *parent = at->parent;
    if (parent->term->kind == TERM_BINARY && parent->term->detail == at->term->detail &&
        parent->first_operand == at)
        parent->inherited = at->inherited + 1;
    else
        put_op(ctx, OP_BINARY, at->inherited + 2, at->term->detail);
}

// Otherwise it is a label.
static bool is_property_key(const Position *at) { return at->parent->term->kind < TERM_STATEMENT; }

static void put_expression(const Printer *p, const Position *at) {
    Context *ctx = p->ctx;
    const Term *term = at->term;
    switch (term->kind) {
    case TERM_NAME:
        put_name(ctx, at, term_name(ctx, p->text, term));
        break;
    case TERM_THIS:
        if (!is_instance_scope(at->parent))
            put_name(ctx, at, NO_STR);
        break;
    case TERM_KEY:
        if (is_property_key(at))
            put_leaf(ctx, OP_STRING, term_name(ctx, p->text, term));
        break;
    case TERM_MEMBER:
    case TERM_INDEX:
    case TERM_CALL:
        put_op(ctx, term->kind == TERM_CALL ? OP_CALL : OP_MEMBER, term->operands,
               term->flags & TERM_IS_OPTIONAL);
        break;
    case TERM_TAGGED:
        put_op(ctx, OP_TAG_VALUES, term[-1].operands * 3 / 2 + 1, 0);
        put_op(ctx, OP_SPREAD, 1, 0);
        put_op(ctx, OP_CALL, 2, 0);
        break;
    case TERM_GROUP:
        if (term[-1].flags & TERM_ENDS_CHAIN)
            put_op(ctx, OP_GROUP, 1, 0);
        break;
    case TERM_PROPERTY:
        put_instruction(ctx, OP_PROPERTY, 2, term->detail,
                        !term->detail && !(term->flags & TERM_IS_SHORTHAND) &&
                            at->first_operand->term->kind != TERM_COMPUTED,
                        NO_STR);
        break;
    case TERM_PREFIX:
    case TERM_POSTFIX:
        put_instruction(ctx,
                        term->detail == OPERATOR_AWAIT       ? OP_AWAIT
                        : term->detail >= OPERATOR_INCREMENT ? OP_UPDATE
                                                             : OP_UNARY,
                        1, term->detail, term->kind == TERM_POSTFIX, NO_STR);
        break;
    case TERM_BINARY:
        put_binary(ctx, at);
        break;
    case TERM_FUNCTION:
        if (at[-1].term->kind != TERM_BODY)
            put_op(ctx, OP_RETURN, 1, 0);
        put_instruction(ctx, OP_FUNCTION, term->operands, term->flags & FUNCTION_FLAGS,
                        at->frame_size, NO_STR);
        break;
    default:
        if (term->kind <= TERM_CHUNK)
            put_literal(p, at);
    }
}

static void put_declarator(Context *ctx, const Position *at) {
    if (is_loop_target(at->parent) || is_idle_declarator(at))
        return;
    if (at->term->operands == 1)
        put_nothing(ctx);
    put_op(ctx, OP_ASSIGN, 2, OPERATOR_NONE);
}

static void put_statement(const Printer *p, const Position *at) {
    Context *ctx = p->ctx;
    uint32_t operands = at->term->operands;
    switch (at->term->kind) {
    case TERM_VARIABLES:
    case TERM_STATEMENT:
        if (at->term->kind == TERM_VARIABLES && is_loop_target(at))
            break;
        put_op(ctx, OP_SEQUENCE, operands, 0);
        put_op(ctx, OP_UNARY, 1, OPERATOR_VOID);
        break;
    case TERM_DECLARATOR:
        put_declarator(ctx, at);
        break;
    case TERM_IF:
        if (operands % 2 == 0)
            put_nothing(ctx);
        for (uint32_t i = 0; i < operands / 2; i++)
            put_op(ctx, OP_CONDITIONAL, 3, 0);
        break;
    case TERM_BREAK:
    case TERM_CONTINUE:
        put_jump(p, at);
        break;
    case TERM_LABELLED:
        put_op(ctx, OP_BLOCK, 1, identity_of(at));
        break;
    case TERM_WITH:
        if (at->frame_size)
            put_instruction(ctx, OP_WITH, 2, 0, at->frame_size, NO_STR);
        break;
    default:
        break;
    }
}

static void put_plain(Context *ctx, const Position *at) {
    const Term *term = at->term;
    bool lacks_last = term->kind == TERM_RETURN
                          ? !term->operands
                          : term->kind == TERM_TRY && term[-1].kind == TERM_CATCH;
    if (lacks_last)
        put_nothing(ctx);
    bool is_jumped_to = is_loop(at) || term->kind == TERM_SWITCH;
    put_instruction(ctx, OPS[term->kind], term->operands + lacks_last,
                    is_jumped_to ? identity_of(at) : term->detail, at->frame_size, NO_STR);
}

static void put_term(const Printer *p, const Position *at) {
    TermKind kind = at->term->kind;
    if (kind == TERM_TEMPLATE && at[1].term->kind == TERM_TAGGED)
        return;
    if (kind == TERM_EMPTY || kind == TERM_DEBUGGER || is_idle_declarator(at->parent))
        put_nothing(p->ctx);
    else if (OPS[kind])
        put_plain(p->ctx, at);
    else if (kind < TERM_STATEMENT)
        put_expression(p, at);
    else
        put_statement(p, at);
}

bool print_program(Context *ctx, Code function) {
    const Record *record = ecma_read(ctx, function.text, GOAL_BODY, LIMIT_CODE_DEPTH);
    if (record->is_too_deep)
        abandon(ctx, DIAGNOSTIC_LIMIT_EXPRESSION_DEPTH, NOWHERE);
    if (record->problem) {
        report_broken_code(ctx, record);
        return false;
    }
    const Printer printer = {ctx, record->text};
    const Position *all = positions_of(ctx, record);
    refuse_omissions(ctx, record, all);
    put_op(ctx, OP_ARRAY, 0, 0);
    for (uint32_t i = 0; i < record->count; i++)
        put_term(&printer, &all[i]);
    put_instruction(ctx, OP_FUNCTION, 2, 0, SLOT_FIRST_VARIABLE, NO_STR);
    return true;
}
