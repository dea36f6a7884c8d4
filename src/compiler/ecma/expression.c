// Operators. An operator waits on a stack of the parser's own until its last operand has ended, so
// a chain of any length takes one frame.
#include "base/arena.h"
#include "ecma/typescript.h"

enum {
    PRECEDENCE_NONE,
    PRECEDENCE_ASSIGN, // with `? :` and `yield`
    PRECEDENCE_COALESCE,
    PRECEDENCE_EQUALITY = 8,
    PRECEDENCE_PREFIX = 14,
};

// Of each binary Operator, in its order.
static const uint8_t PRECEDENCES[] = {0, 2, 3, 4, 5,  6,  7,  8,  8,  8,  8,  9,  9,
                                      9, 9, 9, 9, 10, 10, 10, 11, 11, 12, 12, 12, 13};
_Static_assert(sizeof PRECEDENCES == OPERATOR_POWER + 1, "one for each binary operator");

void push_pending(Parser *p, Pending pending) {
    if (p->pending_count == p->pending_capacity) {
        size_t used = p->pending_count * sizeof(Pending);
        p->pending = arena_enlarge(p->lexer.ctx, p->pending, used, 2 * used);
        p->pending_capacity *= 2;
    }
    p->pending[p->pending_count++] = pending;
}

// Of the operator before the operand being read. The expression's own are those above `base`.
static uint32_t pending_precedence(const Parser *p, uint32_t base) {
    return p->pending_count > base ? p->pending[p->pending_count - 1].precedence : PRECEDENCE_NONE;
}

static void apply_prefix(Parser *p, Operator operation) {
    Term *operand = ungrouped(last_term(p));
    if (operation >= OPERATOR_INCREMENT)
        take_as_target(p, false);
    if (operation == OPERATOR_DELETE &&
        (operand->kind == TERM_NAME
             ? is_in(p, IN_STRICT)
             : operand->kind == TERM_MEMBER && operand[-1].kind == TERM_PRIVATE_NAME))
        reject_previous(p, PROBLEM_STRICT);
    if (operand->kind == TERM_NAME &&
        (operation == OPERATOR_DELETE || operation == OPERATOR_TYPEOF))
        operand->detail = operation == OPERATOR_DELETE ? USE_DELETE : USE_TYPEOF;
}

// Ends the operators that bind at least as tightly as `precedence`.
static void reduce(Parser *p, uint32_t base, uint32_t precedence) {
    while (pending_precedence(p, base) >= precedence) {
        Pending top = p->pending[--p->pending_count];
        if (top.kind == TERM_PREFIX)
            apply_prefix(p, top.operation);
        add_term(p, top.kind, top.opening)->detail = top.operation;
    }
}

static Operator prefix_operator(const Parser *p) {
    Keyword word = current(p)->word;
    if (word >= KEYWORD_DELETE && word <= KEYWORD_VOID)
        return OPERATOR_DELETE + (word - KEYWORD_DELETE);
    if (word)
        return word == KEYWORD_AWAIT && is_in(p, IN_ASYNC) ? OPERATOR_AWAIT : OPERATOR_NONE;
    bool is_prefix = at(p, TOKEN_NOT) || at(p, TOKEN_UPDATE) || at_sign(p, OPERATOR_PLUS) ||
                     at_sign(p, OPERATOR_MINUS);
    return is_prefix ? current(p)->operation : OPERATOR_NONE;
}

static Operator binary_operator(const Parser *p, Mode mode) {
    if (at(p, TOKEN_BINARY))
        return current(p)->operation;
    if (at_word(p, KEYWORD_INSTANCEOF))
        return OPERATOR_INSTANCEOF;
    return at_word(p, KEYWORD_IN) && !(mode & WITHOUT_IN) ? OPERATOR_IN : OPERATOR_NONE;
}

// Returns whether a value follows it.
OWN_FRAME static bool parse_yield(Parser *p) {
    Opening opening = here(p);
    advance(p);
    p->suspension_end = previous(p)->end;
    if (current(p)->follows_line_break || token_ends_expression(current(p)) ||
        at_word(p, KEYWORD_IN)) {
        add_term(p, TERM_YIELD, opening);
        return false;
    }
    Operator star = accept_star(p) ? OPERATOR_TIMES : OPERATOR_NONE;
    push_pending(p, (Pending){opening, TERM_YIELD, star, PRECEDENCE_ASSIGN});
    return true;
}

// The `#a` of `#a in b`.
OWN_FRAME static void parse_brand(Parser *p, uint32_t base, Mode mode) {
    parse_private_name(p);
    if (pending_precedence(p, base) > PRECEDENCE_EQUALITY ||
        binary_operator(p, mode) != OPERATOR_IN)
        fail_previous(p, PROBLEM_UNEXPECTED);
}

// An operand with its prefixes. Returns whether an operator may follow it.
OWN_FRAME static bool parse_unary(Parser *p, uint32_t base, Mode mode) {
    while (at_word(p, KEYWORD_YIELD) && is_in(p, IN_GENERATOR) &&
           pending_precedence(p, base) <= PRECEDENCE_ASSIGN)
        if (!parse_yield(p))
            return false;
    for (;;) {
        if (at_type_list(p) && erase_prefix(p, mode))
            return true;
        Operator operation = prefix_operator(p);
        if (!operation)
            break;
        push_pending(p, (Pending){here(p), TERM_PREFIX, operation, PRECEDENCE_PREFIX});
        if (operation == OPERATOR_AWAIT)
            p->suspension_end = current(p)->end;
        advance(p);
    }
    if (at(p, TOKEN_PRIVATE_NAME))
        parse_brand(p, base, mode);
    else
        parse_operand(p, mode);
    // An arrow function as an operand needs parentheses.
    if (last_is_arrow(p) && pending_precedence(p, base) > PRECEDENCE_ASSIGN)
        reject_previous(p, PROBLEM_AMBIGUOUS);
    return !last_is_arrow(p);
}

