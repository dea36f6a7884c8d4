// Operators. With no tree to build, precedence matters only to the few rules that forbid a mix, so
// a run of operators is a flat loop.
#include "ecma/grammar.h"

// In place of the Form of a first operand that is not parsed yet.
static const Form UNPARSED = UINT32_MAX;

static bool at_prefix_operator(const Parser *p) {
    Keyword word = current(p)->word;
    if (!word)
        return at(p, TOKEN_NOT) || at(p, TOKEN_SIGN);
    return word == KEYWORD_TYPEOF || word == KEYWORD_VOID || word == KEYWORD_DELETE ||
           (word == KEYWORD_AWAIT && is_in(p, IN_ASYNC));
}

// An arrow function as an operand needs parentheses.
static void reject_arrow(Parser *p, Form form) {
    if (form & FORM_ARROW)
        fail_previous(p, PROBLEM_AMBIGUOUS);
}

static Form parse_postfix(Parser *p, const Cover *cover, Form form) {
    if (!at(p, TOKEN_UPDATE) || current(p)->follows_line_break)
        return form;
    take_as_target(p, cover, form, FORM_ASSIGNABLE);
    advance(p);
    return 0;
}

static Form parse_update(Parser *p, Mode mode) {
    bool is_prefix = accept(p, TOKEN_UPDATE);
    Cover cover = cover_here(p);
    Form form = parse_operand(p, mode);
    if (!is_prefix)
        return parse_postfix(p, &cover, form);
    take_as_target(p, &cover, form, FORM_ASSIGNABLE);
    return 0;
}

static void check_delete(Parser *p, Form operand) {
    if (operand & FORM_PRIVATE || (shape_of(operand) == ECMA_NAME && is_in(p, IN_STRICT)))
        fail_previous(p, PROBLEM_STRICT);
}

OWN_FRAME static Form parse_prefixed(Parser *p, Mode mode) {
    for (; at_prefix_operator(p); advance(p))
        if (at_word(p, KEYWORD_AWAIT))
            p->suspension_end = current(p)->end;
    Keyword innermost = previous(p)->word;
    Form form = parse_update(p, mode);
    reject_arrow(p, form);
    if (innermost == KEYWORD_DELETE)
        check_delete(p, form);
    if (shape_of(form) == ECMA_NAME && (innermost == KEYWORD_DELETE || innermost == KEYWORD_TYPEOF))
        p->last_reference->use = innermost == KEYWORD_DELETE ? USE_DELETE : USE_TYPEOF;
    return FORM_UNARY;
}

// The `#a` of `#a in b`.
OWN_FRAME static Form parse_brand(Parser *p, Mode mode, TokenKind before) {
    parse_private_name(p);
    if (before > TOKEN_LOOSE || !at_word(p, KEYWORD_IN) || mode & WITHOUT_IN)
        fail_previous(p, PROBLEM_UNEXPECTED);
    return 0;
}

// `before` is the binary operator before it, if any.
static Form parse_unary(Parser *p, Mode mode, TokenKind before) {
    if (at(p, TOKEN_PRIVATE_NAME))
        return parse_brand(p, mode, before);
    return at_prefix_operator(p) ? parse_prefixed(p, mode) : parse_update(p, mode);
}

// The kind of the binary operator that comes next, or TOKEN_INVALID.
static TokenKind binary_operator(const Parser *p, Mode mode) {
    if (current(p)->kind >= TOKEN_COALESCE)
        return current(p)->kind;
    bool is_word =
        at_word(p, KEYWORD_INSTANCEOF) || (at_word(p, KEYWORD_IN) && !(mode & WITHOUT_IN));
    return is_word ? TOKEN_TIGHT : TOKEN_INVALID;
}

