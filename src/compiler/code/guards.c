#include "code/guards.h"

#include "base/list.h"
#include "base/text.h"
#include "code/description.h"
#include "code/soundness.h"

uint32_t guard_find_origin(const Context *ctx, Code code, uint32_t from, Str opener) {
    Str source = ctx->source;
    if (!code.record->count || str_is_within(code.text, source) || from >= source.length)
        return from;
    uint32_t at = str_find(source, from, opener) + opener.length;
    at += str_at(source, at) == '"' || str_at(source, at) == '\'';
    if (!char_is_space(code.text.chars[0]))
        at = str_skip_spaces(source, at);
    return ((Record *)code.record)->origin = at;
}

static void put_start(Context *ctx, const Record *record, uint32_t lines, Str expression) {
    bool is_in_place = str_is_within(record->text, ctx->source);
    put_ascii(ctx, GUARD_NAME "(");
    put_number(ctx, is_in_place ? expression.chars - ctx->source.chars : record->origin);
    put_char(ctx, ',');
    put_number(ctx, is_in_place ? 0 : lines);
    put_char(ctx, ',');
    put_json(ctx, expression);
    put_ascii(ctx, ",()=>(");
}

void put_guard_start(Context *ctx, Code code) { put_start(ctx, code.record, 0, code.text); }

// These are guarded by their parts, which names a smaller culprit and lets `memo` see their form.
static bool is_structure(TermKind kind) {
    return kind == TERM_GROUP || kind == TERM_CONDITIONAL || kind == TERM_LIST ||
           (kind >= TERM_ARRAY && kind <= TERM_SPREAD);
}

static bool can_throw(const Term *term) {
    return term->kind == TERM_NAME ? !(term->flags & TERM_IS_SHORTHAND)
                                   : term->kind >= TERM_MEMBER && term->kind < TERM_FUNCTION;
}

// From the last to the first.
static List terms_to_guard(Context *ctx, Code code) {
    List found = {0};
    const Record *record = code.record;
    bool is_value = record->goal < GOAL_HANDLER || record->goal == GOAL_LOOP;
    bool has_origin = record->origin || str_is_within(code.text, ctx->source);
    if (!is_value || !has_origin || !record->count || !code_is_self_contained(code))
        return found;
    const Term *value = record_root(record) - (record->goal == GOAL_LOOP);
    // Not so for a loop's names, the parts of a model's target, or code with filters.
    if (record->text.chars + value->start < code.text.chars ||
        record->text.chars + value->end > code.text.chars + code.text.length)
        return found;
    for (uint32_t passed = 0; passed < value->size;) {
        const Term *term = value - passed;
        bool is_whole = !is_structure(term->kind);
        if (is_whole && can_throw(term))
            list_push(ctx, &found, (void *)term);
        passed += is_whole ? term->size : 1;
    }
    return found;
}

Code put_guarded(Context *ctx, Code code) {
    if (!code.text.chars)
        return code;
    if (!code.record)
        code = code_read(ctx, code.text, GOAL_EXPRESSION);
    List terms = terms_to_guard(ctx, code);
    const Char *counted = code.record->text.chars;
    uint32_t lines = 0;
    while (terms.count) {
        Code part = code_part(code, terms.items[--terms.count]);
        for (; counted < part.text.chars; counted++)
            lines += *counted == '\n';
        uint32_t start = (uint32_t)(part.text.chars - code.text.chars);
        put_built(ctx, code_slice(code, str_slice(code.text, 0, start)));
        put_start(ctx, code.record, lines, part.text);
        put_built(ctx, part);
        put_ascii(ctx, "))");
        code.text = str_from(code.text, start + part.text.length);
    }
    return code;
}
