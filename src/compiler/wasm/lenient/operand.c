// Values, and the properties, calls and `new` that bind to them more tightly than any operator.
#include "wasm/lenient/parser.h"

static bool at_name(const Parser *p) {
    return at(p, TOKEN_WORD) && !keyword_is(p->token.word, KEYWORD_GROUP_RESERVED);
}

static Term *parse_name(Parser *p) {
    if (!at_name(p))
        fail(p, at(p, TOKEN_WORD) ? PROBLEM_RESERVED : PROBLEM_NO_VALUE);
    return parse_leaf(p, TERM_NAME);
}

static void parse_index(Parser *p) {
    open_bracket(p, '[');
    parse_expression(p);
    close_bracket(p, ']');
}

static void parse_property(Parser *p) {
    uint32_t first = term_count(p);
    Token key = p->token;
    if (at(p, '[')) {
        parse_index(p);
        add_term(p, TERM_COMPUTED, first);
    } else {
        advance(p);
    }
    uint32_t flags = 0;
    if (accept(p, ':')) {
        parse_assignment(p);
    } else if (at(p, ',') || at(p, '}') || at(p, '=')) {
        p->token = key;
        parse_name(p)->flags = TERM_IS_SHORTHAND;
        if (accept(p, '=')) {
            parse_assignment(p);
            add_term(p, TERM_ASSIGN, first);
            flags = TERM_NEEDS_PATTERN;
            p->loose_defaults++;
        }
    } else {
        // A method has braces of its own.
        skip_rare_syntax(p, true);
        if (unit_at(p, p->token.previous_end - 1) != '}')
            fail(p, PROBLEM_NO_COLON);
    }
    add_term_from(p, TERM_PROPERTY, first, key.start)->flags = flags;
}

void parse_elements(Parser *p, uint32_t closer) {
    while (!at(p, closer) && !at(p, TOKEN_END)) {
        uint32_t first = term_count(p);
        uint32_t start = p->token.start;
        if (accept(p, TOKEN_ELLIPSIS)) {
            parse_assignment(p);
            add_term_from(p, TERM_SPREAD, first, start);
        } else if (closer == '}') {
            parse_property(p);
        } else if (closer == ']' && at(p, ',')) {
            add_term(p, TERM_EMPTY, first);
        } else {
            parse_assignment(p);
        }
        if (!accept(p, ','))
            return;
    }
}

void parse_bracketed(Parser *p, uint32_t opener, uint32_t closer) {
    open_bracket(p, opener);
    parse_elements(p, closer);
    close_bracket(p, closer);
}

// It leaves a term for each substitution.
static void parse_template_literal(Parser *p) {
    while (scan_literal(p, '`')) {
        open_bracket(p, p->token.kind);
        parse_expression(p);
        p->brackets--;
        ascend(p);
        if (!at(p, '}'))
            expect(p, '}');
    }
    advance(p);
}

// After its parameters, which are the last term.
static void parse_function_body(Parser *p, uint32_t first, bool is_async) {
    take_as_target(p, USE_DECLARE, 0);
    bool was_async = p->is_async;
    p->is_async = is_async;
    if (accept(p, TOKEN_ARROW) && !at(p, '{')) {
        descend(p);
        parse_assignment(p);
        ascend(p);
    } else {
        parse_braces(p, TERM_BODY);
    }
    p->is_async = was_async;
    close_scope(p, first, false);
}

// After the word `function`. It leaves the function's operands.
static void parse_function(Parser *p, uint32_t first, bool is_async) {
    if (at(p, TOKEN_BINARY)) {
        skip_rare_syntax(p, true);
        return;
    }
    if (!at(p, '('))
        parse_name(p);
    parse_bracketed(p, '(', ')');
    add_term(p, TERM_LIST, first);
    parse_function_body(p, first, is_async);
}

// What may be a group, an arrow function's parameters, or the arguments of a function named
// `async`. Returns whether it is empty or ends with a comma, which no group can.
static bool parse_parentheses(Parser *p, uint32_t first) {
    uint32_t start = p->token.start;
    open_bracket(p, '(');
    parse_elements(p, ')');
    Char last = unit_at(p, p->token.previous_end - 1);
    if (term_count(p) == first || last_term(p)->size != term_count(p) - first)
        add_term(p, TERM_SEQUENCE, first);
    close_bracket(p, ')');
    add_term_from(p, TERM_GROUP, first, start);
    return last == '(' || last == ',';
}

