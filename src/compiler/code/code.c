#include "code/code.h"

#include "base/diagnostics.h"
#include "base/limits.h"
#include "code/soundness.h"
#include "ecma/skim.h"

const Record CONSTANT_RECORD = {.goal = GOAL_EXPRESSION};
const Record SIMPLE_RECORD = {.goal = GOAL_EXPRESSION, .is_simple = true};
const Record BUILT_RECORD = {.goal = GOAL_BUILT};

static Code read_terms(Context *ctx, Str text, Goal goal) {
    const Record *record = ecma_read(ctx, text, goal, LIMIT_EXPRESSION_DEPTH);
    // Otherwise the checks report it, and say where it is.
    if (record->is_too_deep && !reports_findings())
        abandon(ctx, DIAGNOSTIC_LIMIT_EXPRESSION_DEPTH, NOWHERE);
    judge_soundness(ctx, record);
    return (Code){record->text, record};
}

static bool takes_any_expression(Goal goal, Str text) {
    // As a statement, a brace opens a block.
    return goal == GOAL_HANDLER ? str_at(text, 0) != '{' : goal < GOAL_HANDLER;
}

static const Record *read_simple(Context *ctx, Str text) {
    if (!is_noting(ctx))
        return ecma_is_simple(ctx, text) ? &SIMPLE_RECORD : NULL;
    return ecma_read_names(ctx, text);
}

Code code_read(Context *ctx, Str text, Goal goal) {
    bool may_be_simple = takes_fast_paths() && takes_any_expression(goal, text);
    const Record *record = may_be_simple ? read_simple(ctx, text) : NULL;
    return record ? (Code){text, record} : read_terms(ctx, text, goal);
}

Code code_with_terms(Context *ctx, Code code, Goal goal) {
    const Record *record = code.record;
    bool has_terms = record && record->goal != GOAL_BUILT &&
                     record->text.chars == code.text.chars &&
                     record->text.length == code.text.length;
    return has_terms ? code : read_terms(ctx, code.text, goal);
}

const Term *term_first_operand(const Term *term) {
    const Term *operand = term_last_operand(term);
    for (uint32_t i = 1; i < term->operands; i++)
        operand = term_before(operand);
    return operand;
}

// Each turn picks a half without a branch, which could not be predicted.
const Term *record_first_after(const Record *record, uint32_t offset) {
    const Term *first = record->terms;
    for (uint32_t count = offset ? record->count : 0; count; count /= 2)
        first += (first[count / 2].end <= offset) * (count - count / 2);
    return first;
}

const Term *code_as_term(Code code) {
    const Record *record = code.record;
    uint32_t start = (uint32_t)(code.text.chars - record->text.chars);
    Str text = str_slice(record->text, 0, start + code.text.length);
    const Term *term = record_first_after(record, text.length);
    if (term == record->terms || skim_past_trivia(text, term[-1].end) < text.length)
        return NULL;
    start = skim_past_trivia(text, start);
    // Terms that end together lie inside one another, the innermost first.
    const Term *found = NULL;
    uint32_t end = term[-1].end;
    for (; term > record->terms && term[-1].end == end && term[-1].start <= start; term--)
        found = term[-1].start == start ? term - 1 : found;
    return found;
}
