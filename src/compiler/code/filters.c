#include "code/filters.h"

#include "base/arena.h"
#include "base/list.h"
#include "base/text.h"
#include "code/description.h"
#include "code/guards.h"
#include "code/soundness.h"
#include "ecma/skim.h"

static bool has_filters(const Record *record) {
    return record->count && record_root(record)->kind == TERM_FILTER;
}

// Vue knows nothing of `<!--` comments either.
static bool must_guess(const Record *record) { return record->problem || record->is_fragile; }

static bool is_lone_pipe(const Skimmer *s) {
    return skim_punctuation(s) == '|' && str_at(s->code, s->end) != '|' &&
           str_at(s->code, s->start - 1) != '|';
}

// Vue splits broken code too, and its bytes must be ours. Each item points at a `|`.
static List guess_pipes(Context *ctx, Str text) {
    List pipes = {0};
    int depth = 0;
    for (Skimmer s = {.code = text}; skim_next(&s); depth += skim_nesting(&s))
        if (depth == 0 && is_lone_pipe(&s))
            list_push(ctx, &pipes, (void *)(text.chars + s.start));
    return pipes;
}

static List recorded_pipes(Context *ctx, const Record *record) {
    List pipes = {0};
    for (const Term *term = record->terms; term <= record_root(record); term++) {
        if (term->kind != TERM_FILTER)
            continue;
        uint32_t pipe = skim_past_trivia(record->text, term_first_operand(term)->end);
        list_push(ctx, &pipes, (void *)(record->text.chars + pipe));
    }
    return pipes;
}

static Filter *read_filter(Context *ctx, Str text) {
    Filter *filter = ARENA_NEW(ctx, Filter);
    uint32_t name_start = 0;
    uint32_t name_end = 0;
    for (Skimmer s = {.code = text}; skim_next(&s);) {
        if (skim_punctuation(&s) == '(') {
            filter->after_parenthesis = str_from(text, s.end);
            break;
        }
        if (skim_is_trivia(&s))
            continue;
        name_start = name_end ? name_start : s.start;
        name_end = s.end;
    }
    filter->name = str_slice(text, name_start, name_end);
    return filter;
}

static uint32_t pipe_offset(Str text, const List *pipes, uint32_t index) {
    return index < pipes->count ? (uint32_t)((const Char *)pipes->items[index] - text.chars)
                                : text.length;
}

Str filters_split(Context *ctx, Code code, List *filters) {
    Str text = code.text;
    List pipes = must_guess(code.record)    ? guess_pipes(ctx, text)
                 : has_filters(code.record) ? recorded_pipes(ctx, code.record)
                                            : (List){0};
    for (uint32_t i = 0; i < pipes.count; i++) {
        Str filter =
            str_slice(text, pipe_offset(text, &pipes, i) + 1, pipe_offset(text, &pipes, i + 1));
        list_push(ctx, filters, read_filter(ctx, str_trim(filter)));
    }
    return str_trim(str_slice(text, 0, pipe_offset(text, &pipes, 0)));
}

static void put_filter_arguments(Context *ctx, Code rest) {
    if (!rest.text.chars || STR_IS(rest.text, ")")) {
        put_char(ctx, ')');
        return;
    }
    put_char(ctx, ',');
    put_code(ctx, rest);
}

static Code build_calls(Context *ctx, Code code) {
    List filters = {0};
    Str value = filters_split(ctx, code, &filters);
    if (!filters.count)
        return code;
    Mark mark = output_mark(ctx);
    bool is_guarded = has_option(ctx, OPTION_GUARDS) && code_is_self_contained(code);
    if (is_guarded)
        put_guard_start(ctx, code);
    for (uint32_t i = filters.count; i-- > 0;) {
        PUT_CALL(ctx, "_f");
        put_quoted(ctx, ((const Filter *)filters.items[i])->name);
        PUT(ctx, ")(");
    }
    put_code(ctx, code_slice(code, value));
    for (uint32_t i = 0; i < filters.count; i++) {
        const Filter *filter = filters.items[i];
        put_filter_arguments(ctx, code_slice(code, filter->after_parenthesis));
    }
    if (is_guarded)
        put_ascii(ctx, "))");
    Code calls = code_cut(ctx, mark);
    // No arguments can follow a list that is empty, or ends with a comma.
    bool is_vouched_for =
        code_is_self_contained(code) && value.length && !str_contains(STR(",/"), str_last(value));
    return is_vouched_for ? calls : code_raw(ctx, calls.text);
}

Code filters_as_calls(Context *ctx, Code code) {
    return must_guess(code.record) || has_filters(code.record) ? build_calls(ctx, code) : code;
}
