// Builds terms, and reads their names.
#include "base/arena.h"
#include "ecma/escape.h"
#include "ecma/grammar.h"

Str term_name(Context *ctx, Str text, const Term *term) {
    Str spelling = str_slice(text, term->start, term->end);
    return term->flags & TERM_HAS_ESCAPE ? decode_name(ctx, spelling) : spelling;
}

OUT_OF_LINE void grow_terms(Parser *p) {
    size_t used = p->count * sizeof(Term);
    p->capacity *= 2;
    p->terms = arena_enlarge(p->lexer.ctx, p->terms, used, 2 * used);
}

Term *add_term(Parser *p, TermKind kind, Opening opening) {
    uint32_t operands = 0;
    for (uint32_t after = p->count; after > opening.first; after -= p->terms[after - 1].size)
        operands++;
    uint32_t end = previous(p)->end;
    uint32_t size = p->count - opening.first + 1;
    return push_term(
        p, (Term){kind, 0, 0, operands, size, opening.start < end ? opening.start : end, end});
}

Term *add_leaf(Parser *p, TermKind kind) {
    const Token *token = previous(p);
    uint16_t flags = token->has_escape ? TERM_HAS_ESCAPE : 0;
    return push_term(p, (Term){kind, 0, flags, 0, 1, token->start, token->end});
}

void add_empty(Parser *p) { add_term(p, TERM_EMPTY, here(p)); }
