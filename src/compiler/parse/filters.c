#include "parse/filters.h"

#include "ast/attrs.h"
#include "base/arena.h"
#include "base/list.h"
#include "base/output.h"
#include "base/text.h"
#include "ecma/skim.h"

static bool is_lone_pipe(Str code, uint32_t at) {
    return str_at(code, at + 1) != '|' && str_at(code, at - 1) != '|';
}

// Spares most code with `||` the skimming.
static bool has_lone_pipe(Str code) {
    for (uint32_t at = 0; (at = str_find_char(code, at, '|')) < code.length; at++)
        if (is_lone_pipe(code, at))
            return true;
    return false;
}

// The index of the next `|` that separates filters, or the end of the code.
static uint32_t next_separator(Skimmer *s) {
    for (int depth = 0; skim_next(s); depth += skim_nesting(s))
        if (depth == 0 && skim_punctuation(s) == '|' && is_lone_pipe(s->code, s->start))
            break;
    return s->start;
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

Str filters_split(Context *ctx, Str code, List *filters) {
    if (takes_short_cuts() && !has_lone_pipe(code))
        return str_trim(code);
    Skimmer s = {.code = code};
    Str value = str_slice(code, 0, next_separator(&s));
    while (s.kind != SKIM_END) {
        uint32_t start = s.end;
        Str text = str_trim(str_slice(code, start, next_separator(&s)));
        list_push(ctx, filters, read_filter(ctx, text));
    }
    return str_trim(value);
}

static void put_filter_arguments(Context *ctx, Str rest) {
    if (!rest.chars || STR_IS(rest, ")")) {
        put_char(ctx, ')');
        return;
    }
    put_char(ctx, ',');
    put_code(ctx, rest);
}

OUT_OF_LINE static Str apply_any_filters(Context *ctx, Str code) {
    List filters = {0};
    Str value = filters_split(ctx, code, &filters);
    if (!filters.count)
        return value;
    Mark mark = output_mark(ctx);
    for (uint32_t i = filters.count; i-- > 0;) {
        PUT(ctx, "_f(");
        put_quoted(ctx, ((const Filter *)filters.items[i])->name);
        PUT(ctx, ")(");
    }
    put_code(ctx, value);
    for (uint32_t i = 0; i < filters.count; i++)
        put_filter_arguments(ctx, ((const Filter *)filters.items[i])->after_parenthesis);
    return output_cut(ctx, mark);
}

Str filters_apply(Context *ctx, Str code) {
    return !takes_short_cuts() || str_contains(code, '|') ? apply_any_filters(ctx, code)
                                                          : str_trim(code);
}

Str take_binding(Context *ctx, Node *element, AttrName name) {
    Str code = attrs_take(element, attr_short_binding(name));
    if (!code.length)
        code = attrs_take(element, attr_long_binding(name));
    return code.chars ? filters_apply(ctx, code) : NO_STR;
}

Str take_any_form(Context *ctx, Node *element, AttrName name) {
    Str code = take_binding(ctx, element, name);
    if (code.chars)
        return code;
    Str text = attrs_take(element, name);
    return text.chars ? text_json(ctx, text) : NO_STR;
}
