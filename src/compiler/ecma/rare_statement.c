// Loops, labels and the other statements that templates seldom have.
#include "base/arena.h"
#include "ecma/statement.h"
#include "ecma/typescript.h"

static void expect_word(Parser *p, Keyword word) {
    if (!accept_word(p, word))
        fail_unexpected(p, TOKEN_KEYWORD);
}

OWN_FRAME static void parse_function_declaration(Parser *p, StatementPlace place) {
    if (place != PLACE_LIST) {
        Token next = lexer_peek(&p->lexer);
        if (place == PLACE_NESTED || at_word(p, KEYWORD_ASYNC) || token_is_star(&next))
            reject(p, PROBLEM_DECLARATION);
        reject_if_strict(p, PROBLEM_DECLARATION, current(p)->start, current(p)->end);
    }
    parse_function(p, true);
}

// Loops

static void parse_loop_body(Parser *p) {
    Surroundings outside = p->surroundings;
    p->surroundings |= IN_LOOP;
    parse_substatement(p, PLACE_NESTED);
    p->surroundings = outside;
}

static void parse_for_clause(Parser *p, TokenKind closer, Mode mode) {
    if (at(p, closer))
        add_empty(p);
    else
        parse_expression(p, mode);
}

// Returns whether it is what a for-in or for-of loop writes to.
static bool parse_for_start(Parser *p, bool is_await) {
    if (at_variables(p, PLACE_LIST))
        return parse_variables(p, WITHOUT_IN);
    bool starts_with_let = at_word(p, KEYWORD_LET);
    if (is_await && at_word(p, KEYWORD_ASYNC) && lexer_peek(&p->lexer).word == KEYWORD_OF)
        parse_name(p);
    else
        parse_for_clause(p, TOKEN_SEMICOLON, WITHOUT_IN);
    if (starts_with_let && at_word(p, KEYWORD_OF))
        reject_term(p, PROBLEM_RESERVED, last_term(p));
    if (at_in_or_of(p))
        take_as_target(p, true);
    return at_in_or_of(p);
}

OWN_FRAME static void parse_for(Parser *p, Opening opening) {
    bool is_await = is_in(p, IN_ASYNC) && accept_word(p, KEYWORD_AWAIT);
    scope_open(p, current(p)->start);
    open_bracket(p, TOKEN_OPEN_PAREN);
    TermKind kind = !parse_for_start(p, is_await) ? TERM_FOR
                    : at_word(p, KEYWORD_OF)      ? TERM_FOR_OF
                                                  : TERM_FOR_IN;
    if (is_await && kind != TERM_FOR_OF)
        fail_unexpected(p, TOKEN_KEYWORD);
    if (kind == TERM_FOR) {
        expect(p, TOKEN_SEMICOLON);
        parse_for_clause(p, TOKEN_SEMICOLON, AS_VALUE);
        expect(p, TOKEN_SEMICOLON);
        parse_for_clause(p, TOKEN_CLOSE_PAREN, AS_VALUE);
    } else if (accept_word(p, KEYWORD_OF)) {
        parse_assignment(p, AS_VALUE);
    } else {
        advance(p);
        parse_expression(p, AS_VALUE);
    }
    close_bracket(p, TOKEN_CLOSE_PAREN);
    parse_loop_body(p);
    scope_close(p);
    add_term(p, kind, opening)->flags = is_await ? TERM_IS_ASYNC : 0;
}

static void parse_do(Parser *p) {
    parse_loop_body(p);
    expect_word(p, KEYWORD_WHILE);
    parse_test(p);
    accept(p, TOKEN_SEMICOLON);
}

// Labels and jumps

OWN_FRAME void parse_labelled(Parser *p, StatementPlace place, Label *label) {
    Term *name = last_term(p);
    name->kind = TERM_KEY;
    if (keyword_is(previous(p)->decoded_word, KEYWORD_GROUP_RESERVED_IF_STRICT))
        reject_if_strict(p, PROBLEM_RESERVED_IF_STRICT, name->start, name->end);
    Symbol *symbol = symbol_of(p, name);
    const Label *outer = symbol->label;
    if (outer && outer->body == p->scope->body)
        reject_previous(p, PROBLEM_DUPLICATE);
    if (!label)
        label = ARENA_NEW(p->lexer.ctx, Label);
    symbol->label = label;
    descend(p);
    advance(p);
    label->body = p->scope->body;
    label->is_on_loop =
        at_word(p, KEYWORD_FOR) || at_word(p, KEYWORD_WHILE) || at_word(p, KEYWORD_DO);
    parse_statement(p, place <= PLACE_LABELLED ? PLACE_LABELLED : PLACE_NESTED, label);
    ascend(p);
    symbol->label = outer;
}

