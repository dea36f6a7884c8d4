// The grammars that Vue builds from JavaScript's: filters, handlers, loops and slot parameters.
#include "ecma/typescript.h"

static bool at_filter(const Parser *p) { return at_sign(p, OPERATOR_BIT_OR); }

// A filter's name is looked up as a string, so it need not be one of JavaScript's.
static bool is_in_filter_name(Char c) {
    if (char_is_space(c) || c < ' ')
        return false;
    for (const char *other = "|()[]{}<>'\"`/\\"; *other; other++)
        if (c == *other)
            return false;
    return true;
}

static void parse_filter_name(Parser *p) {
    Lexer *lexer = &p->lexer;
    Token bar = lexer->token;
    uint32_t start = lexer_skip_blanks(lexer, bar.end);
    uint32_t end = start;
    while (is_in_filter_name(str_at(lexer->text, end)))
        end++;
    if (end == start) {
        lexer_fail(lexer, PROBLEM_FILTER, bar.start, bar.end);
        return;
    }
    lexer->token = (Token){.kind = TOKEN_NAME, .start = start, .end = end};
    advance(p);
    add_leaf(p, TERM_KEY);
}

static void parse_filters(Parser *p) {
    while (at_filter(p)) {
        Opening opening = around_last(p);
        parse_filter_name(p);
        if (reads_types(p))
            erase_type_list(p);
        if (at(p, TOKEN_OPEN_PAREN))
            parse_arguments(p);
        add_term(p, TERM_FILTER, opening);
        if (!at_filter(p) && !at(p, TOKEN_END))
            fail(p, PROBLEM_FILTER);
    }
}

static void parse_list(Parser *p, Mode mode) {
    Opening opening = here(p);
    uint16_t flags = parse_elements(p, TOKEN_END, mode);
    add_term(p, TERM_LIST, opening)->flags = flags;
}

// A list of arguments, unless it is one plain value.
static void parse_text_value(Parser *p) {
    parse_list(p, AS_VALUE);
    const Term *list = last_term(p);
    if (list->operands == 1 && !list->flags && list[-1].kind != TERM_SPREAD)
        p->count--;
}

// The last term is the list of parameters, and the first in the record.
static void export_parameters(Parser *p) {
    // Each name that a function inside them declares is USE_DECLARE already.
    for (Term *each = p->terms; each < last_term(p); each++)
        if (each->kind == TERM_NAME && each->detail != USE_DECLARE)
            each->flags |= TERM_IS_EXPORTED;
    take_as_parameters(p, true);
    scope_close(p);
    for (Term *each = p->terms; each < last_term(p); each++)
        if (each->detail != USE_DECLARE)
            each->flags &= ~TERM_IS_EXPORTED;
}

static void parse_aliases(Parser *p) {
    Opening opening = here(p);
    if (at(p, TOKEN_OPEN_PAREN)) {
        uint16_t flags = parse_arguments(p);
        add_term(p, TERM_LIST, opening)->flags = flags;
    } else {
        parse_list(p, WITHOUT_IN);
    }
    export_parameters(p);
}

static void parse_loop(Parser *p) {
    Opening opening = here(p);
    parse_aliases(p);
    Str text = p->lexer.text;
    if ((!at_word(p, KEYWORD_IN) && !at_word(p, KEYWORD_OF)) ||
        !char_is_space(str_at(text, current(p)->start - 1)) ||
        !char_is_space(str_at(text, current(p)->end)))
        fail(p, PROBLEM_LOOP);
    advance(p);
    parse_expression(p, AS_VALUE);
    add_term(p, TERM_LOOP, opening);
}

static void expect_end(Parser *p) {
    if (!at(p, TOKEN_END))
        fail_unexpected(p, TOKEN_END);
}

void parse_lone_expression(Parser *p) {
    Opening opening = here(p);
    parse_expression(p, AS_VALUE);
    accept(p, TOKEN_SEMICOLON);
    add_term(p, TERM_STATEMENT, opening)->flags = TERM_NEEDS_PARENTHESES;
    while (accept(p, TOKEN_SEMICOLON))
        continue;
    add_term(p, TERM_BODY, opening);
    expect_end(p);
}

void parse_goal(Parser *p) {
    Goal goal = p->goal;
    Opening opening = here(p);
    p->has_filters = goal == GOAL_BINDING || goal == GOAL_TEXT;
    switch (goal) {
    case GOAL_EXPRESSION:
    case GOAL_BINDING:
        parse_expression(p, AS_VALUE);
        break;
    case GOAL_TEXT:
        parse_text_value(p);
        break;
    case GOAL_ARGUMENTS:
        parse_list(p, AS_VALUE);
        break;
    case GOAL_PARAMETERS:
        parse_list(p, AS_VALUE);
        export_parameters(p);
        break;
    case GOAL_LOOP:
        parse_loop(p);
        break;
    case GOAL_HANDLER:
    case GOAL_BODY:
        parse_body(p, 0, true);
        add_term(p, TERM_BODY, opening)->flags = is_in(p, IN_STRICT) ? TERM_IS_STRICT : 0;
        break;
    }
    if (p->has_filters)
        parse_filters(p);
    expect_end(p);
}