// All the binary operators after a first operand of this Form, with their operands.
OWN_FRAME static void parse_binary(Parser *p, Form form, Mode mode) {
    TokenKind logical = TOKEN_INVALID;
    for (TokenKind kind; (kind = binary_operator(p, mode));) {
        bool is_logical = kind <= TOKEN_LOGICAL;
        if (is_logical ? logical && logical != kind : kind == TOKEN_POWER && form & FORM_UNARY)
            fail(p, PROBLEM_AMBIGUOUS);
        if (is_logical)
            logical = kind;
        advance(p);
        form = parse_unary(p, mode, kind);
        reject_arrow(p, form);
    }
}

// Parses any `yield` and `yield*`. Returns whether a value must follow them.
OWN_FRAME static bool parse_yields(Parser *p) {
    while (accept_word(p, KEYWORD_YIELD)) {
        p->suspension_end = previous(p)->end;
        if (current(p)->follows_line_break || token_ends_expression(current(p)) ||
            at_word(p, KEYWORD_IN))
            return false;
        accept(p, TOKEN_STAR);
    }
    return true;
}

static bool at_yield(const Parser *p) {
    return at_word(p, KEYWORD_YIELD) && is_in(p, IN_GENERATOR);
}

// `a = b = c` and `a ? b : c ? d : e` are chains, and each link ends with the operator that joins
// it to the next. Parses the rest of one link; `form` describes its first operand.
static Form parse_link(Parser *p, const Cover *cover, Form form, Mode mode) {
    form = form == UNPARSED ? parse_unary(p, mode, TOKEN_INVALID) : parse_postfix(p, cover, form);
    if (form & FORM_ARROW)
        return form;
    if (binary_operator(p, mode)) {
        parse_binary(p, form, mode);
        form = 0;
    }
    if (at(p, TOKEN_QUESTION)) {
        open_bracket(p, TOKEN_QUESTION);
        parse_assignment(p, AS_VALUE);
        close_bracket(p, TOKEN_COLON);
        return FORM_CONTINUES;
    }
    if (!at(p, TOKEN_ASSIGN) && !at(p, TOKEN_COMPOUND_ASSIGN))
        return form;
    take_as_target(p, cover, form, FORM_ASSIGNABLE | (at(p, TOKEN_ASSIGN) ? FORM_PATTERN : 0));
    form = at(p, TOKEN_ASSIGN) ? FORM_DEFAULTED | (form & FORM_BINDABLE) : 0;
    advance(p);
    return form | FORM_CONTINUES;
}

// The first link decides the Form; the others are values.
OWN_FRAME static Form parse_chain(Parser *p, const Cover *start, Form form, Mode mode) {
    Form whole =
        at_yield(p) && form == UNPARSED ? FORM_CONTINUES : parse_link(p, start, form, mode);
    for (form = whole; form & FORM_CONTINUES && (!at_yield(p) || parse_yields(p));) {
        Cover cover = cover_here(p);
        form = parse_link(p, &cover, UNPARSED, mode);
        take_as_value(p, &cover);
    }
    return whole & ~FORM_CONTINUES;
}

static bool at_operand(const Parser *p) {
    TokenKind kind = current(p)->kind;
    if (current(p)->word)
        return at_word(p, KEYWORD_FUNCTION);
    return kind <= TOKEN_NUMBER && kind != TOKEN_PRIVATE_NAME;
}

// Most expressions are one operand. They take the short way, in time and on the stack.
OWN_FRAME Form parse_assignment(Parser *p, Mode mode) {
    Cover cover = cover_here(p);
    Form form = at_operand(p) ? parse_operand(p, mode) : UNPARSED;
    if (form == UNPARSED || !token_ends_expression(current(p)))
        form = parse_chain(p, &cover, form, mode);
    bool may_be_pattern = form & (FORM_PATTERN | FORM_DEFAULTED) || shape_of(form) == ECMA_NAME;
    if (!(mode & AS_COVER) || !may_be_pattern)
        take_as_value(p, &cover);
    return form;
}

Form parse_expression(Parser *p, Mode mode) {
    Form form = parse_assignment(p, mode);
    for (; accept(p, TOKEN_COMMA); form = ECMA_SEQUENCE)
        parse_assignment(p, mode);
    return form;
}