static void parse_jump(Parser *p, bool is_break) {
    if (!can_end_statement(p) && accept(p, TOKEN_NAME)) {
        const Label *label = symbol_of(p, add_leaf(p, TERM_KEY))->label;
        if (!label || label->body != p->scope->body)
            reject_previous(p, PROBLEM_UNDECLARED);
        else if (!is_break && !label->is_on_loop)
            reject_previous(p, PROBLEM_CONTEXT);
    } else if (!is_in(p, is_break ? IN_LOOP | IN_SWITCH : IN_LOOP)) {
        reject_previous(p, PROBLEM_CONTEXT);
    }
    parse_semicolon(p);
}

static void parse_throw(Parser *p) {
    if (current(p)->follows_line_break)
        fail_previous(p, PROBLEM_NO_VALUE);
    parse_expression(p, AS_VALUE);
    parse_semicolon(p);
}

// The rest

static void parse_switch(Parser *p) {
    parse_test(p);
    Surroundings outside = p->surroundings;
    p->surroundings |= IN_SWITCH;
    scope_open(p, current(p)->start);
    open_bracket(p, TOKEN_OPEN_BRACE);
    for (bool has_default = false;;) {
        Opening opening = here(p);
        if (accept_word(p, KEYWORD_CASE)) {
            parse_expression(p, BEFORE_COLON);
        } else if (!has_default && accept_word(p, KEYWORD_DEFAULT)) {
            has_default = true;
            add_empty(p);
        } else {
            break;
        }
        expect(p, TOKEN_COLON);
        parse_statements(p);
        add_term(p, TERM_CASE, opening);
    }
    close_bracket(p, TOKEN_CLOSE_BRACE);
    scope_close(p);
    p->surroundings = outside;
}

static void parse_catch(Parser *p) {
    Opening opening = here(p);
    advance(p);
    scope_open(p, current(p)->start);
    if (at(p, TOKEN_OPEN_PAREN)) {
        open_bracket(p, TOKEN_OPEN_PAREN);
        parse_binding(p, at(p, TOKEN_NAME) ? DECLARE_CAUGHT : DECLARE_LEXICAL);
        close_bracket(p, TOKEN_CLOSE_PAREN);
    }
    parse_block(p, true);
    scope_close(p);
    add_term(p, TERM_CATCH, opening);
}

static void parse_try(Parser *p) {
    parse_block(p, false);
    bool has_catch = at_word(p, KEYWORD_CATCH);
    if (has_catch)
        parse_catch(p);
    if (!has_catch || at_word(p, KEYWORD_FINALLY)) {
        expect_word(p, KEYWORD_FINALLY);
        parse_block(p, false);
    }
}

// Parses the parts of a statement after its keyword, and returns its kind.
OWN_FRAME static TermKind parse_after_keyword(Parser *p, Keyword keyword) {
    switch (keyword) {
    case KEYWORD_BREAK:
    case KEYWORD_CONTINUE:
        parse_jump(p, keyword == KEYWORD_BREAK);
        return keyword == KEYWORD_BREAK ? TERM_BREAK : TERM_CONTINUE;
    case KEYWORD_DEBUGGER:
        parse_semicolon(p);
        return TERM_DEBUGGER;
    case KEYWORD_DO:
        parse_do(p);
        return TERM_DO;
    case KEYWORD_SWITCH:
        parse_switch(p);
        return TERM_SWITCH;
    case KEYWORD_THROW:
        parse_throw(p);
        return TERM_THROW;
    case KEYWORD_TRY:
        parse_try(p);
        return TERM_TRY;
    case KEYWORD_WHILE:
        parse_test(p);
        parse_loop_body(p);
        return TERM_WHILE;
    default:
        fail_previous(p, PROBLEM_UNEXPECTED);
        return TERM_EMPTY;
    }
}

OWN_FRAME void parse_rare_statement(Parser *p, StatementPlace place) {
    Opening opening = here(p);
    Keyword keyword = current(p)->word;
    if (at_function(p)) {
        parse_function_declaration(p, place);
        if (reads_types(p))
            erase_if_overload(p, opening);
        return;
    }
    advance(p);
    if (keyword == KEYWORD_FOR)
        parse_for(p, opening);
    else
        add_term(p, parse_after_keyword(p, keyword), opening);
}
