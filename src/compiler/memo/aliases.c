// A function in a reused vnode keeps the variables of the render that made it. So those that it
// names are inputs, though the page does not show them.
#include "memo/planner.h"

static const Term *end_of_terms(const Planner *p) {
    return p->function.record->terms + p->function.record->count;
}

// Names match by their spelling, so one that is declared again counts as both.
static AliasSet aliases_used(const Planner *p, uint32_t start, uint32_t end, bool only_written) {
    if (!p->alias_count)
        return 0;
    AliasSet found = 0;
    for (const Term *term = record_first_after(p->function.record, start);
         term < end_of_terms(p) && term->end <= end; term++) {
        if (term->kind != TERM_NAME)
            continue;
        Str name = term_name(p->ctx, p->function.text, term);
        // It names what it likes.
        if (STR_IS(name, "eval"))
            return UINT64_MAX >> (MOST_ALIASES - p->alias_count);
        if (!(term->flags & TERM_IS_LOCAL) || (only_written && term->detail != USE_WRITE))
            continue;
        for (uint32_t i = 0; i < p->alias_count; i++)
            found |= (AliasSet)str_equals(name, p->aliases[i].name) << i;
    }
    return found;
}

AliasSet aliases_in(const Planner *p, uint32_t start, uint32_t end) {
    return aliases_used(p, start, end, false);
}

// A function or a class in a default value declares names of its own.
static void forget_aliases_in(Planner *p, const Term *term) {
    const Char *start = p->function.text.chars + term->start;
    while (p->alias_count && p->aliases[p->alias_count - 1].spelling.chars >= start)
        p->alias_count--;
}

bool declare_aliases(Planner *p, const RenderOp *parameters, const RenderOp *function) {
    for (const Term *term = record_first_after(p->function.record, parameters->start);
         term < end_of_terms(p) && term->end <= parameters->end; term++) {
        if (term->kind == TERM_FUNCTION || term->kind == TERM_CLASS)
            forget_aliases_in(p, term);
        if (term->kind != TERM_NAME || term->detail != USE_DECLARE)
            continue;
        if (p->alias_count == MOST_ALIASES)
            return false;
        p->aliases[p->alias_count++] = (Alias){term_name(p->ctx, p->function.text, term),
                                               plain_text(p, term->start, term->end)};
    }
    p->written_aliases |= aliases_used(p, parameters->start, function->end, true);
    return true;
}

bool can_keep_function(Planner *p, uint32_t start, uint32_t end) {
    bool names_written_alias = p->written_aliases && aliases_in(p, start, end) & p->written_aliases;
    if (names_written_alias)
        remark(p, REMARK_ALIAS_WRITE, NO_STR);
    return !names_written_alias;
}
