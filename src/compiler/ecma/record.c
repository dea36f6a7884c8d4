// The parser's entry. grammar.h explains how it works.
#include "ecma/record.h"

#include "base/arena.h"
#include "ecma/grammar.h"

// Most texts need no more than these, which are on C's stack.
enum { FIRST_TERMS = 64, FIRST_PENDING = 16 };

// What could only be judged once all the text was read.
OWN_FRAME static void check_late(Parser *p) {
    for (const Term *each = p->terms; each <= last_term(p); each++) {
        if (each->kind == TERM_PRIVATE_NAME && !(each->flags & TERM_IS_LOCAL))
            reject_term(p, PROBLEM_UNDECLARED, each);
        if (!(each->flags & TERM_NEEDS_PATTERN))
            continue;
        const Term *key = term_before(term_last_operand(each));
        if (each->flags & TERM_IS_SHORTHAND) {
            uint32_t equals = lexer_skip_blanks(&p->lexer, key->end);
            reject_range(p, PROBLEM_DEFAULT, equals, equals + 1);
        } else {
            reject_term(p, PROBLEM_DUPLICATE, key);
        }
    }
}

// A record with room for `count` terms after it.
static Record *new_record(Context *ctx, Str text, Goal goal, uint32_t count) {
    Record *record = arena_alloc(ctx, sizeof(Record) + count * sizeof(Term));
    *record = (Record){.text = text, .terms = (Term *)(record + 1), .count = count, .goal = goal};
    return record;
}

// `top` is where the arena stood before the parse. Its terms are all that must outlast it.
static Record *finish(const Parser *p, Goal goal, char *top) {
    const Lexer *lexer = &p->lexer;
    uint32_t count = lexer->problem ? 0 : p->count;
    bool are_in_arena = count && p->capacity > FIRST_TERMS;
    if (!are_in_arena)
        arena_release(lexer->ctx, top);
    Record *record = new_record(lexer->ctx, lexer->text, goal, are_in_arena ? 0 : count);
    record->count = count;
    if (are_in_arena)
        record->terms = p->terms;
    else
        for (uint32_t i = 0; i < count; i++)
            ((Term *)(record + 1))[i] = p->terms[i];
    record->problem = lexer->problem;
    record->culprit = lexer->culprit;
    record->is_too_deep = p->is_too_deep;
    record->is_fragile = lexer->is_fragile;
    record->has_function_in_block = p->has_function_in_block;
    const Doubt *strict = &p->first_strict_doubt;
    record->strict_problem = strict->problem;
    if (strict->problem)
        record->strict_culprit = str_slice(lexer->text, strict->start, strict->end);
    return record;
}

OUT_OF_LINE static Record *parse(Context *ctx, Str text, Goal goal, uint32_t depth_limit,
                                 bool is_lone_expression) {
    char *top = ctx->arena.top;
    Term terms[FIRST_TERMS];
    Pending pending[FIRST_PENDING];
    Scope outermost = {0};
    Parser parser = {
        .lexer = {.ctx = ctx, .text = text},
        .terms = terms,
        .capacity = FIRST_TERMS,
        .pending = pending,
        .pending_capacity = FIRST_PENDING,
        .depth_left = depth_limit,
        .scope = &outermost,
        .inserted_semicolon = UINT32_MAX,
    };
    Parser *p = &parser;
    advance(p);
    if (is_lone_expression)
        parse_lone_expression(p);
    else
        parse_goal(p, goal);
    if (p->first_closed && !p->lexer.problem)
        resolve_names(p);
    if (p->has_late_checks && !p->lexer.problem)
        check_late(p);
    return finish(p, goal, top);
}

// A lone function is a value, whether or not it could be a declaration too.
static bool is_lone_declaration(const Record *body) {
    const Term *root = record_root(body);
    return root->operands == 1 && term_last_operand(root)->kind == TERM_FUNCTION;
}

static const Record *read_any(Context *ctx, Str text, Goal goal, uint32_t depth_limit) {
    const Record *record = parse(ctx, text, goal, depth_limit, false);
    if (goal != GOAL_HANDLER || !(record->problem || is_lone_declaration(record)))
        return record;
    const Record *value = parse(ctx, text, goal, depth_limit, true);
    if (!value->problem || !record->problem)
        return value->problem ? record : value;
    // The reading that got further is the one that was meant.
    return value->culprit.chars > record->culprit.chars && !record->is_too_deep ? value : record;
}

static const Record *read_path(Context *ctx, Str text, Goal goal, uint32_t head) {
    Record *record = new_record(ctx, text, goal, goal == GOAL_HANDLER ? 3 : 1);
    Term *terms = (Term *)(record + 1);
    terms[0] = (Term){TERM_PATH, USE_READ, 0, head, 1, 0, text.length};
    if (goal == GOAL_HANDLER) {
        terms[1] = (Term){TERM_STATEMENT, 0, 0, 1, 2, 0, text.length};
        terms[2] = (Term){TERM_BODY, 0, 0, 1, 3, 0, text.length};
    }
    return record;
}

const Record *ecma_read(Context *ctx, Str text, Goal goal, uint32_t depth_limit) {
    uint32_t head = goal <= GOAL_TEXT || goal == GOAL_HANDLER ? plain_path_head(text) : 0;
    return head ? read_path(ctx, text, goal, head) : read_any(ctx, text, goal, depth_limit);
}
