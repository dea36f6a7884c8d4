// Arrays, objects and lists: the expressions that may turn out to be patterns.
#include "ecma/typescript.h"

OWN_FRAME static void parse_spread(Parser *p, Mode mode) {
    Opening opening = here(p);
    advance(p);
    parse_assignment(p, mode);
    add_term(p, TERM_SPREAD, opening);
}

uint16_t parse_elements(Parser *p, TokenKind closer, Mode mode) {
    uint16_t flags = 0;
    for (; !at(p, closer) && !at(p, TOKEN_END); flags = TERM_ENDS_IN_COMMA) {
        if (closer == TOKEN_CLOSE_BRACKET && at(p, TOKEN_COMMA))
            add_empty(p);
        else if (at(p, TOKEN_ELLIPSIS))
            parse_spread(p, mode);
        else
            parse_assignment(p, mode);
        if (reads_types(p))
            erase_parameter_type(p, mode);
        if (!accept(p, TOKEN_COMMA))
            return 0;
    }
    return flags;
}

uint16_t parse_arguments(Parser *p) {
    open_bracket(p, TOKEN_OPEN_PAREN);
    uint16_t flags = parse_elements(p, TOKEN_CLOSE_PAREN, AS_VALUE);
    close_bracket(p, TOKEN_CLOSE_PAREN);
    return flags;
}

void parse_array(Parser *p) {
    Opening opening = here(p);
    open_bracket(p, TOKEN_OPEN_BRACKET);
    uint16_t flags = parse_elements(p, TOKEN_CLOSE_BRACKET, AS_VALUE);
    close_bracket(p, TOKEN_CLOSE_BRACKET);
    add_term(p, TERM_ARRAY, opening)->flags = flags;
}

OWN_FRAME void parse_key(Parser *p) {
    if (at(p, TOKEN_OPEN_BRACKET)) {
        Opening opening = here(p);
        open_bracket(p, TOKEN_OPEN_BRACKET);
        parse_assignment(p, AS_VALUE);
        close_bracket(p, TOKEN_CLOSE_BRACKET);
        add_term(p, TERM_COMPUTED, opening);
    } else if (at(p, TOKEN_STRING) || at(p, TOKEN_NUMBER)) {
        parse_literal(p);
    } else {
        if (!accept_if(p, token_is_word(current(p))))
            fail(p, PROBLEM_NO_NAME);
        add_leaf(p, TERM_KEY);
    }
}

Str last_key(const Parser *p) {
    Str name = name_of(p, last_term(p));
    return last_term(p)->kind == TERM_STRING ? str_slice(name, 1, name.length - 1) : name;
}

// `{ a }` or `{ a = 1 }`, after the key. Returns the property's flags.
OWN_FRAME static uint16_t parse_shorthand(Parser *p) {
    if (previous(p)->kind == TOKEN_KEYWORD)
        fail_previous(p, PROBLEM_RESERVED);
    else if (previous(p)->kind != TOKEN_NAME ||
             !(at_equals(p) || token_ends_expression(current(p))))
        fail_unexpected(p, TOKEN_COLON);
    add_name(p)->flags |= TERM_IS_SHORTHAND;
    if (!at_equals(p))
        return TERM_IS_SHORTHAND;
    Opening opening = around_last(p);
    take_as_target(p, false);
    advance(p);
    parse_assignment(p, AS_VALUE);
    add_term(p, TERM_ASSIGN, opening);
    p->has_late_checks = true;
    return TERM_IS_SHORTHAND | TERM_NEEDS_PATTERN;
}

static void parse_property(Parser *p, bool *has_prototype) {
    Opening opening = here(p);
    Surroundings modifiers =
        current(p)->word || at(p, TOKEN_BINARY) ? parse_method_modifiers(p) : 0;
    parse_key(p);
    if (modifiers || at(p, TOKEN_OPEN_PAREN) || at_type_list(p)) {
        parse_method(p, modifiers, opening);
        return;
    }
    uint16_t flags = 0;
    if (at(p, TOKEN_COLON)) {
        Str key = last_key(p);
        // Only a pattern may repeat it.
        if (STR_IS(key, "__proto__")) {
            flags = *has_prototype ? TERM_NEEDS_PATTERN : 0;
            *has_prototype = p->has_late_checks = true;
        }
        advance(p);
        parse_assignment(p, AS_VALUE);
    } else {
        flags = parse_shorthand(p);
    }
    add_term(p, TERM_PROPERTY, opening)->flags = flags;
}

OWN_FRAME void parse_object(Parser *p) {
    Opening opening = here(p);
    bool has_prototype = false;
    open_bracket(p, TOKEN_OPEN_BRACE);
    while (!at(p, TOKEN_CLOSE_BRACE) && !at(p, TOKEN_END)) {
        if (at(p, TOKEN_ELLIPSIS))
            parse_spread(p, AS_VALUE);
        else
            parse_property(p, &has_prototype);
        if (!accept(p, TOKEN_COMMA))
            break;
    }
    uint16_t flags = previous(p)->kind == TOKEN_COMMA ? TERM_ENDS_IN_COMMA : 0;
    close_bracket(p, TOKEN_CLOSE_BRACE);
    add_term(p, TERM_OBJECT, opening)->flags = flags;
}
