#include "code/assignment.h"

#include "code/description.h"
#include "code/soundness.h"
#include "ecma/skim.h"

static Target split_at_last_dot(Code code) {
    Str trimmed = str_trim(code.text);
    uint32_t after_dot = str_after_last(trimmed, '.');
    if (!after_dot)
        return (Target){.object = code};
    return (Target){code_slice(code, str_slice(trimmed, 0, after_dot - 1)),
                    code_constant(str_from(trimmed, after_dot)), .key_is_name = true};
}

// Vue splits any text, and its bytes must be ours.
static Target guess_target(Context *ctx, Str text) {
    Code code = code_raw(ctx, text);
    Str trimmed = str_trim(text);
    if (str_last(trimmed) != ']' || !str_contains(trimmed, '['))
        return split_at_last_dot(code);
    uint32_t open = 0;
    int depth = 0;
    for (Skimmer s = {.code = trimmed}; skim_next(&s); depth += skim_nesting(&s))
        if (depth == 0 && skim_punctuation(&s) == '[')
            open = s.start;
    return (Target){.object = code_slice(code, str_slice(trimmed, 0, open)),
                    .key = code_slice(code, str_slice(trimmed, open + 1, trimmed.length - 1))};
}

// The object keeps the space before its dot or bracket, and a key all between the brackets.
static Target split_property(Context *ctx, Code code, const Term *property) {
    const Term *key = term_last_operand(property);
    uint32_t step = skim_past_trivia(code.text, term_before(key)->end);
    Target target = {.object = code_slice(code, str_slice(code.text, property->start, step))};
    target.key_is_name = property->kind == TERM_MEMBER;
    target.key = target.key_is_name
                     ? code_part(code, key)
                     : code_slice(code, str_slice(code.text, step + 1, property->end - 1));
    if (key->kind == TERM_SEQUENCE)
        target.key = CODE_AROUND(ctx, "(%0)", target.key);
    return target;
}

// `a ? b : c` names no place, yet Vue's code for it is valid: that writes to `c`.
static bool ends_with_place(Code code) {
    const Term *last = record_root(code.record);
    // A comment could hold a dot, and a statement cannot start as an object or a function does.
    if (str_contains(code.text, '/') || code.record->terms[0].kind != TERM_NAME ||
        code.record->terms[0].start)
        return false;
    while (last->kind == TERM_CONDITIONAL)
        last = term_last_operand(last);
    if (last->kind == TERM_NAME)
        return !str_contains(code.text, '.') && !STR_IS(code_part(code, last).text, "arguments");
    return last->kind == TERM_MEMBER && !(last->flags & TERM_IS_OPTIONAL);
}

Target target_of(Context *ctx, Code code) {
    code = code_with_terms(ctx, code, GOAL_EXPRESSION);
    if (code.record->problem)
        return guess_target(ctx, code.text);
    const Term *place = term_ungrouped(record_root(code.record));
    // Strict mode forbids writing to it, which no record has seen.
    if (STR_IS(code_part(code, place).text, "arguments"))
        return (Target){.object = code_raw(ctx, code.text)};
    if (place->kind == TERM_NAME)
        return (Target){.object = code};
    if (term_is_property(place) && !(place->flags & TERM_IS_OPTIONAL))
        return split_property(ctx, code, place);
    Target target = ends_with_place(code) ? split_at_last_dot(code) : guess_target(ctx, code.text);
    target.is_unassignable = true;
    return target;
}

void put_assignment(Context *ctx, const Target *target, Code value) {
    if (!target->key.text.chars) {
        Mark mark = output_mark(ctx);
        put_unguarded(ctx, target->object);
        note_written(ctx, mark);
        PUT_AROUND(ctx, "=%0", value);
        return;
    }
    PUT_AROUND(ctx, "@$set(%0, ", target->object);
    if (target->key_is_name) {
        put_char(ctx, '"');
        put_traced(ctx, target->key.text);
        put_char(ctx, '"');
    } else {
        put_code(ctx, target->key);
    }
    PUT_AROUND(ctx, ", %0)", value);
}
