// Names, arrays, objects and lists: the expressions that may turn out to be patterns.
#include "ecma/grammar.h"

static void check_special_name(Parser *p, Keyword word) {
    if (word == KEYWORD_AWAIT)
        p->await_name_end = previous(p)->end;
    if ((word == KEYWORD_AWAIT && is_in(p, IN_ASYNC | IN_STATIC_BLOCK)) ||
        (word == KEYWORD_YIELD && is_in(p, IN_GENERATOR)) ||
        (word == KEYWORD_ARGUMENTS && is_in(p, IN_INITIALIZER)) ||
        (is_in(p, IN_STRICT) && keyword_is(word, KEYWORD_GROUP_RESERVED_IF_STRICT)))
        fail_previous(p, PROBLEM_RESERVED);
}

Form take_name(Parser *p) {
    Reference *name = add_reference(p, USE_READ);
    name->below = name->below_unwritten = p->candidate;
    p->candidate = name;
    if (name->word)
        check_special_name(p, name->word);
    return FORM_NAME;
}

Form parse_name(Parser *p) {
    expect(p, TOKEN_NAME);
    return take_name(p);
}

void take_as_value(Parser *p, const Cover *cover) {
    p->candidate = cover->candidate;
    if (p->pattern_doubts != cover->pattern_doubts)
        fail_doubt(p, &p->pattern_doubt);
}

static void mark_written(Parser *p, Reference *name) {
    name->use = USE_WRITE;
    // A free `eval` is no obstacle to strict mode: it becomes a property of the instance.
    if (name->word == KEYWORD_ARGUMENTS || (name->word == KEYWORD_EVAL && is_in(p, IN_STRICT)))
        fail_if_strict(p, PROBLEM_RESERVED_IF_STRICT, name->start, name->end);
}

void take_as_target(Parser *p, const Cover *cover, Form form, Form allowed) {
    if (!(form & allowed))
        fail_since(p, PROBLEM_TARGET, cover->start);
    if (!(form & FORM_PATTERN) && shape_of(form) != ECMA_NAME)
        take_as_value(p, cover);
    p->pattern_doubts = cover->pattern_doubts;
    for (Reference *name = p->candidate; name != cover->candidate; name = name->below_unwritten)
        mark_written(p, name);
    // A pattern around this one need not visit these names again.
    if (p->candidate != cover->candidate)
        p->candidate->below_unwritten = cover->candidate;
}

// What an element of this form rules out for the list that holds it.
static Form element_limits(Form form) {
    return (form & (FORM_ASSIGNABLE | FORM_PATTERN | FORM_DEFAULTED) ? 0 : LIST_NOT_PATTERN) |
           (form & FORM_BINDABLE ? 0 : LIST_NOT_BINDABLE) |
           (form == FORM_NAME ? 0 : LIST_NOT_NAMES);
}

// In a pattern, `...rest` comes last and has no default.
static Form rest_limits(const Parser *p, Form form) {
    bool fits = !(form & FORM_DEFAULTED) && !at(p, TOKEN_COMMA);
    return LIST_HAS_REST | LIST_NOT_NAMES | LIST_NOT_EXPRESSION |
           (fits ? 0 : LIST_NOT_PATTERN | LIST_NOT_BINDABLE);
}

static Form literal_form(Form list) {
    return (list & LIST_NOT_PATTERN ? 0 : FORM_PATTERN) |
           (list & LIST_NOT_BINDABLE ? 0 : FORM_BINDABLE);
}

Form parse_elements(Parser *p, TokenKind closer, Mode mode) {
    Form list = 0;
    while (!at(p, closer) && !at(p, TOKEN_END)) {
        if (closer == TOKEN_CLOSE_BRACKET && accept(p, TOKEN_COMMA))
            continue;
        uint32_t start = current(p)->start;
        bool is_rest = accept(p, TOKEN_ELLIPSIS);
        Form form = parse_assignment(p, mode & AS_COVER);
        list |= element_limits(form) | (list & LIST_HAS_ONE ? LIST_HAS_TWO : LIST_HAS_ONE);
        if (is_rest)
            list |= rest_limits(p, form);
        if (mode == AS_BINDING && list & LIST_NOT_BINDABLE)
            fail_since(p, PROBLEM_BINDING, start);
        if (!accept(p, TOKEN_COMMA))
            return list | form;
    }
    return list | LIST_NOT_EXPRESSION;
}

