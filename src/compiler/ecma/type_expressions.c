// The types inside expressions and around functions.
#include "ecma/types.h"

// Goes back to `before`, unless the depth limit was passed since.
static void rewind_to(Parser *p, const Lexer *before) {
    if (!p->is_too_deep)
        p->lexer = *before;
}

void erase_annotation(Parser *p) {
    uint32_t start = previous(p)->end;
    if (!accept(p, TOKEN_COLON))
        return;
    skip_type(p);
    erase_since(p, start);
}

void erase_type_list(Parser *p) {
    uint32_t start = current(p)->start;
    if (!at_type_list(p))
        return;
    skip_type_list(p);
    erase_since(p, start);
}

// Whether a statement or an arrow function's body may start after this token.
static bool may_precede_statement(const Parser *p) {
    const Token *token = previous(p);
    if (!token->end)
        return p->scope->body != NULL;
    return token->kind != TOKEN_OPEN_PAREN && token->kind != TOKEN_OPEN_BRACKET &&
           token->kind != TOKEN_COMMA && token->kind != TOKEN_QUESTION &&
           token->kind < TOKEN_ASSIGN && token->word != KEYWORD_RETURN &&
           !(token->kind == TOKEN_COLON && !p->scope->body);
}

OWN_FRAME bool erase_prefix(Parser *p, Mode mode) {
    uint32_t start = current(p)->start;
    bool may_start_statement = may_precede_statement(p);
    while (at_type_list(p))
        skip_type_list(p);
    erase_until_current(p, start);
    if (start == p->inserted_semicolon)
        keep_statements_apart(p);
    if (!may_start_statement ||
        !(at(p, TOKEN_OPEN_BRACE) || at_function(p) || at_word(p, KEYWORD_CLASS)))
        return false;
    parse_operand(p, mode);
    parenthesize_last(p);
    return true;
}

static bool starts_value(const Token *token) {
    if (token->word == KEYWORD_IN || token->word == KEYWORD_INSTANCEOF)
        return false;
    return (token->kind >= TOKEN_OPEN_PAREN && token->kind <= TOKEN_NOT) ||
           token->kind == TOKEN_UPDATE;
}

static bool at_assertion(const Parser *p) {
    if (!at(p, TOKEN_NAME) || current(p)->follows_line_break)
        return false;
    TypeWord word = type_word(p, current(p));
    return word == TYPE_WORD_AS || word == TYPE_WORD_SATISFIES;
}

// TypeScript's rule for whether `a<b>` had type arguments, or was two comparisons.
static bool follows_type_arguments(const Parser *p) {
    Char joined = str_at(p->lexer.text, previous(p)->end);
    if (p->lexer.problem || joined == '>' || joined == '=')
        return false;
    if (at(p, TOKEN_OPEN_PAREN) || at(p, TOKEN_BACKTICK))
        return true;
    if (at_sign(p, OPERATOR_PLUS) || at_sign(p, OPERATOR_MINUS) || at_sign(p, OPERATOR_LESS) ||
        str_at(p->lexer.text, current(p)->start) == '>')
        return false;
    return current(p)->follows_line_break || at_assertion(p) || !starts_value(current(p));
}

static bool takes_comparisons(const Parser *p, uint32_t start) {
    bool takes =
        p->erasure->prefers_comparisons && looks_like_comparisons(p, start, previous(p)->end);
    p->erasure->took_comparisons |= takes;
    return takes;
}

OWN_FRAME bool erase_suffix(Parser *p) {
    uint32_t start = at(p, TOKEN_NOT) ? previous(p)->end : current(p)->start;
    if (at_type_list(p)) {
        Lexer before = p->lexer;
        skip_type_list(p);
        if (!follows_type_arguments(p) || takes_comparisons(p, start)) {
            rewind_to(p, &before);
            return false;
        }
    } else if (!accept_if(p, at(p, TOKEN_NOT) && current(p)->operation == OPERATOR_NOT &&
                                 !current(p)->follows_line_break)) {
        return false;
    }
    erase_since(p, start);
    // `1.a` is no property, and `/a/in` has flags.
    TermKind kind = last_term(p)->kind;
    if ((kind == TERM_NUMBER && at(p, TOKEN_DOT)) ||
        (kind == TERM_REGEX && current(p)->start == previous(p)->end && token_is_word(current(p))))
        unit_of(p, start)->edit = EDIT_SPACE;
    return true;
}