// A name, a group or a function.
static void parse_possible_function(Parser *p, uint32_t first, uint32_t start) {
    bool is_async = at_word(p, KEYWORD_ASYNC) && accept_modifier(p, '(');
    if (accept_word(p, KEYWORD_FUNCTION)) {
        parse_function(p, first, is_async);
        add_term_from(p, TERM_FUNCTION, first, start);
        return;
    }
    bool lacks_value = at(p, '(') ? parse_parentheses(p, first) : !parse_name(p);
    if (at(p, TOKEN_ARROW)) {
        parse_function_body(p, first, is_async);
        add_term_from(p, TERM_FUNCTION, first, start)->flags = TERM_IS_ARROW;
    } else if (is_async) {
        p->record.is_partial = true;
        add_term_from(p, TERM_CALL, first, start);
    } else if (lacks_value) {
        fail(p, PROBLEM_NO_VALUE);
    }
}

static void parse_primary(Parser *p) {
    uint32_t first = term_count(p);
    uint32_t start = p->token.start;
    Keyword word = p->token.word;
    TermKind kind;
    if (at(p, '[')) {
        kind = TERM_ARRAY;
        parse_bracketed(p, '[', ']');
    } else if (at(p, '{')) {
        kind = TERM_OBJECT;
        parse_bracketed(p, '{', '}');
    } else if (at(p, '`')) {
        kind = TERM_TEMPLATE;
        parse_template_literal(p);
    } else if (word == KEYWORD_CLASS) {
        kind = TERM_CLASS;
        // What it extends may end with braces too.
        do
            skip_rare_syntax(p, true);
        while (at(p, '{'));
    } else if (unit_at(p, start) == '/') {
        kind = TERM_REGEX;
        scan_literal(p, '/');
        scan_word(p);
        advance(p);
    } else if (keyword_is_value(word)) {
        kind = TERM_THIS + (word - KEYWORD_THIS);
        advance(p);
    } else if (accept(p, TOKEN_STRING)) {
        kind = TERM_STRING;
    } else if (accept(p, TOKEN_NUMBER)) {
        kind = TERM_NUMBER;
    } else if (accept_word(p, KEYWORD_IMPORT)) {
        kind = TERM_IMPORT;
    } else {
        parse_possible_function(p, first, start);
        return;
    }
    add_term_from(p, kind, first, start);
}

// Parses what one property, index or call adds to the last term. Returns the kind that it makes of
// that term, or TERM_EMPTY if there is none.
static TermKind parse_suffix(Parser *p, bool is_optional, bool is_in_new) {
    if (at(p, '(')) {
        if (!is_in_new)
            take_name_as(p, USE_CALL);
        parse_bracketed(p, '(', ')');
        return is_in_new ? TERM_NEW : TERM_CALL;
    }
    if (at(p, '`')) {
        take_name_as(p, USE_CALL);
        parse_template_literal(p);
        return TERM_TAGGED;
    }
    if (at(p, '[')) {
        parse_index(p);
        return TERM_INDEX;
    }
    if (!is_optional && !accept(p, '.'))
        return TERM_EMPTY;
    if (!at(p, TOKEN_WORD))
        fail(p, PROBLEM_NO_NAME);
    parse_leaf(p, TERM_KEY);
    return TERM_MEMBER;
}

void parse_operand(Parser *p) {
    uint32_t first = term_count(p);
    uint32_t start = p->token.start;
    uint32_t open_news = 0;
    while (accept_word(p, KEYWORD_NEW))
        open_news++;
    if (open_news && accept(p, '.')) {
        open_news--;
        parse_leaf(p, TERM_NEW_TARGET)->start = start;
    } else {
        parse_primary(p);
    }
    while (!(last_term(p)->flags & TERM_IS_ARROW)) {
        bool is_optional = accept(p, TOKEN_OPTIONAL);
        TermKind kind = parse_suffix(p, is_optional, open_news);
        if (kind == TERM_EMPTY && !open_news)
            return;
        kind = kind == TERM_EMPTY ? TERM_NEW : kind;
        open_news -= kind == TERM_NEW;
        add_term_from(p, kind, first, start)->flags = is_optional ? TERM_IS_OPTIONAL : 0;
    }
}