static bool is_logical(Operator operation) {
    return operation >= OPERATOR_COALESCE && operation <= OPERATOR_AND;
}

// `??` mixes with neither `&&` nor `||`, and `**` follows no `-a`.
static bool is_ambiguous(const Parser *p, uint32_t base, Operator operation) {
    const Term *left = last_term(p);
    if (operation == OPERATOR_POWER)
        return left->kind == TERM_PREFIX && left->detail < OPERATOR_INCREMENT;
    if (operation == OPERATOR_COALESCE)
        return left->kind == TERM_BINARY && is_logical(left->detail) && left->detail != operation;
    return is_logical(operation) && pending_precedence(p, base) == PRECEDENCE_COALESCE;
}

// `**` alone groups to the right.
static uint32_t left_precedence(Operator operation) {
    return PRECEDENCES[operation] + (operation == OPERATOR_POWER);
}

void end_operators_before(Parser *p, uint32_t base, Operator operation) {
    reduce(p, base, left_precedence(operation));
}

bool would_split_last(const Parser *p, Operator operation) {
    const Term *last = last_term(p);
    return last->kind == TERM_BINARY ? PRECEDENCES[last->detail] < left_precedence(operation)
                                     : last->kind == TERM_PREFIX && operation == OPERATOR_POWER;
}

static void take_binary(Parser *p, uint32_t base, Operator operation) {
    end_operators_before(p, base, operation);
    if (is_ambiguous(p, base, operation))
        reject(p, PROBLEM_AMBIGUOUS);
    push_pending(p, (Pending){around_last(p), TERM_BINARY, operation, PRECEDENCES[operation]});
    advance(p);
}

// Moves past any postfix operator, and the operator that joins the next operand. Returns the kind
// of term that the latter makes, or TERM_EMPTY.
OWN_FRAME static TermKind take_operator(Parser *p, uint32_t base, Mode mode) {
    if (at(p, TOKEN_UPDATE) && !current(p)->follows_line_break) {
        take_as_target(p, false);
        advance(p);
        add_term(p, TERM_POSTFIX, around_last(p))->detail = previous(p)->operation;
    }
    if (reads_types(p)) {
        erase_assertions(p, base);
        if (at(p, TOKEN_QUESTION) && at_optional_mark(p))
            return TERM_EMPTY;
    }
    Operator operation = current(p)->operation;
    if (operation == OPERATOR_BIT_OR && p->has_filters && !p->brackets)
        return TERM_EMPTY;
    Operator binary = binary_operator(p, mode);
    if (binary) {
        take_binary(p, base, binary);
        return TERM_BINARY;
    }
    if (!at(p, TOKEN_ASSIGN) && !at(p, TOKEN_QUESTION))
        return TERM_EMPTY;
    TermKind kind = at(p, TOKEN_ASSIGN) ? TERM_ASSIGN : TERM_CONDITIONAL;
    reduce(p, base, PRECEDENCE_ASSIGN + 1);
    if (kind == TERM_ASSIGN)
        take_as_target(p, !operation);
    else
        descend(p);
    push_pending(p, (Pending){around_last(p), kind, operation, PRECEDENCE_ASSIGN});
    advance(p);
    return kind;
}

// The rest of an expression, after its first operand if that `is_parsed`.
OWN_FRAME static void parse_operators(Parser *p, Mode mode, bool is_parsed) {
    uint32_t base = p->pending_count;
    for (bool goes_on = is_parsed ? !last_is_arrow(p) : parse_unary(p, base, mode); goes_on;
         goes_on = parse_unary(p, base, mode)) {
        TermKind kind = take_operator(p, base, mode);
        if (kind == TERM_EMPTY)
            break;
        if (kind == TERM_CONDITIONAL) {
            parse_assignment(p, BEFORE_COLON);
            ascend(p);
            expect(p, TOKEN_COLON);
        }
    }
    reduce(p, base, PRECEDENCE_ASSIGN);
}

static bool at_operand(const Parser *p) {
    TokenKind kind = current(p)->kind;
    if (current(p)->word)
        return at_word(p, KEYWORD_FUNCTION);
    return kind <= TOKEN_NUMBER && kind != TOKEN_PRIVATE_NAME;
}

// Most expressions are one operand. Reading that here saves two frames.
OWN_FRAME void parse_assignment(Parser *p, Mode mode) {
    bool is_parsed = at_operand(p);
    if (is_parsed)
        parse_operand(p, mode);
    if (!is_parsed || !token_ends_expression(current(p)))
        parse_operators(p, mode, is_parsed);
}

void parse_expression(Parser *p, Mode mode) {
    parse_assignment(p, mode);
    if (!at(p, TOKEN_COMMA))
        return;
    Opening opening = around_last(p);
    while (accept(p, TOKEN_COMMA))
        parse_assignment(p, mode);
    add_term(p, TERM_SEQUENCE, opening);
}
