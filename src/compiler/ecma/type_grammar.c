// Moves past TypeScript's types. It finds where each ends as TypeScript does, but lets through some
// that TypeScript would reject: types are for its own compiler to check.
#include "base/words.h"
#include "ecma/skim.h"
#include "ecma/types.h"
#include "generated/type_names_table.h"

static const uint32_t NEVER_ENDS = UINT32_MAX;

TypeWord type_word(const Parser *p, const Token *token) {
    if (!token_is_word(token))
        return TYPE_WORD_UNKNOWN;
    Str word = str_slice(p->lexer.text, token->start, token->end);
    // The table keeps that name for the words that it lacks.
    return STR_IS(word, "unknown") ? TYPE_WORD_ANY : word_find(&TYPE_WORDS, word);
}

bool type_word_is(TypeWord word, uint32_t groups) {
    return (TYPE_WORDS_GROUPS[word] & groups) != 0;
}

static bool accept_sign(Parser *p, Operator operation) {
    return accept_if(p, at_sign(p, operation));
}
static Char first_unit(const Parser *p) { return str_at(p->lexer.text, current(p)->start); }

// The lexer reads `>>` or `>=` as one token. After a failure it is at the end, and must stay there.
static void advance_one_unit(Parser *p) {
    if (at(p, TOKEN_END))
        return;
    p->lexer.token.end = current(p)->start + 1;
    advance(p);
}

static bool starts_type(const Token *token) {
    return (token->kind >= TOKEN_OPEN_PAREN && token->kind <= TOKEN_NUMBER) ||
           (token->kind == TOKEN_BINARY && token->operation == OPERATOR_MINUS);
}

// Whether the current word modifies what follows it, and is no name itself.
OWN_FRAME static bool precedes_key(const Parser *p) {
    Token next = lexer_peek(&p->lexer);
    return token_starts_key(&next) && !next.follows_line_break;
}

OWN_FRAME static TokenKind next_kind(const Parser *p) { return lexer_peek(&p->lexer).kind; }

static void skip_list_item(Parser *p) {
    while (
        (at_word(p, KEYWORD_CONST) || at_word(p, KEYWORD_IN) || at_type_word(p, TYPE_WORD_OUT)) &&
        next_kind(p) == TOKEN_NAME)
        advance(p);
    skip_type(p);
    if (accept_if(p, at_equals(p)))
        skip_type(p);
}

OWN_FRAME void skip_type_list(Parser *p) {
    Unit *opener = unit_of(p, current(p)->start);
    if (opener->known_end == NEVER_ENDS) {
        fail(p, PROBLEM_TYPE);
        return;
    }
    if (opener->known_end) {
        p->lexer.token.start = opener->known_end - 1;
        advance_one_unit(p);
        return;
    }
    descend(p);
    p->brackets++;
    advance_one_unit(p);
    do
        skip_list_item(p);
    while (accept(p, TOKEN_COMMA) && first_unit(p) != '>');
    p->brackets--;
    ascend(p);
    opener->known_end = first_unit(p) == '>' ? current(p)->start + 1 : NEVER_ENDS;
    if (first_unit(p) == '>')
        advance_one_unit(p);
    else
        fail_unexpected(p, TOKEN_CLOSE_BRACKET);
}

static void skip_name_rest(Parser *p) {
    while (accept(p, TOKEN_DOT))
        if (!accept_if(p, token_is_word(current(p)) || at(p, TOKEN_PRIVATE_NAME)))
            fail(p, PROBLEM_NO_NAME);
    if (at_type_list(p) && !current(p)->follows_line_break)
        skip_type_list(p);
}

void skip_type_reference(Parser *p) {
    if (!accept(p, TOKEN_NAME) && !accept_word(p, KEYWORD_THIS))
        fail(p, PROBLEM_TYPE);
    skip_name_rest(p);
}

enum {
    COULD_BIND = 1,         // each element could be a parameter
    MUST_BE_PARAMETERS = 2, // they are not one type
};

// The elements of a tuple, a function's parameters, or a type in parentheses.
OWN_FRAME static uint32_t skip_elements(Parser *p, TokenKind opener, TokenKind closer) {
    uint32_t form = COULD_BIND;
    open_bracket(p, opener);
    if (at(p, closer))
        form |= MUST_BE_PARAMETERS;
    while (!at(p, closer) && !at(p, TOKEN_END)) {
        if (accept(p, TOKEN_ELLIPSIS))
            form |= MUST_BE_PARAMETERS;
        // A tuple's label may be any word.
        if (at(p, TOKEN_KEYWORD) && next_kind(p) == TOKEN_COLON)
            advance(p);
        else if (!skip_type(p))
            form &= ~COULD_BIND;
        if (!at(p, closer))
            form |= MUST_BE_PARAMETERS;
        accept(p, TOKEN_QUESTION);
        if (accept(p, TOKEN_COLON))
            skip_type(p);
        if (!accept(p, TOKEN_COMMA))
            break;
    }
    close_bracket(p, closer);
    return form;
}

