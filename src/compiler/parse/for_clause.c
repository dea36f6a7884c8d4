#include "parse/for_clause.h"

#include "ast/attrs.h"
#include "base/diagnostics.h"
#include "ecma/skim.h"

// Whether `in` or `of` stands at `at`, with white space on both sides.
static bool is_separator(Str clause, uint32_t at) {
    Str rest = str_from(clause, at);
    return char_is_space(str_at(clause, at - 1)) && char_is_space(str_at(rest, 2)) &&
           (str_has_prefix(rest, "in") || str_has_prefix(rest, "of"));
}

// The first separator outside brackets and literals; in a broken clause, the first of any. Or 0.
static uint32_t find_separator(Str clause) {
    int depth = 0;
    for (Skimmer s = {.code = clause}; skim_next(&s); depth += skim_nesting(&s))
        if (depth == 0 && s.kind == SKIM_WORD && is_separator(clause, s.start))
            return s.start;
    for (uint32_t at = 1; at < clause.length; at++)
        if (is_separator(clause, at))
            return at;
    return 0;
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
static void split_names(Node *element, Str names) {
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
    node_set_alias(element, count ? str_trim(str_slice(names, 0, commas[0])) : names);
    if (!count)
        return;
    uint32_t first_end = count == 2 ? commas[1] : names.length;
    node_set_iterator1(element, str_trim(str_slice(names, commas[0] + 1, first_end)));
    if (first_end + 1 < names.length)
        node_set_iterator2(element, str_trim(str_from(names, first_end + 1)));
}

void parse_for(Context *ctx, Node *element) {
    Str clause = attrs_take(element, ATTR_V_FOR);
    if (!clause.length)
        return;
    uint32_t separator = find_separator(clause);
    if (!separator) {
        Place place = attrs_place(element, ATTR_V_FOR);
        report_error(ctx, DIAGNOSTIC_INVALID_FOR, &place, clause);
        return;
    }
    node_set_for_source(element, str_trim(str_from(clause, separator + 2)));
    Str names = str_trim(str_slice(clause, 0, separator));
    split_names(element, without_parentheses(without_outer_comments(names)));
}
