#include "print/rewrite.h"

#include "base/diagnostics.h"
#include "base/list.h"
#include "base/map.h"
#include "base/text.h"
#include "base/trace.h"
#include "code/render_code.h"

void reject_code(Context *ctx, Str culprit, const char *problem) {
    Place place = place_at(trace_origin(ctx, culprit, NO_RANGE));
    report(ctx, SEVERITY_FATAL, DIAGNOSTIC_INVALID_CODE, place, culprit,
           text_wrap(ctx, problem, NO_STR, ""));
}

// Makes fatal the findings that explain why code does not parse. Returns whether there are any.
static bool raise_explanations(Context *ctx) {
    bool is_explained = false;
    for (uint32_t i = 0; i < ctx->diagnostics.count; i++) {
        Diagnostic *finding = ctx->diagnostics.items[i];
        if (finding->severity < SEVERITY_LIKELY || finding->code < DIAGNOSTIC_INVALID_EXPRESSION ||
            finding->code > DIAGNOSTIC_INVALID_CODE)
            continue;
        finding->severity = SEVERITY_FATAL;
        is_explained = true;
    }
    return is_explained;
}

// A finding without words, so that the page need not try the code. The engine may manage deep code.
static void mark_as_broken(Context *ctx, const Record *record) {
    Diagnostic *finding = ARENA_NEW(ctx, Diagnostic);
    finding->severity = record->is_too_deep ? SEVERITY_TIP : SEVERITY_FATAL;
    finding->format = " ";
    list_push(ctx, &ctx->diagnostics, finding);
}

void report_broken_code(Context *ctx, const Record *record) {
    if (!reports_findings())
        mark_as_broken(ctx, record);
    else if (record->is_too_deep)
        report(ctx, SEVERITY_FATAL, DIAGNOSTIC_LIMIT_EXPRESSION_DEPTH, NOWHERE, NO_STR, NO_STR);
    else if (!raise_explanations(ctx))
        reject_code(ctx, record->culprit, record->problem);
}

static bool is_taken(const Rewrite *rewrite, const Map *declared, const char *stem) {
    return map_get(declared, text_wrap(rewrite->ctx, stem, rewrite->suffix, "")) != NULL;
}

static void choose_suffix(Rewrite *rewrite) {
    Context *ctx = rewrite->ctx;
    Map declared = {0};
    for (const Term *each = rewrite->record->terms; each < rewrite->end; each++)
        if (each->kind == TERM_NAME && each->flags & TERM_IS_LOCAL)
            map_get_or_add(ctx, &declared, rewrite_name(rewrite, each), sizeof(Str));
    for (uint32_t n = 1;
         is_taken(rewrite, &declared, "_vm") || is_taken(rewrite, &declared, "_setup"); n++) {
        Mark mark = output_mark(ctx);
        put_number(ctx, n);
        rewrite->suffix = output_cut(ctx, mark);
    }
}

bool rewrite_start(Rewrite *rewrite, Context *ctx, Code function) {
    function_settle(ctx, &function);
    const Record *record = function.record;
    *rewrite = (Rewrite){.ctx = ctx, .body = function.text, .record = record};
    if (!record->problem) {
        rewrite->end = record->terms + record->count;
        if (record->goal != GOAL_BUILT)
            choose_suffix(rewrite);
        return true;
    }
    report_broken_code(ctx, record);
    put_traced(ctx, function.text);
    return false;
}

void rewrite_copy_until(Rewrite *rewrite, uint32_t end) {
    put_traced(rewrite->ctx, str_slice(rewrite->body, rewrite->copied, end));
    rewrite->copied = end;
}

void rewrite_put(const Rewrite *rewrite, const char *pattern, const Term *name) {
    for (; *pattern; pattern++) {
        if (*pattern == '@')
            put_str(rewrite->ctx, rewrite->suffix);
        else if (*pattern == '%')
            put_str(rewrite->ctx, rewrite_spelling(rewrite, name));
        else
            put_char(rewrite->ctx, (Char)*pattern);
    }
}

static void stand_in_for(const Rewrite *rewrite, const Term *name) {
    if (is_tracing(rewrite->ctx))
        trace_stand_in(rewrite->ctx, rewrite_spelling(rewrite, name));
}

void rewrite_before_name(Rewrite *rewrite, const Term *name) {
    rewrite_copy_until(rewrite, name->start);
    stand_in_for(rewrite, name);
    if (!(name->flags & TERM_IS_SHORTHAND))
        return;
    // Written out as a plain key, `__proto__` would set the prototype.
    rewrite_put(rewrite,
                STR_IS(rewrite_name(rewrite, name), "__proto__") ? "[\"%\"]: " : "%: ", name);
    stand_in_for(rewrite, name);
}

void rewrite_copy_name(Rewrite *rewrite, const Term *name) {
    Str spelling = rewrite_spelling(rewrite, name);
    if (is_tracing(rewrite->ctx))
        trace_copy_after_stand_in(rewrite->ctx, spelling);
    put_str(rewrite->ctx, spelling);
    rewrite->copied = name->start + spelling.length;
}

bool rewrite_is_with_this(const Rewrite *rewrite, const Term *start) {
    return str_equals(rewrite_spelling(rewrite, start), STR("with(this){"));
}