static uint32_t skip_parenthesized(Parser *p) {
    return skip_elements(p, TOKEN_OPEN_PAREN, TOKEN_CLOSE_PAREN);
}

// `[key]`, `[key: T]` or `[K in T as U]`.
static void skip_bracketed_key(Parser *p) {
    open_bracket(p, TOKEN_OPEN_BRACKET);
    skip_type(p);
    if (accept(p, TOKEN_COLON) || accept_word(p, KEYWORD_IN))
        skip_type(p);
    if (accept_if(p, at_type_word(p, TYPE_WORD_AS)))
        skip_type(p);
    close_bracket(p, TOKEN_CLOSE_BRACKET);
}

static bool accept_plus_or_minus(Parser *p) {
    return accept_sign(p, OPERATOR_PLUS) || accept_sign(p, OPERATOR_MINUS);
}

// Returns whether it could be a pattern's property too.
static bool skip_member(Parser *p) {
    accept_plus_or_minus(p);
    accept(p, TOKEN_ELLIPSIS);
    if ((at_type_word(p, TYPE_WORD_READONLY) || at_word(p, KEYWORD_GET) ||
         at_word(p, KEYWORD_SET)) &&
        precedes_key(p))
        advance(p);
    if (at(p, TOKEN_OPEN_BRACKET))
        skip_bracketed_key(p);
    else if (!accept_if(p, token_starts_key(current(p))) && !at(p, TOKEN_OPEN_PAREN) &&
             !at_type_list(p))
        fail(p, PROBLEM_TYPE);
    accept_plus_or_minus(p);
    bool could_bind = !accept(p, TOKEN_QUESTION);
    if (at_type_list(p))
        skip_type_list(p);
    if (at(p, TOKEN_OPEN_PAREN)) {
        skip_parenthesized(p);
        could_bind = false;
    }
    return (!accept(p, TOKEN_COLON) || skip_type(p)) && could_bind;
}

OWN_FRAME static bool skip_members(Parser *p) {
    bool could_bind = true;
    open_bracket(p, TOKEN_OPEN_BRACE);
    while (!at(p, TOKEN_CLOSE_BRACE) && !at(p, TOKEN_END)) {
        could_bind &= skip_member(p);
        if (accept(p, TOKEN_COMMA) || at(p, TOKEN_CLOSE_BRACE))
            continue;
        could_bind = false;
        if (!accept(p, TOKEN_SEMICOLON) && !current(p)->follows_line_break)
            break;
    }
    close_bracket(p, TOKEN_CLOSE_BRACE);
    return could_bind;
}

void skip_object_type(Parser *p) { skip_members(p); }

OWN_FRAME static void skip_template_type(Parser *p) {
    while (lexer_skip_template_text(&p->lexer, false)) {
        open_bracket(p, TOKEN_BACKTICK);
        skip_type(p);
        p->brackets--;
        ascend(p);
        if (!at(p, TOKEN_CLOSE_BRACE))
            fail_unexpected(p, TOKEN_CLOSE_BRACE);
    }
    advance(p);
}

// What a type is, as far as its neighbours care.
typedef enum { SHAPE_OTHER, SHAPE_BINDING, SHAPE_PARAMETERS } Shape;

static Shape skip_named_type(Parser *p) {
    TypeWord word = type_word(p, current(p));
    uint32_t end = current(p)->end;
    bool is_name = at(p, TOKEN_NAME) || word == TYPE_WORD_THIS;
    accept_word(p, KEYWORD_TYPEOF);
    if (accept_word(p, KEYWORD_IMPORT)) {
        skip_parenthesized(p);
        skip_name_rest(p);
    } else if (type_word_is(word, TYPE_WORD_GROUP_PRIMITIVE) && next_kind(p) != TOKEN_DOT) {
        advance(p);
    } else {
        skip_type_reference(p);
    }
    return is_name && previous(p)->end == end ? SHAPE_BINDING : SHAPE_OTHER;
}

// SHAPE_PARAMETERS leaves the `=>` of a function type.
static Shape skip_primary_type(Parser *p) {
    if (at(p, TOKEN_OPEN_PAREN)) {
        uint32_t form = skip_parenthesized(p);
        if (form & MUST_BE_PARAMETERS && !at(p, TOKEN_ARROW))
            fail(p, PROBLEM_TYPE);
        return form && at(p, TOKEN_ARROW) ? SHAPE_PARAMETERS : SHAPE_OTHER;
    }
    if (at(p, TOKEN_OPEN_BRACKET))
        return skip_elements(p, TOKEN_OPEN_BRACKET, TOKEN_CLOSE_BRACKET) & COULD_BIND;
    if (at(p, TOKEN_OPEN_BRACE))
        return skip_members(p);
    if (at(p, TOKEN_BACKTICK))
        skip_template_type(p);
    else if (accept_sign(p, OPERATOR_MINUS))
        expect(p, TOKEN_NUMBER);
    else if (!accept(p, TOKEN_STRING) && !accept(p, TOKEN_NUMBER))
        return skip_named_type(p);
    return SHAPE_OTHER;
}

