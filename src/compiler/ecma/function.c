// Functions, arrow functions and methods.
#include "ecma/grammar.h"

// What an arrow function shares with the code around it.
enum { ARROW_INHERITS = IN_STRICT | IN_METHOD | IN_DERIVED_CONSTRUCTOR | IN_INITIALIZER };

Outside enter_function(Parser *p, Surroundings inside) {
    Outside outside = {p->surroundings, p->suspension_end, p->await_name_end};
    p->surroundings = (p->surroundings & IN_STRICT) | inside;
    return outside;
}

void leave_function(Parser *p, const Outside *outside) {
    p->surroundings = outside->surroundings;
    p->suspension_end = outside->suspension_end;
    p->await_name_end = outside->await_name_end;
}

static bool at_use_strict(const Parser *p) {
    return at(p, TOKEN_STRING) && STR_IS(current(p)->name, "use strict");
}

// The strings that may start a body, each a statement by itself.
OWN_FRAME static void parse_directives(Parser *p, uint32_t function_start, Form parameters) {
    while (at(p, TOKEN_STRING)) {
        bool is_use_strict = at_use_strict(p);
        uint32_t end = current(p)->end;
        parse_expression(p, AS_VALUE);
        bool is_directive = previous(p)->end == end;
        if (is_directive && is_use_strict) {
            p->surroundings |= IN_STRICT;
            if (parameters & LIST_NOT_NAMES)
                fail_previous(p, PROBLEM_UNEXPECTED);
            if (p->strict_doubt.end > function_start)
                fail_doubt(p, &p->strict_doubt);
        }
        parse_semicolon(p);
        if (!is_directive)
            break;
    }
}

void parse_body(Parser *p, uint32_t function_start, Form parameters) {
    scope_open(p, current(p)->start);
    p->scope->body = p->scope;
    p->scope->follows_parameters = true;
    if (at(p, TOKEN_STRING))
        parse_directives(p, function_start, parameters);
    parse_statements(p);
    scope_close(p);
}

void parse_braced_body(Parser *p, uint32_t function_start, Form parameters) {
    open_bracket(p, TOKEN_OPEN_BRACE);
    parse_body(p, function_start, parameters);
    close_bracket(p, TOKEN_CLOSE_BRACE);
}

OWN_FRAME void declare_parameters(Parser *p, const Cover *cover, Form parameters, bool may_repeat) {
    if (p->suspension_end > cover->start)
        fail_since(p, PROBLEM_CONTEXT, cover->start);
    scope_open(p, cover->start);
    bool is_plain = may_repeat && !(parameters & LIST_NOT_NAMES);
    declare_candidates(p, cover, is_plain ? DECLARE_PLAIN_PARAMETER : DECLARE_UNIQUE);
}

// Leaves their scope open.
OWN_FRAME static Form parse_parameters(Parser *p) {
    Cover cover = cover_here(p);
    open_bracket(p, TOKEN_OPEN_PAREN);
    Form list = parse_elements(p, TOKEN_CLOSE_PAREN, AS_BINDING);
    close_bracket(p, TOKEN_CLOSE_PAREN);
    Form count = list & (LIST_HAS_ONE | LIST_HAS_TWO | LIST_HAS_REST);
    if ((is_in(p, IN_GETTER) && count) || (is_in(p, IN_SETTER) && count != LIST_HAS_ONE))
        fail_since(p, PROBLEM_MEMBER, cover.start);
    declare_parameters(p, &cover, list, !is_in(p, IN_METHOD));
    return list;
}

// A function expression's name is in a scope of its own, which the caller has opened.
static void parse_callable(Parser *p, Surroundings kind, uint32_t start, bool may_have_name) {
    Outside outside = enter_function(p, kind);
    if (may_have_name && !at(p, TOKEN_OPEN_PAREN))
        parse_declared_name(p, DECLARE_UNIQUE);
    parse_braced_body(p, start, parse_parameters(p));
    scope_close(p);
    leave_function(p, &outside);
}

void parse_method(Parser *p, Surroundings kind) {
    parse_callable(p, kind | IN_METHOD, current(p)->start, false);
}

static DeclarationKind function_declaration_kind(Parser *p, Surroundings kind) {
    if (p->scope == p->scope->body)
        return DECLARE_VAR;
    p->references->has_function_in_block = true;
    return kind ? DECLARE_UNIQUE : DECLARE_BLOCK_FUNCTION;
}

void parse_function(Parser *p, bool is_declaration) {
    Surroundings kind = accept_word(p, KEYWORD_ASYNC) ? IN_ASYNC : 0;
    advance(p);
    kind |= accept(p, TOKEN_STAR) ? IN_GENERATOR : 0;
    uint32_t start = current(p)->start;
    if (is_declaration)
        parse_declared_name(p, function_declaration_kind(p, kind));
    scope_open(p, start);
    parse_callable(p, kind, start, !is_declaration);
    scope_close(p);
}

OWN_FRAME Form parse_arrow(Parser *p, const Cover *cover, Form parameters, Surroundings kind,
                           Mode mode) {
    if (parameters & LIST_NOT_BINDABLE)
        fail_since(p, PROBLEM_BINDING, cover->start);
    if (kind == IN_ASYNC && p->await_name_end > cover->start)
        fail_since(p, PROBLEM_RESERVED, cover->start);
    declare_parameters(p, cover, parameters, false);
    if (current(p)->follows_line_break)
        fail(p, PROBLEM_UNEXPECTED);
    expect(p, TOKEN_ARROW);
    Outside outside = enter_function(p, (p->surroundings & ARROW_INHERITS) | kind);
    if (at(p, TOKEN_OPEN_BRACE)) {
        parse_braced_body(p, cover->start, parameters);
    } else {
        descend(p);
        parse_assignment(p, mode & WITHOUT_IN);
        ascend(p);
    }
    scope_close(p);
    leave_function(p, &outside);
    return ECMA_FUNCTION | FORM_ARROW;
}

OWN_FRAME bool precedes_function(const Parser *p) {
    Token next = lexer_peek(&p->lexer);
    return next.word == KEYWORD_FUNCTION && !next.follows_line_break;
}

// `async`, `get` and `set` are keys themselves unless a key follows.
OWN_FRAME Surroundings parse_method_modifiers(Parser *p) {
    Surroundings kind = at_word(p, KEYWORD_ASYNC) ? IN_ASYNC
                        : at_word(p, KEYWORD_GET) ? IN_GETTER
                        : at_word(p, KEYWORD_SET) ? IN_SETTER
                                                  : 0;
    if (kind) {
        Token next = lexer_peek(&p->lexer);
        bool modifies = kind == IN_ASYNC ? !next.follows_line_break &&
                                               (token_starts_key(&next) || next.kind == TOKEN_STAR)
                                         : token_starts_key(&next);
        if (!modifies)
            return 0;
        advance(p);
    }
    return accept(p, TOKEN_STAR) ? kind | IN_GENERATOR : kind;
}

OWN_FRAME Str parse_key(Parser *p) {
    if (at(p, TOKEN_OPEN_BRACKET)) {
        open_bracket(p, TOKEN_OPEN_BRACKET);
        parse_assignment(p, AS_VALUE);
        close_bracket(p, TOKEN_CLOSE_BRACKET);
    } else if (token_starts_key(current(p)) && !at(p, TOKEN_PRIVATE_NAME)) {
        parse_literal(p);
    } else {
        fail(p, PROBLEM_NO_NAME);
    }
    return previous(p)->name;
}
