#include "print/rewrite.h"

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/map.h"
#include "base/text.h"
#include "base/trace.h"

void rewrite_reject(const Rewrite *rewrite, Str culprit, const char *problem) {
    Context *ctx = rewrite->ctx;
    Place place = place_at(trace_origin(ctx, culprit, NO_RANGE));
    report(ctx, SEVERITY_FATAL, DIAGNOSTIC_INVALID_CODE, place, culprit,
           text_wrap(ctx, problem, NO_STR, ""));
}

// Makes fatal the findings that explain why code does not parse. Returns whether there are any.
static bool raise_explanations(Context *ctx) {
    bool is_explained = false;
    for (uint32_t i = 0; i < ctx->diagnostics.count; i++) {
        Diagnostic *finding = ctx->diagnostics.items[i];
        if (finding->severity < SEVERITY_LIKELY || finding->code < DIAGNOSTIC_INVALID_EXPRESSION)
            continue;
        finding->severity = SEVERITY_FATAL;
        is_explained = true;
    }
    return is_explained;
}

static bool is_declared(const Rewrite *rewrite, const char *stem) {
    Str name = text_wrap(rewrite->ctx, stem, rewrite->suffix, "");
    return map_get(&rewrite->references.declared, name) != NULL;
}

static void choose_suffix(Rewrite *rewrite) {
    Context *ctx = rewrite->ctx;
    for (uint32_t n = 1; is_declared(rewrite, "_vm") || is_declared(rewrite, "_setup"); n++) {
        Mark mark = output_mark(ctx);
        put_number(ctx, n);
        rewrite->suffix = output_cut(ctx, mark);
    }
}

bool rewrite_start(Rewrite *rewrite, Context *ctx, Str body) {
    *rewrite = (Rewrite){.ctx = ctx, .body = body};
    EcmaResult result;
    ecma_find_references(ctx, body, LIMIT_CODE_DEPTH, &result, &rewrite->references);
    if (!result.problem) {
        if (rewrite->references.declared.entries.count)
            choose_suffix(rewrite);
        return true;
    }
    if (result.is_too_deep)
        report(ctx, SEVERITY_FATAL, DIAGNOSTIC_LIMIT_EXPRESSION_DEPTH, NOWHERE, NO_STR, NO_STR);
    else if (!raise_explanations(ctx))
        rewrite_reject(rewrite, result.culprit, result.problem);
    put_traced(ctx, body);
    return false;
}

void rewrite_copy_until(Rewrite *rewrite, uint32_t end) {
    put_traced(rewrite->ctx, str_slice(rewrite->body, rewrite->copied, end));
    rewrite->copied = end;
}

void rewrite_put(const Rewrite *rewrite, const char *pattern, const Reference *name) {
    for (; *pattern; pattern++) {
        if (*pattern == '@')
            put_str(rewrite->ctx, rewrite->suffix);
        else if (*pattern == '%')
            put_str(rewrite->ctx, rewrite_spelling(rewrite, name));
        else
            put_char(rewrite->ctx, (Char)*pattern);
    }
}

static void stand_in_for(const Rewrite *rewrite, const Reference *name) {
    if (is_tracing(rewrite->ctx))
        trace_stand_in(rewrite->ctx, rewrite_spelling(rewrite, name));
}

void rewrite_before_name(Rewrite *rewrite, const Reference *name) {
    rewrite_copy_until(rewrite, name->start);
    stand_in_for(rewrite, name);
    if (!name->is_shorthand)
        return;
    // Written out as a plain key, `__proto__` would set the prototype.
    rewrite_put(rewrite, STR_IS(name->name, "__proto__") ? "[\"%\"]: " : "%: ", name);
    stand_in_for(rewrite, name);
}

void rewrite_copy_name(Rewrite *rewrite, const Reference *name) {
    Str spelling = rewrite_spelling(rewrite, name);
    if (is_tracing(rewrite->ctx))
        trace_copy_after_stand_in(rewrite->ctx, spelling);
    put_str(rewrite->ctx, spelling);
    rewrite->copied = name->end;
}

bool rewrite_is_with_this(const Rewrite *rewrite, const Reference *start) {
    return str_equals(rewrite_spelling(rewrite, start), STR("with(this){"));
}