Form parse_array(Parser *p) {
    open_bracket(p, TOKEN_OPEN_BRACKET);
    Form list = parse_elements(p, TOKEN_CLOSE_BRACKET, AS_COVER);
    close_bracket(p, TOKEN_CLOSE_BRACKET);
    return literal_form(list);
}

// The previous token is an error unless its object is a pattern.
static void doubt_previous(Parser *p, const char *problem) {
    p->pattern_doubts++;
    p->pattern_doubt = (Doubt){problem, previous(p)->start, previous(p)->end};
}

// `{ a }` or `{ a = 1 }`, after the name.
OWN_FRAME static Form parse_shorthand(Parser *p) {
    if (previous(p)->kind == TOKEN_KEYWORD)
        fail_previous(p, PROBLEM_RESERVED);
    else if (previous(p)->kind != TOKEN_NAME ||
             !(at(p, TOKEN_ASSIGN) || token_ends_expression(current(p))))
        fail_unexpected(p, TOKEN_COLON);
    take_name(p);
    p->candidate->is_shorthand = true;
    if (accept(p, TOKEN_ASSIGN)) {
        doubt_previous(p, PROBLEM_DEFAULT);
        parse_assignment(p, AS_VALUE);
    }
    return FORM_NAME;
}

OWN_FRAME static Form parse_rest_property(Parser *p) {
    Form form = parse_assignment(p, AS_COVER);
    return element_limits(form & FORM_ASSIGNABLE ? form : 0) | rest_limits(p, form);
}

// Returns what the property rules out for its object.
static Form parse_property(Parser *p, bool *has_prototype) {
    if (accept(p, TOKEN_ELLIPSIS))
        return parse_rest_property(p);
    Surroundings modifiers = current(p)->word || at(p, TOKEN_STAR) ? parse_method_modifiers(p) : 0;
    Str key = parse_key(p);
    if (modifiers || at(p, TOKEN_OPEN_PAREN)) {
        parse_method(p, modifiers);
        return element_limits(0);
    }
    if (!at(p, TOKEN_COLON))
        return element_limits(parse_shorthand(p));
    if (STR_IS(key, "__proto__")) {
        if (*has_prototype)
            doubt_previous(p, PROBLEM_DUPLICATE);
        *has_prototype = true;
    }
    advance(p);
    return element_limits(parse_assignment(p, AS_COVER));
}

OWN_FRAME Form parse_object(Parser *p) {
    Form list = 0;
    bool has_prototype = false;
    open_bracket(p, TOKEN_OPEN_BRACE);
    while (!at(p, TOKEN_CLOSE_BRACE) && !at(p, TOKEN_END)) {
        list |= parse_property(p, &has_prototype);
        if (!accept(p, TOKEN_COMMA))
            break;
    }
    close_bracket(p, TOKEN_CLOSE_BRACE);
    return literal_form(list);
}

Form parse_binding(Parser *p, DeclarationKind kind) {
    Cover cover = cover_here(p);
    Form form = at(p, TOKEN_OPEN_BRACKET) ? parse_array(p)
                : at(p, TOKEN_OPEN_BRACE) ? parse_object(p)
                                          : parse_name(p);
    if (!(form & FORM_BINDABLE))
        fail_since(p, PROBLEM_BINDING, cover.start);
    declare_candidates(p, &cover, kind);
    return form;
}

void parse_declared_name(Parser *p, DeclarationKind kind) {
    if (!at(p, TOKEN_NAME))
        fail_unexpected(p, TOKEN_NAME);
    parse_binding(p, kind);
}
