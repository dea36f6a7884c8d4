// Values, and the properties, calls and `new` that bind to them more tightly than any operator.
#include "ecma/typescript.h"

OWN_FRAME static void check_special_name(Parser *p, Keyword word) {
    if (word == KEYWORD_AWAIT)
        p->await_name_end = previous(p)->end;
    if ((word == KEYWORD_AWAIT && is_in(p, IN_ASYNC | IN_STATIC)) ||
        (word == KEYWORD_YIELD && is_in(p, IN_GENERATOR)) ||
        (word == KEYWORD_ARGUMENTS && is_in(p, IN_INITIALIZER)) ||
        (is_in(p, IN_STRICT) && keyword_is(word, KEYWORD_GROUP_RESERVED_IF_STRICT)))
        reject_previous(p, PROBLEM_RESERVED);
}

Term *add_name(Parser *p) {
    if (previous(p)->decoded_word)
        check_special_name(p, previous(p)->decoded_word);
    Term *name = add_leaf(p, TERM_NAME);
    if (name->start == p->inserted_semicolon)
        name->flags |= TERM_LACKS_SEMICOLON;
    return name;
}

void parse_name(Parser *p) {
    expect(p, TOKEN_NAME);
    add_name(p);
}

static void parse_leaf(Parser *p, TermKind kind) {
    advance(p);
    add_leaf(p, kind);
}

void parse_literal(Parser *p) {
    if (current(p)->is_legacy_octal)
        reject_if_strict(p, PROBLEM_OCTAL, current(p)->start, current(p)->end);
    parse_leaf(p, at(p, TOKEN_STRING) ? TERM_STRING : TERM_NUMBER);
}

void parse_private_name(Parser *p) {
    parse_leaf(p, TERM_PRIVATE_NAME);
    p->has_late_checks = true;
}

OWN_FRAME static void parse_template(Parser *p, bool is_tagged) {
    Opening opening = here(p);
    for (bool opens = true; opens;) {
        opens = lexer_skip_template_text(&p->lexer, is_tagged);
        parse_leaf(p, TERM_CHUNK);
        last_term(p)->start++;
        last_term(p)->end -= 1 + opens;
        if (!opens)
            break;
        descend(p);
        p->brackets++;
        parse_expression(p, AS_VALUE);
        p->brackets--;
        ascend(p);
        if (!at(p, TOKEN_CLOSE_BRACE))
            fail_unexpected(p, TOKEN_CLOSE_BRACE);
    }
    add_term(p, TERM_TEMPLATE, opening);
}

// Makes a TERM_GROUP of the last term, a TERM_LIST.
static void take_as_group(Parser *p, Opening opening) {
    Term *list = last_term(p);
    const Term *operand = term_last_operand(list);
    for (uint32_t i = 0; i < list->operands; i++, operand = term_before(operand)) {
        if (operand->kind == TERM_SPREAD)
            fail_previous(p, PROBLEM_UNEXPECTED);
        list->start = operand->start;
    }
    if (!list->operands || list->flags & TERM_ENDS_IN_COMMA) {
        fail_previous(p, PROBLEM_NO_VALUE);
        return;
    }
    list->kind = TERM_SEQUENCE;
    list->end = list[-1].end;
    p->count -= list->operands == 1;
    add_term(p, TERM_GROUP, opening);
}

// `(a)`, or an arrow function.
OWN_FRAME static void parse_group(Parser *p, Mode mode) {
    Opening opening = here(p);
    uint16_t flags = parse_arguments(p);
    if (reads_types(p))
        erase_arrow_type(p, opening, 0, mode);
    add_term(p, TERM_LIST, opening)->flags = flags;
    if (at(p, TOKEN_ARROW))
        parse_arrow(p, opening, 0, mode);
    else
        take_as_group(p, opening);
}

