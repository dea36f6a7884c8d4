// Statements, which handlers and function bodies hold.
#include "base/arena.h"
#include "ecma/typescript.h"

// Where a statement stands decides which declarations it may be.
typedef enum {
    PLACE_LIST,     // in a block or body: any
    PLACE_LABELLED, // there, after a label: a plain function, outside strict mode
    PLACE_BRANCH,   // after `if` or `else`: the same, but with no label
    PLACE_NESTED,   // none
} StatementPlace;

static void parse_statement(Parser *p, StatementPlace place, Label *label);

static bool can_end_statement(const Parser *p) {
    return at(p, TOKEN_SEMICOLON) || at(p, TOKEN_CLOSE_BRACE) || at(p, TOKEN_END) ||
           current(p)->follows_line_break;
}

void parse_semicolon(Parser *p) {
    if (!can_end_statement(p))
        fail_unexpected(p, TOKEN_SEMICOLON);
    if (accept(p, TOKEN_SEMICOLON))
        return;
    p->inserted_semicolon = current(p)->start;
    if (reads_types(p))
        keep_statements_apart(p);
}

static void expect_word(Parser *p, Keyword word) {
    if (!accept_word(p, word))
        fail_unexpected(p, TOKEN_KEYWORD);
}

static void parse_block(Parser *p, bool follows_parameters) {
    Opening opening = here(p);
    scope_open(p, opening.start);
    p->scope->follows_parameters = follows_parameters;
    open_bracket(p, TOKEN_OPEN_BRACE);
    parse_statements(p);
    close_bracket(p, TOKEN_CLOSE_BRACE);
    scope_close(p);
    add_term(p, TERM_BLOCK, opening);
}

// The body of another statement. With braces or without, it is one level deeper.
static void parse_substatement(Parser *p, StatementPlace place) {
    if (at(p, TOKEN_OPEN_BRACE)) {
        parse_block(p, false);
        return;
    }
    scope_open(p, current(p)->start);
    descend(p);
    parse_statement(p, place, NULL);
    ascend(p);
    scope_close(p);
}

static void parse_condition(Parser *p) {
    open_bracket(p, TOKEN_OPEN_PAREN);
    parse_expression(p, AS_VALUE);
    close_bracket(p, TOKEN_CLOSE_PAREN);
}

static void parse_if(Parser *p) {
    do {
        parse_condition(p);
        parse_substatement(p, PLACE_BRANCH);
        if (!accept_word(p, KEYWORD_ELSE))
            return;
    } while (accept_word(p, KEYWORD_IF));
    parse_substatement(p, PLACE_BRANCH);
}

// Declarations

// `let` is a name unless something to declare follows it.
OWN_FRAME static bool at_let_declaration(const Parser *p, StatementPlace place) {
    if (!at_word(p, KEYWORD_LET))
        return false;
    Token next = lexer_peek(&p->lexer);
    return next.kind == TOKEN_OPEN_BRACKET ||
           (place == PLACE_LIST && (next.kind == TOKEN_NAME || next.kind == TOKEN_OPEN_BRACE));
}

static bool at_variables(const Parser *p, StatementPlace place) {
    return at_word(p, KEYWORD_VAR) || at_word(p, KEYWORD_CONST) || at_let_declaration(p, place);
}

static bool at_in_or_of(const Parser *p) {
    return at_word(p, KEYWORD_IN) || at_word(p, KEYWORD_OF);
}

// Returns whether they are the one variable of a for-in or for-of loop.
static bool parse_declarators(Parser *p, VariableKind kind, Mode mode) {
    for (bool may_iterate = mode == WITHOUT_IN;; may_iterate = false) {
        Opening opening = here(p);
        parse_binding(p, kind == VARIABLES_VAR ? DECLARE_VAR : DECLARE_LEXICAL);
        bool is_name = last_term(p)->kind == TERM_NAME;
        bool iterates = may_iterate && at_in_or_of(p);
        if (accept_if(p, at_equals(p)))
            parse_assignment(p, mode);
        else if (!iterates && (kind == VARIABLES_CONST || !is_name))
            reject_previous(p, PROBLEM_NO_VALUE);
        add_term(p, TERM_DECLARATOR, opening);
        if (iterates)
            return true;
        // Browsers have always allowed `for (var a = 1 in b)`.
        if (may_iterate && at_word(p, KEYWORD_IN) && kind == VARIABLES_VAR && is_name) {
            reject_if_strict(p, PROBLEM_STRICT, opening.start, previous(p)->end);
            return true;
        }
        if (!accept(p, TOKEN_COMMA))
            return false;
    }
}

