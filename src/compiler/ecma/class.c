// Classes.
#include "ecma/grammar.h"

// Whether `static` is a modifier here, and not a member's name.
OWN_FRAME static bool parse_static(Parser *p) {
    if (!at_word(p, KEYWORD_STATIC))
        return false;
    Token next = lexer_peek(&p->lexer);
    if (!token_starts_key(&next) && next.kind != TOKEN_STAR && next.kind != TOKEN_OPEN_BRACE)
        return false;
    advance(p);
    return true;
}

static void parse_static_block(Parser *p) {
    Outside outside = enter_function(p, IN_METHOD | IN_INITIALIZER | IN_STATIC_BLOCK);
    scope_open(p, current(p)->start);
    parse_braced_body(p, current(p)->start, 0);
    scope_close(p);
    leave_function(p, &outside);
}

static void parse_field_value(Parser *p) {
    if (accept(p, TOKEN_ASSIGN)) {
        Outside outside = enter_function(p, IN_METHOD | IN_INITIALIZER);
        parse_assignment(p, AS_VALUE);
        leave_function(p, &outside);
    }
    parse_semicolon(p);
}

OWN_FRAME static Str parse_member_key(Parser *p, Surroundings modifiers, bool is_static) {
    if (!at(p, TOKEN_PRIVATE_NAME))
        return parse_key(p);
    parse_private_name(p);
    if (STR_IS(previous(p)->name, "#constructor"))
        fail_previous(p, PROBLEM_MEMBER);
    DeclarationKind getter = is_static ? DECLARE_STATIC_GETTER : DECLARE_GETTER;
    declare(p, p->last_reference,
            modifiers == IN_GETTER   ? getter
            : modifiers == IN_SETTER ? getter + 1
                                     : DECLARE_PRIVATE);
    return NO_STR;
}

// `constructor` is what surrounds the body of the class's constructor.
static void parse_member(Parser *p, Surroundings constructor, bool *has_constructor) {
    bool is_static = parse_static(p);
    if (is_static && at(p, TOKEN_OPEN_BRACE)) {
        parse_static_block(p);
        return;
    }
    Surroundings modifiers = parse_method_modifiers(p);
    Str key = parse_member_key(p, modifiers, is_static);
    bool is_method = modifiers || at(p, TOKEN_OPEN_PAREN);
    bool is_constructor = STR_IS(key, "constructor") && !(is_static && is_method);
    if (is_constructor ? modifiers || !is_method || *has_constructor
                       : is_static && STR_IS(key, "prototype"))
        fail_previous(p, PROBLEM_MEMBER);
    *has_constructor |= is_constructor;
    if (is_method)
        parse_method(p, is_constructor ? constructor : modifiers);
    else
        parse_field_value(p);
}

static void parse_members(Parser *p, Surroundings constructor) {
    bool has_constructor = false;
    scope_open(p, current(p)->start);
    open_bracket(p, TOKEN_OPEN_BRACE);
    while (!at(p, TOKEN_CLOSE_BRACE) && !at(p, TOKEN_END))
        if (!accept(p, TOKEN_SEMICOLON))
            parse_member(p, constructor, &has_constructor);
    close_bracket(p, TOKEN_CLOSE_BRACE);
    scope_close(p);
}

static void parse_heritage(Parser *p) {
    Cover cover = cover_here(p);
    descend(p);
    if (parse_operand(p, AS_VALUE) & FORM_ARROW)
        fail_since(p, PROBLEM_AMBIGUOUS, cover.start);
    ascend(p);
    take_as_value(p, &cover);
}

OWN_FRAME void parse_class(Parser *p, bool is_declaration) {
    Surroundings outside = p->surroundings;
    p->surroundings |= IN_STRICT;
    advance(p);
    uint32_t start = current(p)->start;
    if (is_declaration)
        parse_declared_name(p, DECLARE_LEXICAL);
    scope_open(p, start);
    if (!is_declaration && at(p, TOKEN_NAME))
        parse_declared_name(p, DECLARE_LEXICAL);
    bool is_derived = accept_word(p, KEYWORD_EXTENDS);
    if (is_derived)
        parse_heritage(p);
    parse_members(p, is_derived ? IN_DERIVED_CONSTRUCTOR : 0);
    scope_close(p);
    p->surroundings = outside;
}
