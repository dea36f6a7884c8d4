#include "parse/handler_form.h"

#include "base/char_set.h"
#include "base/limits.h"
#include "ecma/parser.h"
#include "ecma/skim.h"

static uint32_t skip_name_chars(Str code, uint32_t at) {
    return at < code.length ? str_long_span(code, at, CHAR_SET(IS_IN_ASCII_NAME)) : at;
}

// These return `at` when the thing does not start there.
static uint32_t skip_name(Str code, uint32_t at) {
    return char_is_digit(str_at(code, at)) ? at : skip_name_chars(code, at);
}

static uint32_t skip_simple_key(Str code, uint32_t at) {
    Char first = str_at(code, at);
    if (first == '\'' || first == '"')
        return str_find_char(code, at + 1, first) + 1;
    if (!char_is_digit(first))
        return skip_name(code, at);
    while (char_is_digit(str_at(code, at)))
        at++;
    return at;
}

static uint32_t skip_path_step(Str code, uint32_t at) {
    Char c = str_at(code, at);
    if (c != '.' && c != '[')
        return at;
    uint32_t end = c == '.' ? skip_name(code, at + 1) : skip_simple_key(code, at + 1);
    if (end == at + 1 || (c == '[' && str_at(code, end++) != ']'))
        return at;
    return end;
}

// The length of the longest simple path at the start.
static uint32_t path_length(Str code) {
    uint32_t at = skip_name(code, 0);
    for (uint32_t next; at && (next = skip_path_step(code, at)) != at;)
        at = next;
    return at;
}

static bool starts_like_function(Str code) {
    uint32_t head = skip_name_chars(code, 0);
    if (str_at(code, 0) == '(')
        head = str_find_char(code, 0, ')') + 1;
    if (head == 0 || head >= code.length)
        return false;
    uint32_t next = str_skip_spaces(code, head);
    if (str_has_prefix(str_from(code, next), "=>"))
        return true;
    if (!STR_IS(str_slice(code, 0, head), "function"))
        return false;
    return str_at(code, str_skip_spaces(code, skip_name_chars(code, next))) == '(';
}

// Vue cuts from the first `(` after the last `)` but one, and asks whether a path remains.
static bool is_simple_call(Str code, uint32_t path) {
    while (str_last(code) == ';')
        code.length--;
    if (!path || str_at(code, path) != '(' || str_last(code) != ')')
        return false;
    code.length--;
    return str_find_char(code, str_after_last(code, ')'), '(') == path;
}

Str without_final_semicolons(Str code) {
    if (!str_contains(code, ';'))
        return code;
    uint32_t end = 0;
    bool has_semicolon = false;
    for (Skimmer s = {.code = code}; skim_next(&s);) {
        if (skim_is_trivia(&s))
            continue;
        has_semicolon = skim_punctuation(&s) == ';';
        end = has_semicolon ? end : s.end;
    }
    return has_semicolon ? str_slice(code, 0, end) : code;
}

// Spares the commonest statements a parse: `a = ...` and `a(...)`.
static bool is_surely_statement(Str code, uint32_t path) {
    if (!path)
        return !code.length;
    Char next = str_at(code, str_skip_spaces(code, path));
    return next == '=' || (next == '(' && str_last(code) == ')' && !str_has_prefix(code, "async"));
}

static HandlerForm parsed_form(Context *ctx, Str *code) {
    EcmaResult parsed;
    ecma_parse(ctx, without_final_semicolons(*code), ECMA_EXPRESSION, LIMIT_EXPRESSION_DEPTH,
               &parsed);
    if (parsed.problem || parsed.shape == ECMA_OTHER || parsed.shape == ECMA_SEQUENCE)
        return FORM_STATEMENTS;
    *code = parsed.core;
    return parsed.shape == ECMA_FUNCTION ? FORM_FUNCTION : FORM_REFERENCE;
}

HandlerForm handler_form(Context *ctx, Str *code) {
    uint32_t path = path_length(*code);
    if (path && path == code->length)
        return FORM_PATH;
    if (starts_like_function(*code)) {
        *code = without_final_semicolons(*code);
        return FORM_FUNCTION;
    }
    if (is_simple_call(*code, path))
        return FORM_CALL;
    return takes_short_cuts() && is_surely_statement(*code, path) ? FORM_STATEMENTS
                                                                  : parsed_form(ctx, code);
}
