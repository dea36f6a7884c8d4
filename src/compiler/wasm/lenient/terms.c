// Builds terms, and settles what their names are.
#include "base/arena.h"
#include "base/map.h"
#include "wasm/lenient/parser.h"

// A name with an escape makes its record partial, so none is decoded.
Str term_name(Context *ctx, Str text, const Term *term) {
    (void)ctx;
    return str_slice(text, term->start, term->end);
}

Term *add_term_from(Parser *p, TermKind kind, uint32_t first, uint32_t start) {
    uint32_t count = p->record.count++;
    if (count == p->capacity) {
        p->capacity = 2 * count + 8;
        p->terms =
            arena_enlarge(p->ctx, p->terms, count * sizeof(Term), p->capacity * sizeof(Term));
    }
    uint32_t end = p->token.previous_end;
    Term *term = p->terms + count;
    *term = (Term){kind, 0, 0, 0, count - first + 1, start < end ? start : end, end};
    for (const Term *each = term - 1; each >= p->terms + first; each -= each->size) {
        term->operands++;
        term->start = each->start < term->start ? each->start : term->start;
    }
    return term;
}

Term *add_term(Parser *p, TermKind kind, uint32_t first) {
    return add_term_from(p, kind, first, p->token.start);
}

Term *parse_leaf(Parser *p, TermKind kind) {
    uint32_t start = p->token.start;
    advance(p);
    Term *leaf = add_term_from(p, kind, term_count(p), start);
    leaf->flags = start == p->inserted_semicolon ? TERM_LACKS_SEMICOLON : 0;
    return leaf;
}

static bool holds_targets(TermKind kind) {
    return (kind >= TERM_GROUP && kind <= TERM_SPREAD) || kind == TERM_ASSIGN || kind == TERM_LIST;
}

static void mark_target(Parser *p, Term *term, NameUse use, uint32_t flags) {
    TermKind kind = term->kind;
    if (kind == TERM_NAME) {
        term->detail = use;
        term->flags |= flags;
    } else if (holds_targets(kind)) {
        p->loose_defaults -= (term->flags & TERM_NEEDS_PATTERN) != 0;
        term->flags = 0;
        Term *each = term - 1;
        // A default value is no target, and nor is a key.
        for (uint32_t i = 0; i < term->operands; i++, each -= each->size)
            if (kind == TERM_ASSIGN ? i : each->kind != TERM_COMPUTED)
                mark_target(p, each, use, flags);
    } else if (use == USE_DECLARE && kind != TERM_EMPTY) {
        fail(p, PROBLEM_BINDING);
    } else if (kind != TERM_EMPTY && kind != TERM_MEMBER && kind != TERM_INDEX) {
        fail(p, PROBLEM_TARGET);
    }
}

void take_as_target(Parser *p, NameUse use, uint32_t flags) {
    mark_target(p, last_term(p), use, flags);
}

void take_name_as(Parser *p, NameUse use) {
    Term *term = (Term *)term_ungrouped(last_term(p));
    if (term->kind == TERM_NAME)
        term->detail = use;
}

// A declaration waits for its scope, and is TERM_IS_LOCAL once that has ended.
void close_scope(Parser *p, uint32_t first, bool is_block) {
    Map declared = {0};
    uint32_t not_its_own = TERM_IS_LOCAL | (is_block ? TERM_IS_VAR : 0);
    for (int pass = 0; pass < 2; pass++) {
        for (Term *each = p->terms + first; each <= last_term(p); each++) {
            if (each->kind != TERM_NAME)
                continue;
            Str name = term_name(p->ctx, p->record.text, each);
            if (pass && map_get(&declared, name))
                each->flags |= TERM_IS_LOCAL;
            else if (each->detail == USE_DECLARE && !(each->flags & not_its_own))
                map_get_or_add(p->ctx, &declared, name, sizeof(Str));
        }
    }
}
