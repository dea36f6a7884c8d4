// Finds the words for a problem, and the text to blame.
#include "ecma/typescript.h"

#define COLD __attribute__((cold, noinline))

COLD void lexer_fail(Lexer *lexer, const char *problem, uint32_t start, uint32_t end) {
    uint32_t length = lexer->text.length;
    if (!lexer->problem) {
        lexer->problem = problem;
        lexer->culprit = str_slice(lexer->text, start, end < length ? end : length);
    }
    lexer->token = (Token){.kind = TOKEN_END, .start = length, .end = length};
}

COLD void fail_previous(Parser *p, const char *problem) {
    lexer_fail(&p->lexer, problem, previous(p)->start, previous(p)->end);
}

COLD void fail(Parser *p, const char *problem) {
    if (at(p, TOKEN_END))
        fail_previous(p, problem);
    else
        lexer_fail(&p->lexer, problem, current(p)->start, current(p)->end);
}

static bool is_closer(TokenKind kind) { return kind >= TOKEN_END && kind <= TOKEN_CLOSE_BRACE; }

static const char *unexpected_problem(const Token *found, TokenKind wanted) {
    if (wanted == TOKEN_NAME)
        return found->kind == TOKEN_KEYWORD ? PROBLEM_RESERVED : PROBLEM_NO_NAME;
    if (wanted == TOKEN_COLON)
        return PROBLEM_NO_COLON;
    if (found->kind == TOKEN_END)
        return is_closer(wanted) ? PROBLEM_OPEN_BRACKET : PROBLEM_INCOMPLETE;
    if (!is_closer(wanted) && wanted != TOKEN_SEMICOLON)
        return PROBLEM_UNEXPECTED;
    if (is_closer(found->kind))
        return PROBLEM_STRAY_BRACKET;
    if (found->kind == TOKEN_SEMICOLON)
        return PROBLEM_SEMICOLON;
    return token_starts_key(found) ? PROBLEM_NO_OPERATOR : PROBLEM_UNEXPECTED;
}

COLD void fail_unexpected(Parser *p, TokenKind wanted) {
    fail(p, unexpected_problem(current(p), wanted));
}

COLD void fail_too_deep(Parser *p) {
    p->is_too_deep |= !p->lexer.problem;
    fail(p, PROBLEM_TOO_DEEP);
}

COLD void reject_range(Parser *p, const char *problem, uint32_t start, uint32_t end) {
    if (!reads_types(p))
        lexer_fail(&p->lexer, problem, start, end);
}

COLD void reject(Parser *p, const char *problem) {
    const Token *token = at(p, TOKEN_END) ? previous(p) : current(p);
    reject_range(p, problem, token->start, token->end);
}

COLD void reject_previous(Parser *p, const char *problem) {
    reject_range(p, problem, previous(p)->start, previous(p)->end);
}

COLD void reject_term(Parser *p, const char *problem, const Term *term) {
    reject_range(p, problem, term->start, term->end);
}

COLD void reject_if_strict(Parser *p, const char *problem, uint32_t start, uint32_t end) {
    p->last_strict_doubt = (Doubt){problem, start, end};
    if (is_in(p, IN_STRICT))
        reject_range(p, problem, start, end);
    if (!p->first_strict_doubt.problem)
        p->first_strict_doubt = p->last_strict_doubt;
}
