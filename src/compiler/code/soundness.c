#include "code/soundness.h"

static const Record RAW_RECORD = {.goal = GOAL_BUILT, .is_fragile = true};

static bool is_self_contained(const Record *record) {
    // Most values go into the code without parentheses, where a comma ends them.
    return !record->problem && !record->is_fragile &&
           (!record->count || record_root(record)->kind != TERM_SEQUENCE);
}

bool code_is_self_contained(Code code) { return code.record && is_self_contained(code.record); }

// `delete(item)` is valid, but looks like a call of a method, and so gets a finding.
static bool has_operator_as_statement(const Record *record) {
    for (uint32_t i = 1; i < record->count; i++) {
        const Term *value = record->terms + i - 1;
        if (record->terms[i].kind == TERM_STATEMENT && value->kind == TERM_PREFIX &&
            value->detail >= OPERATOR_DELETE && value->detail <= OPERATOR_VOID)
            return true;
    }
    return false;
}

static bool changes_what_names_mean(Context *ctx, const Record *record, const Term *term) {
    if (term->kind != TERM_NAME)
        return term->kind == TERM_WITH;
    Str name = term_name(ctx, record->text, term);
    // A printer's own variables must then take other names.
    bool hides_printers_variable = term->flags & TERM_IS_LOCAL &&
                                   (str_has_prefix(name, "_vm") || str_has_prefix(name, "_setup"));
    return hides_printers_variable || term->detail == USE_DELETE || STR_IS(name, "eval");
}

// Whether a printer needs to know more of the code than where its free names are.
static bool notes_fall_short(Context *ctx, const Record *record) {
    for (uint32_t i = 0; i < record->count; i++)
        if (changes_what_names_mean(ctx, record, record->terms + i))
            return true;
    return record->strict_problem || record->has_function_in_block;
}

void judge_soundness(Context *ctx, const Record *record) {
    if (record->problem)
        ctx->broken_piece = record;
    if (!is_self_contained(record) || record->possible_filter.length ||
        (record->goal == GOAL_HANDLER && has_operator_as_statement(record)) ||
        (is_noting(ctx) && notes_fall_short(ctx, record)))
        ctx->has_unsound_code = true;
}

Code code_raw(Context *ctx, Str text) {
    judge_soundness(ctx, &RAW_RECORD);
    return (Code){text, &RAW_RECORD};
}