OWN_FRAME void erase_assertions(Parser *p, uint32_t base) {
    if (!at_assertion(p))
        return;
    end_operators_before(p, base, OPERATOR_LESS);
    uint32_t start = previous(p)->end;
    p->erasure->ends_at_filter = true;
    while (accept_if(p, at_assertion(p)))
        if (!accept_word(p, KEYWORD_CONST))
            skip_type(p);
    p->erasure->ends_at_filter = false;
    erase_since(p, start);
    // `a + b as T * c` multiplies the sum.
    if (at(p, TOKEN_BINARY) && would_split_last(p, current(p)->operation))
        parenthesize_last(p);
}

OWN_FRAME bool at_optional_mark(const Parser *p) {
    Token next = lexer_peek(&p->lexer);
    return token_ends_expression(&next) || (next.kind == TOKEN_ASSIGN && !next.operation) ||
           next.word == KEYWORD_IN;
}

OWN_FRAME void erase_parameter_type(Parser *p, Mode mode) {
    Opening opening = around_last(p);
    uint32_t start = previous(p)->end;
    if (type_word_is(type_word(p, previous(p)), TYPE_WORD_GROUP_MODIFIER) &&
        last_term(p)->kind == TERM_NAME && at(p, TOKEN_NAME) && !at_word(p, KEYWORD_OF))
        fail_previous(p, PROBLEM_NOT_ERASABLE);
    if (!at(p, TOKEN_QUESTION) && !at(p, TOKEN_COLON))
        return;
    if (last_term(p)->kind == TERM_ASSIGN)
        fail(p, PROBLEM_UNEXPECTED);
    accept(p, TOKEN_QUESTION);
    erase_annotation(p);
    erase_since(p, start);
    if (last_term(p)->kind == TERM_THIS) {
        Token next = at(p, TOKEN_COMMA) ? lexer_peek(&p->lexer) : *current(p);
        erase_range(p, opening.start, next.start);
    } else if (accept_if(p, at_equals(p))) {
        parse_assignment(p, mode);
        add_term(p, TERM_DEFAULT, opening);
    }
    last_term(p)->flags |= TERM_NEEDS_PATTERN;
}

void check_typed_parameters(Parser *p, uint32_t first) {
    for (const Term *each = p->terms + first; each <= last_term(p); each++)
        if (each->flags & TERM_NEEDS_PATTERN && each->kind != TERM_PROPERTY)
            lexer_fail(&p->lexer, PROBLEM_ANNOTATION, each->start, each->end);
}

typedef enum { ONLY_VALUES, VALUES_OR_PARAMETERS, ONLY_PARAMETERS } ListReading;

static ListReading reading_of(const Parser *p, Opening list) {
    ListReading reading = p->count == list.first ? ONLY_PARAMETERS : VALUES_OR_PARAMETERS;
    for (uint32_t after = p->count; after > list.first; after -= p->terms[after - 1].size) {
        const Term *each = p->terms + after - 1;
        if (each->kind == TERM_SPREAD || each->flags & TERM_NEEDS_PATTERN)
            reading = ONLY_PARAMETERS;
        else if (each->kind != TERM_NAME && each->kind != TERM_ASSIGN && each->kind != TERM_ARRAY &&
                 each->kind != TERM_OBJECT)
            return ONLY_VALUES;
    }
    return reading;
}

// In `a ? (b) : c => d`, the colon starts a type only if another follows the body. The body is one
// either way, so what is erased in it stays so.
static bool is_colon_after_body(Parser *p, Surroundings kind, Mode mode) {
    Lexer at_arrow = p->lexer;
    uint32_t count = p->count;
    advance(p);
    parse_arrow_body(p, kind, 0, true, mode);
    check_typed_parameters(p, count);
    if (p->lexer.problem)
        return true;
    unit_of(p, at_arrow.token.start)->known_end = previous(p)->end;
    bool is_colon = at(p, TOKEN_COLON);
    p->count = count;
    p->lexer = at_arrow;
    return is_colon;
}

OWN_FRAME void erase_arrow_type(Parser *p, Opening list, Surroundings kind, Mode mode) {
    ListReading reading = at(p, TOKEN_COLON) ? reading_of(p, list) : ONLY_VALUES;
    if (reading == ONLY_VALUES)
        return;
    bool is_sure = reading == ONLY_PARAMETERS || !(mode & BEFORE_COLON);
    Lexer before = p->lexer;
    advance(p);
    skip_type(p);
    if (at(p, TOKEN_ARROW) && (is_sure || is_colon_after_body(p, kind, mode)))
        erase_since(p, before.previous.end);
    else
        rewind_to(p, &before);
}

bool skip_known_body(Parser *p) {
    uint32_t end = unit_of(p, previous(p)->start)->known_end;
    if (!end || p->lexer.problem)
        return false;
    p->lexer.token = (Token){.kind = TOKEN_CLOSE_BRACE, .start = end - 1, .end = end};
    advance(p);
    add_empty(p);
    return true;
}