// After the word `async`: an arrow function, or a call.
OWN_FRAME static void parse_after_async(Parser *p, Mode mode) {
    Opening opening = around_last(p);
    Opening list = here(p);
    uint16_t flags = 0;
    if (at(p, TOKEN_NAME)) {
        parse_name(p);
    } else {
        flags = parse_arguments(p);
        if (reads_types(p))
            erase_arrow_type(p, list, IN_ASYNC, mode);
        if (!at(p, TOKEN_ARROW)) {
            p->terms[opening.first].detail = USE_CALL;
            add_term(p, TERM_CALL, opening);
            return;
        }
    }
    add_term(p, TERM_LIST, list)->flags = flags;
    // The word was no name after all.
    p->count--;
    for (uint32_t i = opening.first; i < p->count; i++)
        p->terms[i] = p->terms[i + 1];
    parse_arrow(p, opening, IN_ASYNC, mode);
}

// `a => b`, after the name.
OWN_FRAME static void parse_short_arrow(Parser *p, Mode mode) {
    Opening opening = around_last(p);
    add_term(p, TERM_LIST, opening);
    parse_arrow(p, opening, 0, mode);
}

OWN_FRAME static bool at_async_parameters(Parser *p, bool is_in_new) {
    if (current(p)->follows_line_break)
        return false;
    if (at(p, TOKEN_NAME))
        return !reads_types(p) || lexer_peek(&p->lexer).kind == TOKEN_ARROW;
    if (at_type_list(p))
        erase_suffix(p);
    return at(p, TOKEN_OPEN_PAREN) && !is_in_new;
}

static void parse_after_name(Parser *p, Mode mode, bool is_in_new) {
    add_name(p);
    if (at(p, TOKEN_ARROW))
        parse_short_arrow(p, mode);
    else if (previous(p)->word == KEYWORD_ASYNC && at_async_parameters(p, is_in_new))
        parse_after_async(p, mode);
}

static void parse_super(Parser *p, bool is_in_new) {
    parse_leaf(p, TERM_SUPER);
    bool is_call = at(p, TOKEN_OPEN_PAREN) && !is_in_new;
    bool is_property = at(p, TOKEN_OPEN_BRACKET) ||
                       (at(p, TOKEN_DOT) && lexer_peek(&p->lexer).kind != TOKEN_PRIVATE_NAME);
    if (!is_in(p, is_call ? IN_DERIVED_CONSTRUCTOR : is_property ? IN_METHOD : 0))
        reject_previous(p, PROBLEM_CONTEXT);
}

// `import(name)` or `import(name, options)`.
static void parse_import(Parser *p, bool is_in_new) {
    Opening opening = here(p);
    parse_leaf(p, TERM_IMPORT);
    if (is_in_new || !at(p, TOKEN_OPEN_PAREN))
        fail_previous(p, PROBLEM_RESERVED);
    open_bracket(p, TOKEN_OPEN_PAREN);
    parse_assignment(p, AS_VALUE);
    if (accept(p, TOKEN_COMMA) && !at(p, TOKEN_CLOSE_PAREN)) {
        parse_assignment(p, AS_VALUE);
        accept(p, TOKEN_COMMA);
    }
    close_bracket(p, TOKEN_CLOSE_PAREN);
    add_term(p, TERM_CALL, opening);
}

OWN_FRAME static void parse_rare_value(Parser *p, bool is_in_new) {
    if (at_word(p, KEYWORD_CLASS)) {
        parse_class(p, false);
    } else if (at_word(p, KEYWORD_SUPER)) {
        parse_super(p, is_in_new);
    } else if (at_word(p, KEYWORD_IMPORT)) {
        parse_import(p, is_in_new);
    } else if (at(p, TOKEN_BACKTICK)) {
        parse_template(p, false);
    } else if (current(p)->operation == OPERATOR_DIVIDE) {
        lexer_skip_regex(&p->lexer);
        add_leaf(p, TERM_REGEX);
    } else {
        fail(p, at(p, TOKEN_KEYWORD) ? PROBLEM_RESERVED : PROBLEM_NO_VALUE);
        add_empty(p);
    }
}

