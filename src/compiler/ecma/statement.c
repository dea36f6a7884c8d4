// The statements that generated code has, and most handlers.
#include "ecma/statement.h"

#include "ecma/typescript.h"

bool can_end_statement(const Parser *p) {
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

void parse_block(Parser *p, bool follows_parameters) {
    Opening opening = here(p);
    scope_open(p, opening.start);
    p->scope->follows_parameters = follows_parameters;
    open_bracket(p, TOKEN_OPEN_BRACE);
    parse_statements(p);
    close_bracket(p, TOKEN_CLOSE_BRACE);
    scope_close(p);
    add_term(p, TERM_BLOCK, opening);
}

// With braces or without, it is one level deeper.
void parse_substatement(Parser *p, StatementPlace place) {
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

void parse_test(Parser *p) {
    open_bracket(p, TOKEN_OPEN_PAREN);
    parse_expression(p, AS_VALUE);
    close_bracket(p, TOKEN_CLOSE_PAREN);
}

static void parse_if(Parser *p) {
    do {
        parse_test(p);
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

bool at_variables(const Parser *p, StatementPlace place) {
    return at_word(p, KEYWORD_VAR) || at_word(p, KEYWORD_CONST) || at_let_declaration(p, place);
}

bool at_in_or_of(const Parser *p) { return at_word(p, KEYWORD_IN) || at_word(p, KEYWORD_OF); }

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
OWN_FRAME bool parse_variables(Parser *p, Mode mode) {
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

static void parse_return(Parser *p) {
    if (is_in(p, IN_STATIC))
        reject_previous(p, PROBLEM_CONTEXT);
    if (!can_end_statement(p))
        parse_expression(p, AS_VALUE);
    parse_semicolon(p);
}

static void parse_with(Parser *p) {
    if (is_in(p, IN_STRICT))
        reject_previous(p, PROBLEM_STRICT);
    uint32_t head = p->count;
    add_leaf(p, TERM_WITH_START);
    parse_test(p);
    p->terms[head].end = current(p)->end;
    parse_substatement(p, PLACE_NESTED);
    add_leaf(p, TERM_WITH_END);
}

// The words of statements are neighbours in keyword_names.json.
static bool starts_statement(Keyword word) { return word >= KEYWORD_BREAK && word <= KEYWORD_WITH; }

static TermKind parse_expression_or_label(Parser *p, StatementPlace place, Label *label) {
    parse_expression(p, AS_VALUE);
    if (last_term(p)->kind == TERM_NAME && at(p, TOKEN_COLON)) {
        parse_labelled(p, place, label);
        return TERM_LABELLED;
    }
    parse_semicolon(p);
    return TERM_STATEMENT;
}

OWN_FRAME void parse_statement(Parser *p, StatementPlace place, Label *label) {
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
    } else if (accept_word(p, KEYWORD_IF)) {
        parse_if(p);
        add_term(p, TERM_IF, opening);
    } else if (accept_word(p, KEYWORD_WITH)) {
        parse_with(p);
        add_term(p, TERM_WITH, opening);
    } else if (starts_statement(word) || at_function(p)) {
        parse_rare_statement(p, place);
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
