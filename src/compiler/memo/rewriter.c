#include "memo/rewriter.h"

#include "base/arena.h"
#include "base/list.h"
#include "base/trace.h"

OUT_OF_LINE Str text_of(const Rewriter *r, const Term *term) {
    return str_slice(r->plain.text, term->start, term->end);
}

const Term **operands_of(const Rewriter *r, const Term *term) {
    const Term **operands = arena_alloc(r->ctx, term->operands * sizeof(Term *));
    const Term *operand = term_last_operand(term);
    for (uint32_t i = term->operands; i-- > 0; operand = i ? term_before(operand) : NULL)
        operands[i] = operand;
    return operands;
}

Char helper_called_by(const Rewriter *r, const Term *term) {
    Str text = text_of(r, term);
    // A call such as `_f("a")(b)` starts in the same way.
    bool is_helper = term->kind == TERM_CALL && text.chars[0] == '_' &&
                     term_first_operand(term)->end == term->start + 2;
    return is_helper ? text.chars[1] : 0;
}

void copy_until(Rewriter *r, uint32_t offset) {
    put_built(r->ctx, code_slice(r->plain, str_slice(r->plain.text, r->copied, offset)));
    r->copied = offset;
}

void put_ahead_of(Rewriter *r, const Term *term, const char *format) {
    copy_until(r, term->start);
    put_format(r->ctx, format, NULL);
}

void edit_operands(Rewriter *r, const Term *term, uint32_t first, Editor edit) {
    const Term **operands = operands_of(r, term);
    r->depth++;
    for (uint32_t i = first; i < term->operands; i++)
        edit(r, operands[i]);
    r->depth--;
}

void remark(Rewriter *r, const Term *term, RemarkKind kind) {
    if (!is_tracing(r->ctx))
        return;
    Remark *made = arena_alloc(r->ctx, sizeof(Remark));
    *made = (Remark){kind, term->start, term->end};
    list_push(r->ctx, &r->report->remarks, made);
}

void note_barrier(Rewriter *r, const Term *term, RemarkKind kind) {
    r->barriers++;
    remark(r, term, kind);
}
