// The parser's entry. grammar.h explains how it works.
#include "ecma/record.h"

#include "base/arena.h"
#include "ecma/typescript.h"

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

Record *record_new(Context *ctx, Str text, Goal goal, uint32_t count) {
    Record *record = arena_alloc(ctx, sizeof(Record) + count * sizeof(Term));
    *record = (Record){.text = text, .terms = (Term *)(record + 1), .count = count, .goal = goal};
    return record;
}

// `top` is where the arena stood before the parse. Its terms are all that must outlast it.
static Record *finish(const Parser *p, char *top) {
    const Lexer *lexer = &p->lexer;
    uint32_t count = lexer->problem ? 0 : p->count;
    bool are_in_arena = count && p->capacity > FIRST_TERMS;
    if (!are_in_arena)
        arena_release(lexer->ctx, top);
    Record *record = record_new(lexer->ctx, lexer->text, p->goal, are_in_arena ? 0 : count);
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
    if (strict->problem) {
        record->strict_problem = strict->problem;
        record->strict_culprit = str_slice(lexer->text, strict->start, strict->end);
    }
    return record;
}

typedef struct {
    Context *ctx;
    Goal goal;
    uint32_t depth_limit;
} Request;

OUT_OF_LINE static Record *parse(Request request, Str text, bool is_lone_expression,
                                 Erasure *erasure) {
    Context *ctx = request.ctx;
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
        .depth_left = request.depth_limit,
        .goal = request.goal,
        .erasure = erasure,
        .scope = &outermost,
        .inserted_semicolon = UINT32_MAX,
    };
    Parser *p = &parser;
    advance(p);
    if (is_lone_expression)
        parse_lone_expression(p);
    else
        parse_goal(p);
    if (reads_types(p))
        check_typed_parameters(p, 0);
    else if (p->first_closed && !p->lexer.problem)
        resolve_names(p);
    if (p->has_late_checks && !p->lexer.problem)
        check_late(p);
    return finish(p, top);
}

// A lone function is a value, whether or not it could be a declaration too.
static bool is_lone_declaration(const Record *body) {
    const Term *root = record_root(body);
    return root->operands == 1 && term_last_operand(root)->kind == TERM_FUNCTION;
}

// Of two readings, one that is valid, or else the one that got further and so was meant.
static bool is_better(const Record *second, const Record *first) {
    return !second->problem ||
           (first->problem && !first->is_too_deep && second->culprit.chars > first->culprit.chars);
}

static Record *read_javascript(Request request, Str text) {
    Record *record = parse(request, text, false, NULL);
    if (request.goal != GOAL_HANDLER || !(record->problem || is_lone_declaration(record)))
        return record;
    Record *value = parse(request, text, true, NULL);
    return is_better(value, record) ? value : record;
}

typedef struct {
    Record *record;
    Erasure *erasure;
} TypedReading;

static TypedReading parse_types(Request request, Str text, bool is_lone_expression) {
    Erasure *erasure = erasure_new(request.ctx, text.length, true);
    Record *record = parse(request, text, is_lone_expression, erasure);
    if (record->problem && erasure->took_comparisons) {
        erasure = erasure_new(request.ctx, text.length, false);
        record = parse(request, text, is_lone_expression, erasure);
    }
    return (TypedReading){record, erasure};
}

// Returns NULL if the text has no types.
static Record *read_typescript(Request request, Str text) {
    TypedReading best = parse_types(request, text, false);
    if (request.goal == GOAL_HANDLER && best.record->problem) {
        TypedReading value = parse_types(request, text, true);
        best = is_better(value.record, best.record) ? value : best;
    }
    if (best.record->problem)
        return best.record;
    if (!best.erasure->is_used)
        return NULL;
    Record *record = read_javascript(request, erasure_apply(request.ctx, best.erasure, text));
    record->possible_filter = best.erasure->possible_filter;
    return record;
}

// Only `f<T>(a)` and its like are valid in both languages, with two meanings. In a whole function,
// two expressions side by side may look so, and only a hook can have left types there.
static bool may_hide_types(Request request, Str text) {
    return (request.goal != GOAL_BODY || request.ctx->options.hooks) && str_contains(text, '<');
}

const Record *ecma_read(Context *ctx, Str text, Goal goal, uint32_t depth_limit) {
    Request request = {ctx, goal, depth_limit};
    Record *record = read_javascript(request, text);
    bool allows_types = has_option(ctx, OPTION_TYPESCRIPT);
    // Without the option, types only word a problem, and a whole function's pieces have had theirs.
    bool may_have_types = allows_types ? record->problem || may_hide_types(request, text)
                                       : record->problem && goal != GOAL_BODY;
    if (!knows_types() || record->is_too_deep || !may_have_types)
        return record;
    const Record *typed = read_typescript(request, text);
    if (!typed || (typed->problem && !record->problem))
        return record;
    if (allows_types)
        return typed;
    if (!typed->problem)
        record->problem = PROBLEM_TYPESCRIPT;
    return record;
}
