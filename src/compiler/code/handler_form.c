#include "code/handler_form.h"

#include "base/char_set.h"
#include "ecma/skim.h"

// First what Vue sees in the spelling. It takes no account of JavaScript's grammar.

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

static HandlerForm spelt_form(Str text) {
    uint32_t path = path_length(text);
    if (path && path == text.length)
        return FORM_PATH;
    if (starts_like_function(text))
        return FORM_FUNCTION;
    return is_simple_call(text, path) ? FORM_CALL : FORM_STATEMENTS;
}

// Then what the record says.

// The expression that is all of the handler, or NULL.
static const Term *lone_expression(const Record *record) {
    if (!record->count || record->goal != GOAL_HANDLER || record_root(record)->operands != 1)
        return NULL;
    const Term *statement = term_last_operand(record_root(record));
    if (statement->kind != TERM_STATEMENT || skim_past_trivia(record->text, 0) != statement->start)
        return NULL;
    return term_last_operand(statement);
}

static HandlerForm form_of_value(const Term *value) {
    if (value->kind == TERM_FUNCTION)
        return FORM_FUNCTION;
    return value->kind == TERM_NAME || term_is_property(value) ? FORM_REFERENCE : FORM_STATEMENTS;
}

// Text that is valid in one way may be pasted in another, by its spelling.
static Code read_as_pasted(Context *ctx, Code code) {
    const Term *value = lone_expression(code.record);
    bool is_value = value && value->kind != TERM_SEQUENCE;
    bool needs_parentheses = value && value[1].flags & TERM_NEEDS_PARENTHESES;
    if (is_value && !needs_parentheses)
        return code;
    if (spelt_form(code.text) != FORM_STATEMENTS) {
        if (!is_value)
            code.record =
                code_read(ctx, without_final_semicolons(code.text), GOAL_EXPRESSION).record;
    } else if (needs_parentheses && form_of_value(term_ungrouped(value)) == FORM_STATEMENTS) {
        code.record = code_read(ctx, code.text, GOAL_BODY).record;
    }
    return code;
}

Code handler_read(Context *ctx, Str text) {
    if (!text.length)
        return code_constant(text);
    Code code = code_read(ctx, text, GOAL_HANDLER);
    return code.record->is_simple ? code : read_as_pasted(ctx, code);
}

HandlerForm handler_form(Context *ctx, Code *code) {
    if (!code->record)
        *code = handler_read(ctx, code->text);
    HandlerForm form = spelt_form(code->text);
    if (form == FORM_FUNCTION)
        code->text = without_final_semicolons(code->text);
    if (form != FORM_STATEMENTS)
        return form;
    if (code->record->is_simple)
        *code = code_with_terms(ctx, *code, GOAL_HANDLER);
    const Term *value = lone_expression(code->record);
    form = value ? form_of_value(term_ungrouped(value)) : FORM_STATEMENTS;
    if (form != FORM_STATEMENTS)
        *code = code_part(*code, term_ungrouped(value));
    return form;
}
