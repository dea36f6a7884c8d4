// Statements, which handlers and function bodies hold.
#include "base/arena.h"
#include "ecma/grammar.h"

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
    if (!accept(p, TOKEN_SEMICOLON))
        p->inserted_semicolon = current(p)->start;
}

static void expect_word(Parser *p, Keyword word) {
    if (!accept_word(p, word))
        fail_unexpected(p, TOKEN_KEYWORD);
}

static void parse_block(Parser *p, bool follows_parameters) {
    scope_open(p, current(p)->start);
    p->scope->follows_parameters = follows_parameters;
    open_bracket(p, TOKEN_OPEN_BRACE);
    parse_statements(p);
    close_bracket(p, TOKEN_CLOSE_BRACE);
    scope_close(p);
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
OWN_FRAME static bool parse_variables(Parser *p, Mode mode) {
    Keyword keyword = current(p)->word;
    bool may_iterate = mode == WITHOUT_IN;
    for (advance(p);; may_iterate = false) {
        uint32_t start = current(p)->start;
        Form form = parse_binding(p, keyword == KEYWORD_VAR ? DECLARE_VAR : DECLARE_LEXICAL);
        if (may_iterate && at_in_or_of(p))
            return true;
        if (accept(p, TOKEN_ASSIGN))
            parse_assignment(p, mode);
        else if (keyword == KEYWORD_CONST || form != FORM_NAME)
            fail_previous(p, PROBLEM_NO_VALUE);
        // Browsers have always allowed `for (var a = 1 in b)`.
        if (may_iterate && at_word(p, KEYWORD_IN) && keyword == KEYWORD_VAR && form == FORM_NAME) {
            fail_if_strict(p, PROBLEM_STRICT, start, previous(p)->end);
            return true;
        }
        if (!accept(p, TOKEN_COMMA))
            return false;
    }
}

static void check_lexical_place(Parser *p, StatementPlace place) {
    if (place != PLACE_LIST)
        fail(p, PROBLEM_DECLARATION);
    // The function that the text is pasted into may have a parameter of the same name.
    p->lexer.is_fragile |= p->scope == p->scope->body && !p->scope->parent->parent;
}

OWN_FRAME static void parse_function_declaration(Parser *p, StatementPlace place) {
    if (place != PLACE_LIST) {
        if (place == PLACE_NESTED || at_word(p, KEYWORD_ASYNC) ||
            lexer_peek(&p->lexer).kind == TOKEN_STAR)
            fail(p, PROBLEM_DECLARATION);
        fail_if_strict(p, PROBLEM_DECLARATION, current(p)->start, current(p)->end);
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

// Returns whether it is what a for-in or for-of loop writes to.
static bool parse_for_start(Parser *p, bool is_await) {
    if (at(p, TOKEN_SEMICOLON))
        return false;
    if (at_variables(p, PLACE_LIST))
        return parse_variables(p, WITHOUT_IN);
    Cover cover = cover_here(p);
    bool starts_with_let = at_word(p, KEYWORD_LET);
    bool is_async_name =
        is_await && at_word(p, KEYWORD_ASYNC) && lexer_peek(&p->lexer).word == KEYWORD_OF;
    Form form = is_async_name ? parse_name(p) : parse_expression(p, AS_COVER | WITHOUT_IN);
    if (starts_with_let && at_word(p, KEYWORD_OF))
        fail_since(p, PROBLEM_RESERVED, cover.start);
    if (at_in_or_of(p))
        take_as_target(p, &cover, form, FORM_ASSIGNABLE | FORM_PATTERN);
    take_as_value(p, &cover);
    return at_in_or_of(p);
}

static void parse_for_clause(Parser *p, TokenKind closer) {
    expect(p, TOKEN_SEMICOLON);
    if (!at(p, closer))
        parse_expression(p, AS_VALUE);
}

OWN_FRAME static void parse_for(Parser *p) {
    bool is_await = is_in(p, IN_ASYNC) && accept_word(p, KEYWORD_AWAIT);
    scope_open(p, current(p)->start);
    open_bracket(p, TOKEN_OPEN_PAREN);
    bool iterates = parse_for_start(p, is_await);
    if (iterates && accept_word(p, KEYWORD_OF)) {
        parse_assignment(p, AS_VALUE);
    } else if (is_await) {
        fail_unexpected(p, TOKEN_KEYWORD);
    } else if (iterates) {
        advance(p);
        parse_expression(p, AS_VALUE);
    } else {
        parse_for_clause(p, TOKEN_SEMICOLON);
        parse_for_clause(p, TOKEN_CLOSE_PAREN);
    }
    close_bracket(p, TOKEN_CLOSE_PAREN);
    parse_loop_body(p);
    scope_close(p);
}

static void parse_do(Parser *p) {
    parse_loop_body(p);
    expect_word(p, KEYWORD_WHILE);
    parse_condition(p);
    accept(p, TOKEN_SEMICOLON);
}

// Labels and jumps

// Parses from the colon on. The name before it was taken for a reference.
OWN_FRAME static void parse_labelled(Parser *p, StatementPlace place, Label *label) {
    Reference *name = p->last_reference;
    name->is_local = true;
    if (keyword_is(name->word, KEYWORD_GROUP_RESERVED_IF_STRICT))
        fail_if_strict(p, PROBLEM_RESERVED_IF_STRICT, name->start, name->end);
    Symbol *symbol = symbol_of(p, name->name);
    const Label *outer = symbol->label;
    if (outer && outer->body == p->scope->body)
        fail_previous(p, PROBLEM_DUPLICATE);
    if (!label)
        label = ARENA_NEW(p->lexer.ctx, Label);
    symbol->label = label;
    open_bracket(p, TOKEN_COLON);
    label->body = p->scope->body;
    label->is_on_loop =
        at_word(p, KEYWORD_FOR) || at_word(p, KEYWORD_WHILE) || at_word(p, KEYWORD_DO);
    parse_statement(p, place <= PLACE_LABELLED ? PLACE_LABELLED : PLACE_NESTED, label);
    ascend(p);
    symbol->label = outer;
}

static void parse_jump(Parser *p, bool is_break) {
    if (!can_end_statement(p) && accept(p, TOKEN_NAME)) {
        const Label *label = symbol_of(p, previous(p)->name)->label;
        if (!label || label->body != p->scope->body)
            fail_previous(p, PROBLEM_UNDECLARED);
        else if (!is_break && !label->is_on_loop)
            fail_previous(p, PROBLEM_CONTEXT);
    } else if (!is_in(p, is_break ? IN_LOOP | IN_SWITCH : IN_LOOP)) {
        fail_previous(p, PROBLEM_CONTEXT);
    }
    parse_semicolon(p);
}

static void parse_return(Parser *p) {
    if (is_in(p, IN_STATIC_BLOCK))
        fail_previous(p, PROBLEM_CONTEXT);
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
        if (accept_word(p, KEYWORD_CASE))
            parse_expression(p, AS_VALUE);
        else if (!has_default && accept_word(p, KEYWORD_DEFAULT))
            has_default = true;
        else
            break;
        expect(p, TOKEN_COLON);
        parse_statements(p);
    }
    close_bracket(p, TOKEN_CLOSE_BRACE);
    scope_close(p);
    p->surroundings = outside;
}

static void parse_catch(Parser *p) {
    scope_open(p, current(p)->start);
    if (at(p, TOKEN_OPEN_PAREN)) {
        open_bracket(p, TOKEN_OPEN_PAREN);
        parse_binding(p, at(p, TOKEN_NAME) ? DECLARE_CAUGHT : DECLARE_UNIQUE);
        close_bracket(p, TOKEN_CLOSE_PAREN);
    }
    parse_block(p, true);
    scope_close(p);
}

static void parse_try(Parser *p) {
    parse_block(p, false);
    bool has_catch = accept_word(p, KEYWORD_CATCH);
    if (has_catch)
        parse_catch(p);
    if (!has_catch || at_word(p, KEYWORD_FINALLY)) {
        expect_word(p, KEYWORD_FINALLY);
        parse_block(p, false);
    }
}

static void parse_with(Parser *p) {
    if (is_in(p, IN_STRICT))
        fail_previous(p, PROBLEM_STRICT);
    Reference *head = add_reference(p, USE_WITH_START);
    parse_condition(p);
    head->end = current(p)->end;
    parse_substatement(p, PLACE_NESTED);
    add_reference(p, USE_WITH_END);
}

// The words of statements are neighbours in keyword_names.json.
static bool starts_statement(Keyword word) { return word >= KEYWORD_BREAK && word <= KEYWORD_WITH; }

OWN_FRAME static void parse_keyword_statement(Parser *p) {
    Keyword keyword = current(p)->word;
    advance(p);
    switch (keyword) {
    case KEYWORD_BREAK:
    case KEYWORD_CONTINUE:
        parse_jump(p, keyword == KEYWORD_BREAK);
        break;
    case KEYWORD_DEBUGGER:
        parse_semicolon(p);
        break;
    case KEYWORD_DO:
        parse_do(p);
        break;
    case KEYWORD_FOR:
        parse_for(p);
        break;
    case KEYWORD_IF:
        parse_if(p);
        break;
    case KEYWORD_SWITCH:
        parse_switch(p);
        break;
    case KEYWORD_THROW:
        parse_throw(p);
        break;
    case KEYWORD_TRY:
        parse_try(p);
        break;
    case KEYWORD_WHILE:
        parse_condition(p);
        parse_loop_body(p);
        break;
    case KEYWORD_WITH:
        parse_with(p);
        break;
    default:
        fail_previous(p, PROBLEM_UNEXPECTED);
    }
}

// `label` is the one right before the statement, if any.
OWN_FRAME static void parse_statement(Parser *p, StatementPlace place, Label *label) {
    if (at(p, TOKEN_OPEN_BRACE)) {
        parse_block(p, false);
    } else if (accept_word(p, KEYWORD_RETURN)) {
        parse_return(p);
    } else if (at_variables(p, place)) {
        if (!at_word(p, KEYWORD_VAR))
            check_lexical_place(p, place);
        parse_variables(p, AS_VALUE);
        parse_semicolon(p);
    } else if (starts_statement(current(p)->word)) {
        parse_keyword_statement(p);
    } else if (at_function(p)) {
        parse_function_declaration(p, place);
    } else if (at_word(p, KEYWORD_CLASS)) {
        check_lexical_place(p, place);
        parse_class(p, true);
    } else if (!accept(p, TOKEN_SEMICOLON)) {
        if (parse_expression(p, AS_VALUE) == FORM_NAME && at(p, TOKEN_COLON))
            parse_labelled(p, place, label);
        else
            parse_semicolon(p);
    }
}

void parse_statements(Parser *p) {
    while (!at(p, TOKEN_CLOSE_BRACE) && !at(p, TOKEN_END) && !at_word(p, KEYWORD_CASE) &&
           !at_word(p, KEYWORD_DEFAULT))
        parse_statement(p, PLACE_LIST, NULL);
}
