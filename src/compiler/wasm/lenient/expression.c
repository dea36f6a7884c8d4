// Operators. A chain of any length takes one frame.
#include "base/list.h"
#include "wasm/lenient/parser.h"

void open_bracket(Parser *p, uint32_t opener) {
    descend(p);
    p->brackets++;
    expect(p, opener);
}

void close_bracket(Parser *p, uint32_t closer) {
    ascend(p);
    p->brackets--;
    expect(p, closer);
}

// Those that do nothing special to a name are all OPERATOR_NOT.
static Operator prefix_operator(const Parser *p) {
    Keyword word = p->token.word;
    if (word >= KEYWORD_DELETE && word <= KEYWORD_VOID)
        return OPERATOR_DELETE + (word - KEYWORD_DELETE);
    if (at(p, TOKEN_UPDATE))
        return OPERATOR_INCREMENT;
    bool is_prefix = at(p, '!') || at(p, '~') || at(p, '+') || at(p, '-') ||
                     (word == KEYWORD_AWAIT && p->is_async);
    return is_prefix ? OPERATOR_NOT : OPERATOR_NONE;
}

static void parse_unary(Parser *p) {
    uint32_t first = term_count(p);
    uint32_t start = p->token.start;
    Operator last = OPERATOR_NONE;
    for (Operator each; (each = prefix_operator(p)); advance(p))
        last = each;
    parse_operand(p);
    if (!p->token.follows_line_break && accept(p, TOKEN_UPDATE))
        last = OPERATOR_INCREMENT;
    if (last == OPERATOR_INCREMENT)
        take_as_target(p, USE_WRITE, 0);
    else if (last == OPERATOR_DELETE || last == OPERATOR_TYPEOF)
        take_name_as(p, last == OPERATOR_DELETE ? USE_DELETE : USE_TYPEOF);
    if (last)
        add_term_from(p, TERM_PREFIX, first, start)->detail = last;
}

static bool may_start_filter(const Parser *p) {
    return !p->brackets && (p->record.goal == GOAL_BINDING || p->record.goal == GOAL_TEXT);
}

// To Vue, `|=` starts a filter too.
static bool accept_assignment(Parser *p) {
    bool is_pipe = unit_at(p, p->token.start) == '|' && unit_at(p, p->token.start + 1) == '=';
    return !(is_pipe && may_start_filter(p)) && accept(p, '=');
}

static bool at_binary(const Parser *p) {
    if (at(p, '|'))
        return !may_start_filter(p);
    if (at_word(p, KEYWORD_IN))
        return p->brackets || !p->stops_at_in;
    return at(p, TOKEN_BINARY) || at(p, '+') || at(p, '-') || at_word(p, KEYWORD_INSTANCEOF);
}

// Nothing continues an arrow function, though a statement on the next line may look as if it did.
static void parse_binary(Parser *p) {
    uint32_t first = term_count(p);
    parse_unary(p);
    if (last_term(p)->flags & TERM_IS_ARROW || !at_binary(p))
        return;
    do {
        advance(p);
        parse_unary(p);
    } while (at_binary(p));
    add_term(p, TERM_BINARY, first);
}

void parse_assignment(Parser *p) {
    // For each `=` and `? :` that waits for its last operand: its first term, doubled, and 1 for
    // `=`.
    List waiting = {0};
    for (;;) {
        uintptr_t item = 2 * (uintptr_t)term_count(p);
        parse_binary(p);
        if (accept_assignment(p)) {
            take_as_target(p, USE_WRITE, 0);
            item++;
        } else if (accept(p, '?')) {
            descend(p);
            parse_assignment(p);
            ascend(p);
            expect(p, ':');
        } else {
            break;
        }
        list_push(p->ctx, &waiting, (void *)item); // NOLINT(performance-no-int-to-ptr)
    }
    while (waiting.count) {
        uintptr_t item = (uintptr_t)waiting.items[--waiting.count];
        add_term(p, item % 2 ? TERM_ASSIGN : TERM_CONDITIONAL, item / 2);
    }
}

void parse_expression(Parser *p) {
    uint32_t first = term_count(p);
    parse_assignment(p);
    if (!at(p, ','))
        return;
    while (accept(p, ','))
        parse_assignment(p);
    add_term(p, TERM_SEQUENCE, first);
}
