// Functions, arrow functions and methods.
#include "ecma/typescript.h"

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

// The strings that may start a body, each a statement by itself.
OWN_FRAME static void parse_directives(Parser *p, uint32_t function_start,
                                       bool has_plain_parameters) {
    for (bool is_directive = true; is_directive && at(p, TOKEN_STRING);) {
        Opening opening = here(p);
        parse_expression(p, AS_VALUE);
        is_directive = last_term(p)->kind == TERM_STRING;
        Str text = is_directive ? last_key(p) : NO_STR;
        if (STR_IS(text, "use strict")) {
            const Doubt *doubt = &p->last_strict_doubt;
            p->surroundings |= IN_STRICT;
            if (!has_plain_parameters)
                reject_previous(p, PROBLEM_UNEXPECTED);
            if (doubt->end > function_start)
                reject_range(p, doubt->problem, doubt->start, doubt->end);
        }
        parse_semicolon(p);
        add_term(p, TERM_STATEMENT, opening);
    }
}

void parse_body(Parser *p, uint32_t function_start, bool has_plain_parameters) {
    scope_open(p, current(p)->start);
    p->scope->body = p->scope;
    p->scope->follows_parameters = true;
    if (at(p, TOKEN_STRING))
        parse_directives(p, function_start, has_plain_parameters);
    parse_statements(p);
    scope_close(p);
}

void parse_braced_body(Parser *p, uint32_t function_start, bool has_plain_parameters) {
    Opening opening = here(p);
    open_bracket(p, TOKEN_OPEN_BRACE);
    parse_body(p, function_start, has_plain_parameters);
    close_bracket(p, TOKEN_CLOSE_BRACE);
    add_term(p, TERM_BODY, opening)->flags = is_in(p, IN_STRICT) ? TERM_IS_STRICT : 0;
}

// Leaves their scope open, and returns whether they are all plain names.
OWN_FRAME static bool parse_parameters(Parser *p) {
    if (reads_types(p))
        erase_type_list(p);
    Opening opening = here(p);
    uint16_t flags = parse_arguments(p);
    Term *list = add_term(p, TERM_LIST, opening);
    list->flags = flags;
    if (reads_types(p))
        erase_annotation(p);
    if ((is_in(p, IN_GETTER) && list->operands) ||
        (is_in(p, IN_SETTER) && (list->operands != 1 || list[-1].kind == TERM_SPREAD)))
        reject_term(p, PROBLEM_MEMBER, list);
    return take_as_parameters(p, !is_in(p, IN_METHOD));
}

// A function expression's name is in a scope of its own, which the caller has opened.
static void parse_callable(Parser *p, Surroundings kind, Opening opening, bool may_have_name) {
    Outside outside = enter_function(p, kind);
    if (may_have_name && !at(p, TOKEN_OPEN_PAREN) && !at_type_list(p))
        parse_declared_name(p, DECLARE_UNIQUE);
    bool are_plain = parse_parameters(p);
    if (reads_types(p) && !at(p, TOKEN_OPEN_BRACE))
        add_empty(p); // an overload
    else
        parse_braced_body(p, opening.start, are_plain);
    scope_close(p);
    leave_function(p, &outside);
    add_term(p, TERM_FUNCTION, opening)->flags = kind & (IN_ASYNC | IN_GENERATOR);
}

void parse_method(Parser *p, Surroundings kind, Opening opening) {
    parse_callable(p, kind | IN_METHOD, here(p), false);
    add_term(p, TERM_PROPERTY, opening)->detail = kind & IN_GETTER   ? PROPERTY_GETTER
                                                  : kind & IN_SETTER ? PROPERTY_SETTER
                                                                     : PROPERTY_METHOD;
}

static DeclarationKind function_declaration_kind(Parser *p, Surroundings kind) {
    if (p->scope == p->scope->body)
        return DECLARE_VAR;
    p->has_function_in_block = true;
    return kind ? DECLARE_UNIQUE : DECLARE_BLOCK_FUNCTION;
}

void parse_function(Parser *p, bool is_declaration) {
    uint32_t start = current(p)->start;
    Surroundings kind = accept_word(p, KEYWORD_ASYNC) ? IN_ASYNC : 0;
    advance(p);
    kind |= accept_star(p) ? IN_GENERATOR : 0;
    Opening opening = here(p);
    if (is_declaration)
        parse_declared_name(p, function_declaration_kind(p, kind));
    scope_open(p, opening.start);
    parse_callable(p, kind, opening, !is_declaration);
    scope_close(p);
    last_term(p)->start = start;
    last_term(p)->flags |= is_declaration ? TERM_IS_DECLARATION : 0;
}

void parse_arrow_body(Parser *p, Surroundings kind, uint32_t function_start,
                      bool has_plain_parameters, Mode mode) {
    if (reads_types(p) && skip_known_body(p))
        return;
    Outside outside = enter_function(p, (p->surroundings & ARROW_INHERITS) | kind);
    if (at(p, TOKEN_OPEN_BRACE)) {
        parse_braced_body(p, function_start, has_plain_parameters);
    } else {
        descend(p);
        parse_assignment(p, mode);
        ascend(p);
    }
    leave_function(p, &outside);
}

OWN_FRAME void parse_arrow(Parser *p, Opening opening, Surroundings kind, Mode mode) {
    if (kind == IN_ASYNC && p->await_name_end > opening.start)
        reject_term(p, PROBLEM_RESERVED, last_term(p));
    bool are_plain = take_as_parameters(p, false);
    if (current(p)->follows_line_break)
        reject(p, PROBLEM_UNEXPECTED);
    expect(p, TOKEN_ARROW);
    parse_arrow_body(p, kind, opening.start, are_plain, mode);
    scope_close(p);
    add_term(p, TERM_FUNCTION, opening)->flags = TERM_IS_ARROW | kind;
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
                                               (token_starts_key(&next) || token_is_star(&next))
                                         : token_starts_key(&next);
        if (!modifies)
            return 0;
        advance(p);
    }
    return accept_star(p) ? kind | IN_GENERATOR : kind;
}
