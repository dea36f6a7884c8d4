// The JavaScript parser for each goal, with and without types; the skimmer; and the removal of
// `with`.
#include "base/limits.h"
#include "base/output.h"
#include "base/text.h"
#include "ecma/record.h"
#include "ecma/skim.h"
#include "fuzz/harness.h"
#include "print/printers.h"

static bool is_valid_body(Context *ctx, Str body) {
    return !ecma_read(ctx, body, GOAL_BODY, LIMIT_CODE_DEPTH)->problem;
}

static void check_pieces_tile(Str code) {
    Skimmer skimmer = {.code = code};
    uint32_t end = 0;
    for (; skim_next(&skimmer); end = skimmer.end)
        REQUIRE(skimmer.start == end && skimmer.end > end);
    REQUIRE(end == code.length);
}

// What terms.h promises.
static void check_terms(const Record *record) {
    REQUIRE(record->count && record_root(record)->size == record->count);
    uint32_t end = 0;
    for (const Term *term = record->terms; term <= record_root(record); term++) {
        REQUIRE(term->start <= term->end && term->end <= record->text.length);
        if (term->kind == TERM_WITH_START || term->kind == TERM_WITH_END)
            continue;
        REQUIRE(term->end >= end && !(term->flags & TERM_NEEDS_PATTERN));
        end = term->end;
        uint32_t size = 1;
        for (uint32_t i = 0; i < term->operands; i++)
            size += (term - size)->size;
        REQUIRE(size == term->size);
    }
}

static void check_simple(Context *ctx, const Record *record) {
    if (record->goal <= GOAL_TEXT && ecma_is_simple(ctx, ctx->source))
        REQUIRE(!record->problem && !record->is_fragile &&
                record->text.chars == ctx->source.chars &&
                record_root(record)->kind != TERM_SEQUENCE);
}

static void check_stripping(Context *ctx, Str body, bool is_for_page) {
    Mark mark = output_mark(ctx);
    if ((is_for_page ? print_for_page : print_strict)(ctx, code_unread(body)))
        REQUIRE(is_valid_body(ctx, output_cut(ctx, mark)));
    else
        REQUIRE(!is_for_page && ctx->diagnostics.count);
}

void fuzz_target(Context *ctx, Choices choices) {
    static const char *const AROUND[GOAL_BODY + 1][2] = {
        [GOAL_EXPRESSION] = {"with(this){return (", ")}"},
        [GOAL_ARGUMENTS] = {"with(this){return f(", ")}"},
        [GOAL_PARAMETERS] = {"with(this){return function(", "){}}"},
        [GOAL_BODY] = {"with(this){return function(){", "}}"},
    };
    Goal goal = choices.flags[0] % (GOAL_BODY + 1);
    check_pieces_tile(ctx->source);
    ctx->options.flags = choices.variant & 2 ? OPTION_TYPESCRIPT : 0;
    const Record *record = ecma_read(ctx, ctx->source, goal, LIMIT_EXPRESSION_DEPTH);
    require_readable(record->text);
    require_readable(record->culprit);
    check_simple(ctx, record);
    if (record->problem)
        return;
    check_terms(record);
    // What is left is JavaScript.
    ctx->options.flags = 0;
    REQUIRE(!ecma_read(ctx, record->text, goal, LIMIT_EXPRESSION_DEPTH)->problem);
    if (record->is_fragile || !AROUND[goal][0])
        return;
    Str body = text_wrap(ctx, AROUND[goal][0], record->text, AROUND[goal][1]);
    REQUIRE(is_valid_body(ctx, body));
    check_stripping(ctx, body, choices.variant & 1);
}
