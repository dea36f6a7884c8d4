// Classes.
#include "ecma/typescript.h"

// Whether `static` is a modifier here, and not a member's name.
OWN_FRAME static bool parse_static(Parser *p) {
    if (!at_word(p, KEYWORD_STATIC))
        return false;
    Token next = lexer_peek(&p->lexer);
    if (!token_starts_key(&next) && !token_is_star(&next) && next.kind != TOKEN_OPEN_BRACE)
        return false;
    advance(p);
    return true;
}

static void parse_static_block(Parser *p) {
    Outside outside = enter_function(p, IN_METHOD | IN_INITIALIZER | IN_STATIC);
    scope_open(p, current(p)->start);
    parse_braced_body(p, current(p)->start, true);
    scope_close(p);
    leave_function(p, &outside);
}

static void parse_field_value(Parser *p, bool is_static) {
    if (reads_types(p))
        erase_field_type(p);
    if (accept_if(p, at_equals(p))) {
        Outside outside =
            enter_function(p, IN_METHOD | IN_INITIALIZER | (is_static ? IN_STATIC : 0));
        parse_assignment(p, AS_VALUE);
        leave_function(p, &outside);
    } else {
        add_empty(p);
    }
    parse_semicolon(p);
}

OWN_FRAME static Str parse_member_key(Parser *p, Surroundings modifiers, bool is_static) {
    if (!at(p, TOKEN_PRIVATE_NAME)) {
        parse_key(p);
        return last_key(p);
    }
    parse_private_name(p);
    Str name = last_key(p);
    if (STR_IS(name, "#constructor"))
        reject_previous(p, PROBLEM_MEMBER);
    DeclarationKind getter = is_static ? DECLARE_STATIC_GETTER : DECLARE_GETTER;
    declare(p, last_term(p),
            modifiers == IN_GETTER   ? getter
            : modifiers == IN_SETTER ? getter + 1
                                     : DECLARE_PRIVATE);
    return NO_STR;
}

// `constructor` is what surrounds the body of the class's constructor. Returns whether the member
// is a type alone.
static bool parse_member(Parser *p, Surroundings constructor, bool *has_constructor) {
    Opening opening = here(p);
    bool is_type = reads_types(p) && erase_modifiers(p);
    bool is_static = parse_static(p);
    is_type |= reads_types(p) && erase_modifiers(p);
    if (reads_types(p) && skip_index_signature(p))
        return true;
    if (is_static && at(p, TOKEN_OPEN_BRACE)) {
        parse_static_block(p);
        last_term(p)->start = opening.start;
        return false;
    }
    Surroundings modifiers = parse_method_modifiers(p);
    Str key = parse_member_key(p, modifiers, is_static);
    if (reads_types(p))
        erase_member_mark(p);
    bool is_method = modifiers || at(p, TOKEN_OPEN_PAREN) || at_type_list(p);
    bool is_constructor = STR_IS(key, "constructor") && !(is_static && is_method);
    if (is_constructor ? modifiers || !is_method || *has_constructor
                       : is_static && STR_IS(key, "prototype"))
        reject_previous(p, PROBLEM_MEMBER);
    *has_constructor |= is_constructor;
    if (is_method) {
        parse_method(p, is_constructor ? constructor : modifiers, opening);
    } else {
        parse_field_value(p, is_static);
        add_term(p, TERM_PROPERTY, opening);
    }
    last_term(p)->flags = is_static ? TERM_IS_STATIC : 0;
    return is_type;
}

static void parse_members(Parser *p, Surroundings constructor) {
    bool has_constructor = false;
    scope_open(p, current(p)->start);
    open_bracket(p, TOKEN_OPEN_BRACE);
    while (!at(p, TOKEN_CLOSE_BRACE) && !at(p, TOKEN_END)) {
        uint32_t start = current(p)->start;
        bool follows_open_end = start == p->inserted_semicolon;
        if (accept(p, TOKEN_SEMICOLON))
            continue;
        bool is_type = parse_member(p, constructor, &has_constructor);
        if (reads_types(p))
            finish_member(p, start, is_type, follows_open_end);
    }
    close_bracket(p, TOKEN_CLOSE_BRACE);
    scope_close(p);
}

static void parse_heritage(Parser *p) {
    descend(p);
    parse_operand(p, AS_VALUE);
    if (last_is_arrow(p))
        reject_term(p, PROBLEM_AMBIGUOUS, last_term(p));
    ascend(p);
}

OWN_FRAME void parse_class(Parser *p, bool is_declaration) {
    Opening opening = here(p);
    Surroundings outside = p->surroundings;
    p->surroundings |= IN_STRICT;
    advance(p);
    if (is_declaration)
        parse_declared_name(p, DECLARE_LEXICAL);
    scope_open(p, opening.start);
    if (!is_declaration && at(p, TOKEN_NAME) && !at_word(p, KEYWORD_IMPLEMENTS))
        parse_declared_name(p, DECLARE_LEXICAL);
    else if (!is_declaration)
        add_empty(p);
    if (reads_types(p))
        erase_type_list(p);
    bool is_derived = accept_word(p, KEYWORD_EXTENDS);
    if (is_derived)
        parse_heritage(p);
    else
        add_empty(p);
    if (reads_types(p))
        erase_heritage(p);
    parse_members(p, is_derived ? IN_DERIVED_CONSTRUCTOR : 0);
    scope_close(p);
    p->surroundings = outside;
    add_term(p, TERM_CLASS, opening)->flags = is_declaration ? TERM_IS_DECLARATION : 0;
}
