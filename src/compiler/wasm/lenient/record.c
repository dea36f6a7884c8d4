// The entry, and the grammars that Vue builds from JavaScript's.
#include "base/arena.h"
#include "wasm/lenient/parser.h"

// A filter's name is looked up as a string, so it need not be one of JavaScript's.
static bool is_in_filter_name(Char c) {
    return c > ' ' && !char_is_space(c) && !str_contains(STR("|()[]{}<>'\"`/\\"), c);
}

static void parse_filters(Parser *p) {
    while (accept(p, '|')) {
        Token *name = &p->token;
        for (name->end = name->start; is_in_filter_name(unit_at(p, name->end));)
            name->end++;
        if (name->end == name->start)
            fail(p, PROBLEM_FILTER);
        advance(p);
        if (at(p, '('))
            parse_bracketed(p, '(', ')');
        add_term(p, TERM_FILTER, 0);
    }
}

static void parse_parameters(Parser *p, bool has_parentheses) {
    if (has_parentheses)
        parse_bracketed(p, '(', ')');
    else
        parse_elements(p, TOKEN_END);
    add_term(p, TERM_LIST, 0);
    take_as_target(p, USE_DECLARE, TERM_IS_EXPORTED);
    close_scope(p, 0, false);
}

static void parse_loop(Parser *p) {
    p->stops_at_in = true;
    parse_parameters(p, at(p, '('));
    p->stops_at_in = false;
    if (!accept_word(p, KEYWORD_IN) && !accept_word(p, KEYWORD_OF))
        fail(p, PROBLEM_LOOP);
    parse_expression(p);
    add_term(p, TERM_LOOP, 0);
}

static void parse_body(Parser *p, bool is_lone_expression) {
    if (is_lone_expression) {
        parse_expression(p);
        while (accept(p, ';'))
            continue;
        add_term(p, TERM_STATEMENT, 0)->flags = TERM_NEEDS_PARENTHESES;
    } else {
        parse_statements(p);
    }
    add_term(p, TERM_BODY, 0);
    close_scope(p, 0, false);
}

static void parse_goal(Parser *p, Goal goal, bool is_lone_expression) {
    if (goal <= GOAL_BINDING) {
        parse_expression(p);
    } else if (goal <= GOAL_ARGUMENTS) {
        parse_elements(p, TOKEN_END);
        add_term(p, TERM_LIST, 0);
    } else if (goal == GOAL_PARAMETERS) {
        parse_parameters(p, false);
    } else if (goal == GOAL_LOOP) {
        parse_loop(p);
    } else {
        parse_body(p, is_lone_expression);
    }
    if (goal == GOAL_BINDING || goal == GOAL_TEXT)
        parse_filters(p);
    expect(p, TOKEN_END);
    if (p->loose_defaults)
        fail(p, PROBLEM_DEFAULT);
}

static const Record *parse(Context *ctx, Str text, Goal goal, uint32_t depth_limit,
                           bool is_lone_expression) {
    Parser *p = ARENA_NEW(ctx, Parser);
    Record *record = &p->record;
    p->ctx = ctx;
    p->depth_left = depth_limit;
    p->inserted_semicolon = UINT32_MAX;
    record->text = text;
    record->goal = goal;
    advance(p);
    parse_goal(p, goal, is_lone_expression);
    record->terms = p->terms;
    if (record->problem)
        record->count = 0;
    return record;
}

const Record *ecma_read(Context *ctx, Str text, Goal goal, uint32_t depth_limit) {
    const Record *record = parse(ctx, text, goal, depth_limit, false);
    if (goal != GOAL_HANDLER || !(record->problem || record->is_partial))
        return record;
    // A lone function is a value, whether or not it could be a declaration too.
    const Record *value = parse(ctx, text, goal, depth_limit, true);
    return value->problem ? record : value;
}
