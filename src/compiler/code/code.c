#include "code/code.h"

#include "base/limits.h"

const Record CONSTANT_RECORD = {.goal = GOAL_EXPRESSION};
const Record SIMPLE_RECORD = {.goal = GOAL_EXPRESSION, .is_simple = true};
const Record BUILT_RECORD = {.goal = GOAL_BUILT};
static const Record UNSOUND_RECORD = {.goal = GOAL_BUILT, .is_fragile = true};

bool code_is_sound(Code code) {
    const Record *record = code.record;
    // Most values go into the code without parentheses, where a comma ends them.
    return record && !record->problem && !record->is_fragile &&
           (!record->count || record_root(record)->kind != TERM_SEQUENCE);
}

Code code_unsound(Context *ctx, Str text) {
    ctx->has_unsound_code = true;
    return (Code){text, &UNSOUND_RECORD};
}

OUT_OF_LINE static Code read_terms(Context *ctx, Str text, Goal goal) {
    const Record *record = ecma_read(ctx, text, goal, LIMIT_EXPRESSION_DEPTH);
    Code code = {record->text, record};
    ctx->has_unsound_code |= !code_is_sound(code);
    if (record->problem)
        ctx->broken_piece = record;
    return code;
}

static bool takes_any_expression(Goal goal, Str text) {
    // As a statement, a brace opens a block.
    return goal == GOAL_HANDLER ? str_at(text, 0) != '{' : goal < GOAL_HANDLER;
}

static const Record *read_simple(Context *ctx, Str text) {
    if (ctx->notes.is_on)
        return ecma_read_names(ctx, text);
    return ecma_is_simple(ctx, text) ? &SIMPLE_RECORD : NULL;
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