// Moves past `keyof`, `infer`, `asserts` and the like, and returns whether there were any.
OWN_FRAME static bool skip_type_operators(Parser *p) {
    for (bool has_any = false;; has_any = true) {
        TypeWord word = type_word(p, current(p));
        bool needs_name = word == TYPE_WORD_INFER || word == TYPE_WORD_ASSERTS;
        if (!needs_name && !type_word_is(word, TYPE_WORD_GROUP_OPERATOR))
            return has_any;
        Token next = lexer_peek(&p->lexer);
        bool is_name = next.kind == TOKEN_NAME || next.word == KEYWORD_THIS;
        if (needs_name ? !is_name || (word == TYPE_WORD_ASSERTS && next.follows_line_break)
                       : !starts_type(&next))
            return has_any;
        advance(p);
    }
}

// `new`, `abstract new` and `<T>` before the parameters of a function type.
OWN_FRAME static bool skip_signature_start(Parser *p) {
    if (at_type_word(p, TYPE_WORD_ABSTRACT) && lexer_peek(&p->lexer).word == KEYWORD_NEW)
        advance(p);
    bool is_signature = accept_word(p, KEYWORD_NEW) || at_type_list(p);
    if (at_type_list(p))
        skip_type_list(p);
    return is_signature;
}

// One member of a union or intersection.
static Shape skip_operand_type(Parser *p) {
    if (skip_signature_start(p)) {
        skip_parenthesized(p);
        return SHAPE_PARAMETERS;
    }
    bool has_operator = skip_type_operators(p);
    Shape shape = skip_primary_type(p);
    for (; at(p, TOKEN_OPEN_BRACKET) && !current(p)->follows_line_break; shape = SHAPE_OTHER) {
        open_bracket(p, TOKEN_OPEN_BRACKET);
        if (!at(p, TOKEN_CLOSE_BRACKET))
            skip_type(p);
        close_bracket(p, TOKEN_CLOSE_BRACKET);
    }
    return has_operator && shape == SHAPE_BINDING ? SHAPE_OTHER : shape;
}

// After `as T` outside brackets, `|` goes on with the type only if what follows looks like one.
OWN_FRAME static bool at_filter(const Parser *p) {
    if (!p->erasure->ends_at_filter || !p->has_filters || p->brackets)
        return false;
    Token next = lexer_peek(&p->lexer);
    if (!token_is_word(&next))
        return !starts_type(&next);
    TypeWord word = type_word(p, &next);
    if (type_word_is(word, TYPE_WORD_GROUP_OPERATOR) || word == TYPE_WORD_TYPEOF ||
        next.word == KEYWORD_IMPORT)
        return false;
    // `number(2)` and `string-case` can only be filters.
    Char after = str_at(p->lexer.text, next.end);
    if (after == '(' || after == '-')
        return true;
    if (!char_is_upper(p->lexer.text.chars[next.start]))
        return !type_word_is(word, TYPE_WORD_GROUP_PRIMITIVE);
    Char following = str_at(p->lexer.text, skim_past_trivia(p->lexer.text, next.end));
    if ((!following || following == '|') && !p->erasure->possible_filter.length)
        p->erasure->possible_filter = str_slice(p->lexer.text, next.start, next.end);
    return false;
}

// Function types, predicates and conditional types all end in a type, so this is a loop. It counts
// each `extends` that a `?` may yet follow, and each `?` that a `:` must.
OWN_FRAME bool skip_type(Parser *p) {
    uint32_t open_tests = 0;
    uint32_t open_branches = 0;
    for (bool is_first = true;; is_first = false) {
        if (accept_sign(p, OPERATOR_BIT_OR) || accept_sign(p, OPERATOR_BIT_AND))
            is_first = false;
        bool is_inferred = at_type_word(p, TYPE_WORD_INFER);
        Shape shape = skip_operand_type(p);
        bool is_same_line = !current(p)->follows_line_break;
        if (shape == SHAPE_PARAMETERS) {
            expect(p, TOKEN_ARROW);
        } else if (is_same_line && accept_word(p, KEYWORD_EXTENDS)) {
            open_tests += !is_inferred || !open_tests;
        } else if (open_tests && accept(p, TOKEN_QUESTION)) {
            open_tests--;
            open_branches++;
        } else if (open_branches && accept(p, TOKEN_COLON)) {
            open_branches--;
        } else if (!accept_if(p, is_same_line && at_type_word(p, TYPE_WORD_IS)) &&
                   !at_sign(p, OPERATOR_BIT_AND) &&
                   !(at_sign(p, OPERATOR_BIT_OR) && !at_filter(p))) {
            if (open_branches)
                fail_unexpected(p, TOKEN_COLON);
            return is_first && shape == SHAPE_BINDING;
        }
    }
}
