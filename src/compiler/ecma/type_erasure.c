// Notes what to leave out, and makes the copy. Where types alone kept two things apart, a space, a
// semicolon or parentheses take their place.
#include "base/arena.h"
#include "base/output.h"
#include "ecma/types.h"

Erasure *erasure_new(Context *ctx, uint32_t length, bool prefers_comparisons) {
    Erasure *erasure = arena_zeroed(ctx, sizeof(Erasure) + (length + 2) * sizeof(Unit));
    erasure->prefers_comparisons = prefers_comparisons;
    return erasure;
}

void erase_range(Parser *p, uint32_t start, uint32_t end) {
    if (p->lexer.problem)
        return;
    p->erasure->is_used = true;
    for (; start < end; start++)
        *unit_of(p, start) = (Unit){EDIT_ERASE, .known_end = unit_of(p, start)->known_end};
}

void erase_since(Parser *p, uint32_t start) { erase_range(p, start, previous(p)->end); }
void erase_until_current(Parser *p, uint32_t start) { erase_range(p, start, current(p)->start); }

void parenthesize_last(Parser *p) {
    if (p->lexer.problem)
        return;
    unit_of(p, last_term(p)->start)->opens++;
    unit_of(p, previous(p)->end - 1)->closes = true;
    add_term(p, TERM_GROUP, around_last(p));
}

bool at_continuation(const Parser *p) {
    return at(p, TOKEN_OPEN_PAREN) || at(p, TOKEN_OPEN_BRACKET) || at(p, TOKEN_BACKTICK) ||
           at(p, TOKEN_BINARY) || at(p, TOKEN_ASSIGN);
}

void keep_statements_apart(Parser *p) {
    if (p->lexer.problem || !at_continuation(p))
        return;
    Unit *last = unit_of(p, previous(p)->end - 1);
    if (last->edit)
        last->edit = EDIT_SEMICOLON;
}

static bool is_in_name(Char c) {
    return char_is_word(c) || c == '$' || c == '\\' || (c >= 0x80 && !char_is_space(c));
}

// Whether the two would be one token, or start a comment, if nothing lay between them.
static bool would_join(Char before, Char after) {
    if (is_in_name(after))
        return is_in_name(before);
    return before == after && (after == '+' || after == '-' || after == '/');
}

Str erasure_apply(Context *ctx, const Erasure *erasure, Str text) {
    Mark mark = output_mark(ctx);
    for (uint32_t at = 0; at < text.length;) {
        const Unit *unit = erasure->units + at;
        uint32_t start = at++;
        for (uint32_t i = 0; i < unit->opens; i++)
            put_char(ctx, '(');
        while (at < text.length && !unit->closes && unit[1].edit == unit->edit && !unit[1].opens) {
            at++;
            unit++;
        }
        if (unit->edit == EDIT_KEEP) {
            if (would_join(str_last(output_since(ctx, mark)), text.chars[start]))
                put_char(ctx, ' ');
            put_traced(ctx, str_slice(text, start, at));
        }
        if (unit->closes)
            put_char(ctx, ')');
        if (unit->edit > EDIT_ERASE)
            put_char(ctx, unit->edit == EDIT_SPACE ? ' ' : ';');
    }
    return output_cut(ctx, mark);
}
