// Values, and the properties, calls and `new` that bind to them more tightly than any operator.
#include "ecma/grammar.h"

enum { FORM_PROPERTY = ECMA_MEMBER | FORM_ASSIGNABLE };

void parse_literal(Parser *p) {
    if (current(p)->is_legacy_octal)
        fail_if_strict(p, PROBLEM_OCTAL, current(p)->start, current(p)->end);
    advance(p);
}

void parse_private_name(Parser *p) {
    advance(p);
    add_reference(p, USE_READ);
    p->uses_private_names = true;
}

OWN_FRAME static void parse_template(Parser *p, bool is_tagged) {
    while (lexer_skip_template_text(&p->lexer, is_tagged)) {
        descend(p);
        parse_expression(p, AS_VALUE);
        ascend(p);
        if (!at(p, TOKEN_CLOSE_BRACE))
            fail_unexpected(p, TOKEN_CLOSE_BRACE);
    }
}

// `(a)`, or the parameters of an arrow function.
OWN_FRAME static Form parse_group(Parser *p, Mode mode) {
    Cover cover = cover_here(p);
    open_bracket(p, TOKEN_OPEN_PAREN);
    uint32_t start = current(p)->start;
    Form list = parse_elements(p, TOKEN_CLOSE_PAREN, AS_COVER);
    if (!(list & FORM_PARENTHESIZED) || list & LIST_HAS_TWO) {
        p->core_start = start;
        p->core_end = previous(p)->end;
    }
    close_bracket(p, TOKEN_CLOSE_PAREN);
    if (at(p, TOKEN_ARROW))
        return parse_arrow(p, &cover, list, 0, mode);
    if (list & LIST_NOT_EXPRESSION)
        fail_previous(p, list & LIST_HAS_REST ? PROBLEM_UNEXPECTED : PROBLEM_NO_VALUE);
    Form inner = list & LIST_HAS_TWO ? 0 : list & (FORM_SHAPE | FORM_ASSIGNABLE | FORM_PRIVATE);
    if (shape_of(inner) != ECMA_NAME)
        take_as_value(p, &cover);
    return inner | FORM_PARENTHESIZED;
}

// After the name `async`: an arrow function, a call, or nothing more.
OWN_FRAME static Form parse_after_async(Parser *p, Mode mode, bool is_in_new) {
    Reference *name = p->last_reference;
    bool has_list = at(p, TOKEN_OPEN_PAREN) && !is_in_new;
    if (current(p)->follows_line_break || (!has_list && !at(p, TOKEN_NAME)))
        return FORM_NAME;
    p->candidate = name->below;
    Cover cover = cover_here(p);
    Form list = has_list ? parse_arguments(p, AS_COVER) : parse_name(p);
    if (has_list && !at(p, TOKEN_ARROW)) {
        name->use = USE_CALL;
        take_as_value(p, &cover);
        return 0;
    }
    name->is_local = true;
    return parse_arrow(p, &cover, list, IN_ASYNC, mode);
}

// `a => b`, after the name.
OWN_FRAME static Form parse_short_arrow(Parser *p, Mode mode) {
    Cover cover = {p->candidate->below, p->pattern_doubts, previous(p)->start};
    return parse_arrow(p, &cover, FORM_NAME, 0, mode);
}

OWN_FRAME static Form parse_after_name(Parser *p, Mode mode, bool is_in_new) {
    take_name(p);
    if (at(p, TOKEN_ARROW))
        return parse_short_arrow(p, mode);
    return previous(p)->word == KEYWORD_ASYNC ? parse_after_async(p, mode, is_in_new) : FORM_NAME;
}

static void parse_super(Parser *p, bool is_in_new) {
    advance(p);
    bool is_call = at(p, TOKEN_OPEN_PAREN) && !is_in_new;
    bool is_property = at(p, TOKEN_OPEN_BRACKET) ||
                       (at(p, TOKEN_DOT) && lexer_peek(&p->lexer).kind != TOKEN_PRIVATE_NAME);
    if (!is_in(p, is_call ? IN_DERIVED_CONSTRUCTOR : is_property ? IN_METHOD : 0))
        fail_previous(p, PROBLEM_CONTEXT);
}

// `import(name)` or `import(name, options)`.
static void parse_import(Parser *p, bool is_in_new) {
    advance(p);
    if (is_in_new || !at(p, TOKEN_OPEN_PAREN))
        fail_previous(p, PROBLEM_RESERVED);
    open_bracket(p, TOKEN_OPEN_PAREN);
    parse_assignment(p, AS_VALUE);
    if (accept(p, TOKEN_COMMA) && !at(p, TOKEN_CLOSE_PAREN)) {
        parse_assignment(p, AS_VALUE);
        accept(p, TOKEN_COMMA);
    }
    close_bracket(p, TOKEN_CLOSE_PAREN);
}