// Returns the same. Outside the head of a loop, it takes the semicolon too.
OWN_FRAME static bool parse_variables(Parser *p, Mode mode) {
    Opening opening = here(p);
    VariableKind kind = at_word(p, KEYWORD_VAR)   ? VARIABLES_VAR
                        : at_word(p, KEYWORD_LET) ? VARIABLES_LET
                                                  : VARIABLES_CONST;
    advance(p);
    bool iterates = parse_declarators(p, kind, mode);
    if (mode != WITHOUT_IN)
        parse_semicolon(p);
    add_term(p, TERM_VARIABLES, opening)->detail = kind;
    return iterates;
}

static void check_lexical_place(Parser *p, StatementPlace place) {
    if (place != PLACE_LIST)
        reject(p, PROBLEM_DECLARATION);
    // The function that the text is pasted into may have a parameter of the same name.
    p->lexer.is_fragile |= p->scope == p->scope->body && !p->scope->parent->parent;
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
    parse_condition(p);
    accept(p, TOKEN_SEMICOLON);
}

// Labels and jumps

// Parses from the colon on. The label before it was taken for a name.
OWN_FRAME static void parse_labelled(Parser *p, StatementPlace place, Label *label) {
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

static void parse_return(Parser *p) {
    if (is_in(p, IN_STATIC))
        reject_previous(p, PROBLEM_CONTEXT);
    if (!can_end_statement(p))
        parse_expression(p, AS_VALUE);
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
    parse_condition(p);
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

static void parse_with(Parser *p) {
    if (is_in(p, IN_STRICT))
        reject_previous(p, PROBLEM_STRICT);
    uint32_t head = p->count;
    add_leaf(p, TERM_WITH_START);
    parse_condition(p);
    p->terms[head].end = current(p)->end;
    parse_substatement(p, PLACE_NESTED);
    add_leaf(p, TERM_WITH_END);
}

// The words of statements are neighbours in keyword_names.json.
static bool starts_statement(Keyword word) { return word >= KEYWORD_BREAK && word <= KEYWORD_WITH; }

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
    case KEYWORD_IF:
        parse_if(p);
        return TERM_IF;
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
        parse_condition(p);
        parse_loop_body(p);
        return TERM_WHILE;
    case KEYWORD_WITH:
        parse_with(p);
        return TERM_WITH;
    default:
        fail_previous(p, PROBLEM_UNEXPECTED);
        return TERM_EMPTY;
    }
}

static TermKind parse_expression_or_label(Parser *p, StatementPlace place, Label *label) {
    parse_expression(p, AS_VALUE);
    if (last_term(p)->kind == TERM_NAME && at(p, TOKEN_COLON)) {
        parse_labelled(p, place, label);
        return TERM_LABELLED;
    }
    parse_semicolon(p);
    return TERM_STATEMENT;
}

// `label` is the one right before the statement, if any.
OWN_FRAME static void parse_statement(Parser *p, StatementPlace place, Label *label) {
    Opening opening = here(p);
    Keyword word = current(p)->word;
    if (reads_types(p) && parse_typed_statement(p))
        return;
    if (at(p, TOKEN_OPEN_BRACE)) {
        parse_block(p, false);
    } else if (accept_word(p, KEYWORD_RETURN)) {
        parse_return(p);
        add_term(p, TERM_RETURN, opening);
    } else if (at_variables(p, place)) {
        if (word != KEYWORD_VAR)
            check_lexical_place(p, place);
        parse_variables(p, AS_VALUE);
    } else if (accept_word(p, KEYWORD_FOR)) {
        parse_for(p, opening);
    } else if (accept_if(p, starts_statement(word))) {
        add_term(p, parse_after_keyword(p, word), opening);
    } else if (at_function(p)) {
        parse_function_declaration(p, place);
        if (reads_types(p))
            erase_if_overload(p, opening);
    } else if (word == KEYWORD_CLASS) {
        check_lexical_place(p, place);
        parse_class(p, true);
    } else if (accept(p, TOKEN_SEMICOLON)) {
        add_leaf(p, TERM_EMPTY);
    } else {
        add_term(p, parse_expression_or_label(p, place, label), opening);
    }
}

void parse_declaration(Parser *p) { parse_statement(p, PLACE_LIST, NULL); }

void parse_statements(Parser *p) {
    while (!at(p, TOKEN_CLOSE_BRACE) && !at(p, TOKEN_END) && !at_word(p, KEYWORD_CASE) &&
           !at_word(p, KEYWORD_DEFAULT))
        if (!accept(p, TOKEN_SEMICOLON))
            parse_statement(p, PLACE_LIST, NULL);
}
