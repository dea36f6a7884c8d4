#include "parse/for_clause.h"

#include "ast/attr_code.h"
#include "base/diagnostics.h"
#include "code/soundness.h"
#include "ecma/skim.h"

// Whether `in` or `of` stands at `at`, with white space on both sides.
static bool is_separator(Str clause, uint32_t at) {
    Str rest = str_from(clause, at);
    return char_is_space(str_at(clause, at - 1)) && char_is_space(str_at(rest, 2)) &&
           (str_has_prefix(rest, "in") || str_has_prefix(rest, "of"));
}

// For a broken clause: the first separator outside brackets and literals, else any, else 0.
static uint32_t guess_separator(Str clause) {
    int depth = 0;
    for (Skimmer s = {.code = clause}; skim_next(&s); depth += skim_nesting(&s))
        if (depth == 0 && s.kind == SKIM_WORD && is_separator(clause, s.start))
            return s.start;
    for (uint32_t at = 1; at < clause.length; at++)
        if (is_separator(clause, at))
            return at;
    return 0;
}

// The separator of a valid clause, or 0 if Vue would not see it as one.
static uint32_t recorded_separator(Code clause) {
    if (clause.record->problem)
        return 0;
    const Term *names = term_first_operand(record_root(clause.record));
    uint32_t at = skim_past_trivia(clause.text, names->end);
    return at && is_separator(clause.text, at) ? at : 0;
}

static Str without_parentheses(Str names) {
    if (str_at(names, 0) == '(')
        names = str_from(names, 1);
    if (str_last(names) == ')')
        names.length--;
    return names;
}

// Where comments stand around the parentheses, drops those too.
static Str without_outer_comments(Str names) {
    if (!str_contains(names, '/'))
        return names;
    uint32_t start = 0;
    uint32_t end = 0;
    for (Skimmer s = {.code = names}; skim_next(&s);) {
        if (skim_is_trivia(&s))
            continue;
        start = end ? start : s.start;
        end = s.end;
    }
    Str code = str_slice(names, start, end);
    return str_at(code, 0) == '(' && str_last(code) == ')' ? code : names;
}

// The iterators follow the last two commas after any pattern. A third comma stays in the alias.
static void split_names(Node *element, Code clause, Str names) {
    uint32_t after_brace = str_after_last(names, '}');
    uint32_t after_bracket = str_after_last(names, ']');
    uint32_t after_pattern = after_brace > after_bracket ? after_brace : after_bracket;
    uint32_t commas[2];
    uint32_t count = 0;
    for (Skimmer s = {.code = names}; skim_next(&s);) {
        if (skim_punctuation(&s) != ',' || s.start < after_pattern)
            continue;
        if (count == 2)
            commas[0] = commas[--count];
        commas[count++] = s.start;
    }
    node_set_alias(element,
                   code_slice(clause, count ? str_trim(str_slice(names, 0, commas[0])) : names));
    if (!count)
        return;
    uint32_t first_end = count == 2 ? commas[1] : names.length;
    node_set_iterator1(element,
                       code_slice(clause, str_trim(str_slice(names, commas[0] + 1, first_end))));
    if (first_end + 1 < names.length)
        node_set_iterator2(element, code_slice(clause, str_trim(str_from(names, first_end + 1))));
}

static void read_clause(Context *ctx, Node *element, Code clause) {
    uint32_t separator = recorded_separator(clause);
    if (!separator) {
        clause = code_raw(ctx, clause.text);
        separator = guess_separator(clause.text);
    }
    if (!separator) {
        Place place = attrs_place(element, ATTR_V_FOR);
        report_error(ctx, DIAGNOSTIC_INVALID_FOR, &place, clause.text);
        return;
    }
    Str names = without_outer_comments(str_trim(str_slice(clause.text, 0, separator)));
    // Vue drops a parenthesis at either end, even one that belongs to a default value.
    if ((str_at(names, 0) == '(') != (str_last(names) == ')'))
        clause = code_raw(ctx, clause.text);
    node_set_for_source(element,
                        code_slice(clause, str_trim(str_from(clause.text, separator + 2))));
    split_names(element, clause, without_parentheses(names));
}

void parse_for(Context *ctx, Node *element) {
    Code clause = attrs_take_code(ctx, element, ATTR_V_FOR);
    if (code_is_set(clause))
        read_clause(ctx, element, clause);
}
