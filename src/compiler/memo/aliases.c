// A function in a reused vnode keeps the variables of the render that made it. So those that it
// names are inputs, though the page does not show them.
#include "memo/rewriter.h"

static const Term *first_of(const Term *term) { return term - term->size + 1; }

static Str name_of(const Rewriter *r, const Term *name) {
    return term_name(r->ctx, r->plain.text, name);
}

// Names match by their spelling, so one that is declared again counts as both.
static uint64_t aliases_used(const Rewriter *r, const Term *term, bool only_written) {
    uint64_t found = 0;
    for (const Term *each = first_of(term); each <= term; each++) {
        if (each->kind != TERM_NAME || !(each->flags & TERM_IS_LOCAL) ||
            (only_written && each->detail != USE_WRITE))
            continue;
        for (uint32_t i = 0; i < r->alias_count; i++)
            found |= (uint64_t)str_equals(name_of(r, each), name_of(r, r->aliases[i])) << i;
    }
    return found;
}

uint64_t aliases_in(const Rewriter *r, const Term *term) { return aliases_used(r, term, false); }

static bool declare_aliases(Rewriter *r, const Term *parameters) {
    for (const Term *each = first_of(parameters); each < parameters; each++) {
        // A function in a default value declares names of its own.
        if (each->kind == TERM_FUNCTION || r->alias_count == MOST_ALIASES)
            return false;
        if (each->kind != TERM_NAME || each->detail != USE_DECLARE)
            continue;
        if (str_has_prefix(name_of(r, each), "_M"))
            return false;
        r->aliases[r->alias_count++] = each;
    }
    return true;
}

void edit_returned(Rewriter *r, const Term *function, Editor edit) {
    uint32_t outer_count = r->alias_count;
    uint64_t outer_written = r->written_aliases;
    const Term *body = term_last_operand(function);
    if (function->kind == TERM_FUNCTION && body->kind == TERM_BODY && body->operands == 1 &&
        body[-1].kind == TERM_RETURN && declare_aliases(r, term_before(body))) {
        r->written_aliases |= aliases_used(r, body, true);
        edit_operands(r, body - 1, 0, edit);
    } else {
        note_barrier(r, function, REMARK_TOO_DEEP);
    }
    r->alias_count = outer_count;
    r->written_aliases = outer_written;
}

// In a builder, an arrow would find another `this` and `arguments`. `eval` names what it likes.
static bool depends_on_its_place(const Rewriter *r, const Term *function) {
    for (const Term *each = first_of(function); each < function; each++) {
        Str name = each->kind == TERM_NAME ? name_of(r, each) : NO_STR;
        if (STR_IS(name, "eval") || (function->flags & TERM_IS_ARROW &&
                                     (each->kind == TERM_THIS || STR_IS(name, "arguments"))))
            return true;
    }
    return false;
}

bool can_keep_function(Rewriter *r, const Term *function) {
    if (aliases_in(r, function) & r->written_aliases) {
        remark(r, function, REMARK_ALIAS_WRITE);
        return false;
    }
    return !depends_on_its_place(r, function);
}