OWN_FRAME static void parse_rare_value(Parser *p, bool is_in_new) {
    if (at_word(p, KEYWORD_CLASS))
        parse_class(p, false);
    else if (at_word(p, KEYWORD_SUPER))
        parse_super(p, is_in_new);
    else if (at_word(p, KEYWORD_IMPORT))
        parse_import(p, is_in_new);
    else if (at(p, TOKEN_BACKTICK))
        parse_template(p, false);
    else if (str_at(p->lexer.text, current(p)->start) == '/')
        lexer_skip_regex(&p->lexer);
    else
        fail(p, at(p, TOKEN_KEYWORD) ? PROBLEM_RESERVED : PROBLEM_NO_VALUE);
}

static bool at_word_value(const Parser *p) { return keyword_is_value(current(p)->word); }

static Form parse_primary(Parser *p, Mode mode, bool is_in_new) {
    if (at_function(p)) {
        parse_function(p, false);
        return ECMA_FUNCTION;
    }
    if (accept(p, TOKEN_NAME))
        return parse_after_name(p, mode, is_in_new);
    if (at(p, TOKEN_OPEN_BRACKET))
        return parse_array(p);
    if (at(p, TOKEN_OPEN_BRACE))
        return parse_object(p);
    if (at(p, TOKEN_OPEN_PAREN))
        return parse_group(p, mode);
    if (at(p, TOKEN_STRING) || at(p, TOKEN_NUMBER) || at_word_value(p))
        parse_literal(p);
    else
        parse_rare_value(p, is_in_new);
    return 0;
}

// The name after `.` or `?.`.
OWN_FRAME static Form parse_property_name(Parser *p, uint32_t start, bool is_optional) {
    p->step = (Step){start, current(p)->start, current(p)->end, .is_optional = is_optional};
    if (at(p, TOKEN_PRIVATE_NAME)) {
        parse_private_name(p);
        return FORM_PROPERTY | FORM_PRIVATE;
    }
    if (token_is_word(current(p)))
        advance(p);
    else
        fail(p, PROBLEM_NO_NAME);
    return FORM_PROPERTY;
}

OWN_FRAME static Form parse_index(Parser *p, uint32_t start, bool is_optional) {
    uint32_t key_start = current(p)->end;
    open_bracket(p, TOKEN_OPEN_BRACKET);
    bool is_sequence = parse_expression(p, AS_VALUE) == ECMA_SEQUENCE;
    p->step = (Step){start, key_start, current(p)->start, true, is_sequence, is_optional};
    close_bracket(p, TOKEN_CLOSE_BRACKET);
    return FORM_PROPERTY;
}

static Form parse_call(Parser *p, Form callee, bool is_in_new) {
    bool is_tagged = at(p, TOKEN_BACKTICK);
    if (shape_of(callee) == ECMA_NAME && (is_tagged || !is_in_new))
        p->last_reference->use = USE_CALL;
    if (is_tagged)
        parse_template(p, true);
    else if (p->depth_left < p->postponing_depth)
        postpone_arguments(p);
    else if (!takes_short_cuts() || !p->is_hasty || !skip_everyday_arguments(p))
        parse_arguments(p, AS_VALUE);
    return 0;
}

// `open_news` counts each `new` whose arguments have not come yet.
static Form parse_suffixes(Parser *p, Form form, uint32_t open_news) {
    for (bool in_optional_chain = false; !token_ends_expression(current(p));) {
        uint32_t start = current(p)->start;
        bool is_optional = accept(p, TOKEN_OPTIONAL);
        in_optional_chain |= is_optional;
        if (in_optional_chain && (open_news || at(p, TOKEN_BACKTICK)))
            fail_previous(p, PROBLEM_AMBIGUOUS);
        if (at(p, TOKEN_OPEN_PAREN) || at(p, TOKEN_BACKTICK)) {
            bool closes_new = open_news && at(p, TOKEN_OPEN_PAREN);
            form = parse_call(p, form, closes_new);
            open_news -= closes_new;
        } else if (at(p, TOKEN_OPEN_BRACKET)) {
            form = parse_index(p, start, is_optional);
        } else if (is_optional || accept(p, TOKEN_DOT)) {
            form = parse_property_name(p, start, is_optional);
        } else {
            break;
        }
        if (in_optional_chain)
            form &= ~FORM_ASSIGNABLE;
    }
    return open_news ? 0 : form;
}

// The word after `new.`.
OWN_FRAME static void parse_new_target(Parser *p) {
    Str spelling = str_slice(p->lexer.text, current(p)->start, current(p)->end);
    if (!STR_IS(spelling, "target"))
        fail(p, PROBLEM_UNEXPECTED);
    advance(p);
}

Form parse_operand(Parser *p, Mode mode) {
    uint32_t open_news = 0;
    while (accept_word(p, KEYWORD_NEW))
        open_news++;
    Form form = 0;
    if (open_news && accept(p, TOKEN_DOT)) {
        open_news--;
        parse_new_target(p);
    } else {
        form = parse_primary(p, mode, open_news != 0);
    }
    if (!(form & FORM_ARROW))
        return parse_suffixes(p, form, open_news);
    if (open_news)
        fail_previous(p, PROBLEM_AMBIGUOUS);
    return form;
}