static void parse_primary(Parser *p, Mode mode, bool is_in_new) {
    if (at_function(p))
        parse_function(p, false);
    else if (accept(p, TOKEN_NAME))
        parse_after_name(p, mode, is_in_new);
    else if (at(p, TOKEN_STRING) || at(p, TOKEN_NUMBER))
        parse_literal(p);
    else if (at(p, TOKEN_OPEN_BRACKET))
        parse_array(p);
    else if (at(p, TOKEN_OPEN_BRACE))
        parse_object(p);
    else if (at(p, TOKEN_OPEN_PAREN))
        parse_group(p, mode);
    else if (keyword_is_value(current(p)->word))
        parse_leaf(p, TERM_THIS + (current(p)->word - KEYWORD_THIS));
    else
        parse_rare_value(p, is_in_new);
}

// The name after `.` or `?.`.
static void parse_property_name(Parser *p) {
    if (at(p, TOKEN_PRIVATE_NAME))
        parse_private_name(p);
    else if (token_is_word(current(p)))
        parse_leaf(p, TERM_KEY);
    else
        fail(p, PROBLEM_NO_NAME);
}

static void mark_called(Parser *p) {
    Term *callee = ungrouped(last_term(p));
    if (callee->kind == TERM_NAME)
        callee->detail = USE_CALL;
}

// Parses what one property, index or call adds to the last term. Returns the kind that it makes of
// that term, or TERM_EMPTY if there is none.
static TermKind parse_suffix(Parser *p, bool is_optional, bool is_in_new) {
    if (at(p, TOKEN_OPEN_PAREN)) {
        if (!is_in_new)
            mark_called(p);
        parse_arguments(p);
        return is_in_new ? TERM_NEW : TERM_CALL;
    }
    if (at(p, TOKEN_BACKTICK)) {
        mark_called(p);
        parse_template(p, true);
        return TERM_TAGGED;
    }
    if (at(p, TOKEN_OPEN_BRACKET)) {
        open_bracket(p, TOKEN_OPEN_BRACKET);
        parse_expression(p, AS_VALUE);
        close_bracket(p, TOKEN_CLOSE_BRACKET);
        return TERM_INDEX;
    }
    if (!is_optional && !accept(p, TOKEN_DOT))
        return TERM_EMPTY;
    parse_property_name(p);
    return TERM_MEMBER;
}

// Each `new` whose arguments have not come yet is pending above `base`.
static void parse_suffixes(Parser *p, uint32_t base) {
    bool in_optional_chain = false;
    while (!token_ends_expression(current(p))) {
        if (reads_types(p) && erase_suffix(p))
            continue;
        bool is_in_new = p->pending_count > base;
        bool is_optional = accept(p, TOKEN_OPTIONAL);
        if (is_optional && reads_types(p))
            erase_type_list(p);
        in_optional_chain |= is_optional;
        if (in_optional_chain && (is_in_new || at(p, TOKEN_BACKTICK)))
            reject_previous(p, PROBLEM_AMBIGUOUS);
        Opening opening = around_last(p);
        TermKind kind = parse_suffix(p, is_optional, is_in_new);
        if (kind == TERM_EMPTY)
            break;
        if (kind == TERM_NEW)
            opening = p->pending[--p->pending_count].opening;
        add_term(p, kind, opening)->flags = is_optional ? TERM_IS_OPTIONAL : 0;
    }
    if (in_optional_chain)
        last_term(p)->flags |= TERM_ENDS_CHAIN;
}

// After `new.`.
OWN_FRAME static void parse_new_target(Parser *p) {
    Str spelling = str_slice(p->lexer.text, current(p)->start, current(p)->end);
    if (!STR_IS(spelling, "target"))
        reject(p, PROBLEM_UNEXPECTED);
    advance(p);
    add_term(p, TERM_NEW_TARGET, p->pending[--p->pending_count].opening);
}

void parse_operand(Parser *p, Mode mode) {
    uint32_t base = p->pending_count;
    for (; at_word(p, KEYWORD_NEW); advance(p))
        push_pending(p, (Pending){.opening = here(p)});
    bool is_in_new = p->pending_count > base;
    if (is_in_new && accept(p, TOKEN_DOT))
        parse_new_target(p);
    else
        parse_primary(p, mode, is_in_new);
    if (!last_is_arrow(p))
        parse_suffixes(p, base);
    else if (is_in_new)
        reject_previous(p, PROBLEM_AMBIGUOUS);
    while (p->pending_count > base)
        add_term(p, TERM_NEW, p->pending[--p->pending_count].opening);
}
