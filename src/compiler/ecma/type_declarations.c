// The types in statements and classes.
#include "ecma/types.h"

static bool accept_bang(Parser *p) {
    return accept_if(p, at(p, TOKEN_NOT) && current(p)->operation == OPERATOR_NOT &&
                            !current(p)->follows_line_break);
}

void erase_variable_type(Parser *p) {
    uint32_t start = previous(p)->end;
    if (accept_bang(p))
        erase_since(p, start);
    erase_annotation(p);
}

static void skip_references(Parser *p) {
    do
        skip_type_reference(p);
    while (accept(p, TOKEN_COMMA));
}

// Whether a statement has to stand at `start`, as after `if (a)`.
static bool is_needed(const Parser *p, uint32_t start) {
    return p->scope != p->scope->body && p->scope->start == start;
}

static void erase_statement(Parser *p, uint32_t start) {
    erase_until_current(p, start);
    if (is_needed(p, start) || at_continuation(p) || at(p, TOKEN_STRING))
        unit_of(p, start)->edit = EDIT_SEMICOLON;
}

void erase_if_overload(Parser *p, Opening opening) {
    if (p->lexer.problem || last_term(p)[-1].kind != TERM_EMPTY)
        return;
    parse_semicolon(p);
    erase_statement(p, opening.start);
}

// `type A = B` or `interface A {}`, after the first word.
static void skip_named_declaration(Parser *p, TypeWord word) {
    advance(p);
    if (at_type_list(p))
        skip_type_list(p);
    if (word == TYPE_WORD_INTERFACE) {
        if (accept_word(p, KEYWORD_EXTENDS))
            skip_references(p);
        skip_object_type(p);
        return;
    }
    if (!accept_if(p, at_equals(p)))
        fail(p, PROBLEM_UNEXPECTED);
    skip_type(p);
    parse_semicolon(p);
}

typedef enum { NOT_TYPED, NEEDS_CODE, NAMES_TYPE, AMBIENT, ABSTRACT_CLASS } TypedStatement;

OWN_FRAME static TypedStatement classify_statement(const Parser *p, TypeWord word) {
    if (at_word(p, KEYWORD_ENUM))
        return NEEDS_CODE;
    if (!word && !at_word(p, KEYWORD_CONST))
        return NOT_TYPED;
    Token next = lexer_peek(&p->lexer);
    if (!word)
        return next.word == KEYWORD_ENUM ? NEEDS_CODE : NOT_TYPED;
    TypeWord next_word = type_word(p, &next);
    if (next.follows_line_break || !token_is_word(&next) || next.word == KEYWORD_IN ||
        next.word == KEYWORD_INSTANCEOF || next_word == TYPE_WORD_AS ||
        next_word == TYPE_WORD_SATISFIES)
        return NOT_TYPED;
    if (word == TYPE_WORD_TYPE || word == TYPE_WORD_INTERFACE)
        return NAMES_TYPE;
    if (word == TYPE_WORD_NAMESPACE || word == TYPE_WORD_MODULE)
        return NEEDS_CODE;
    if (word == TYPE_WORD_ABSTRACT && next.word == KEYWORD_CLASS)
        return ABSTRACT_CLASS;
    return word == TYPE_WORD_DECLARE ? AMBIENT : NOT_TYPED;
}

OWN_FRAME bool parse_typed_statement(Parser *p) {
    Opening opening = here(p);
    TypeWord word = type_word(p, current(p));
    TypedStatement kind = classify_statement(p, word);
    if (kind == NOT_TYPED)
        return false;
    if (kind == NEEDS_CODE)
        fail(p, PROBLEM_NOT_ERASABLE);
    advance(p);
    if (kind == ABSTRACT_CLASS) {
        erase_until_current(p, opening.start);
        parse_class(p, true);
        return true;
    }
    if (kind == AMBIENT) {
        descend(p);
        parse_declaration(p);
        ascend(p);
    } else {
        skip_named_declaration(p, word);
    }
    erase_statement(p, opening.start);
    add_term(p, TERM_BLOCK, opening);
    return true;
}

void erase_heritage(Parser *p) {
    erase_type_list(p);
    uint32_t start = previous(p)->end;
    if (!accept_word(p, KEYWORD_IMPLEMENTS))
        return;
    skip_references(p);
    erase_since(p, start);
}

OWN_FRAME bool erase_modifiers(Parser *p) {
    bool is_type = false;
    for (TypeWord word; type_word_is(word = type_word(p, current(p)), TYPE_WORD_GROUP_MODIFIER);) {
        Token next = lexer_peek(&p->lexer);
        if (next.follows_line_break || !(token_starts_key(&next) || token_is_star(&next)))
            break;
        is_type |= word == TYPE_WORD_ABSTRACT || word == TYPE_WORD_DECLARE;
        advance(p);
        erase_until_current(p, previous(p)->start);
    }
    return is_type;
}

OWN_FRAME bool skip_index_signature(Parser *p) {
    Lexer before = p->lexer;
    if (!accept(p, TOKEN_OPEN_BRACKET) || !accept(p, TOKEN_NAME) || !accept(p, TOKEN_COLON)) {
        p->lexer = before;
        return false;
    }
    skip_type(p);
    expect(p, TOKEN_CLOSE_BRACKET);
    erase_annotation(p);
    parse_semicolon(p);
    return true;
}

void erase_member_mark(Parser *p) {
    uint32_t start = previous(p)->end;
    if (accept(p, TOKEN_QUESTION) || accept_bang(p))
        erase_since(p, start);
}

void finish_member(Parser *p, uint32_t start, bool is_type, bool follows_open_end) {
    if (p->lexer.problem)
        return;
    const Term *member = last_term(p);
    if (member->kind == TERM_PROPERTY && member->start == start && member->detail &&
        member[-2].kind == TERM_EMPTY) {
        parse_semicolon(p);
        is_type = true;
    }
    if (is_type)
        erase_until_current(p, start);
    // The member before may have ended only because what is erased could not go on with it.
    if (follows_open_end && unit_of(p, start)->edit)
        unit_of(p, start)->edit = EDIT_SEMICOLON;
}

void erase_field_type(Parser *p) {
    const Term *key = last_term(p);
    bool is_modifier = key->kind == TERM_KEY && keyword_of(name_of(p, key));
    erase_annotation(p);
    // Without its type, a field named `get` or `static` would modify the next member.
    if (is_modifier && previous(p)->end > key->end && !at_equals(p) && !at(p, TOKEN_SEMICOLON))
        unit_of(p, key->end)->edit = EDIT_SEMICOLON;
}
