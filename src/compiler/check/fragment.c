#include "check/fragment.h"

#include "ast/attrs.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/trace.h"
#include "ecma/everyday.h"
#include "ecma/skim.h"
#include "parse/filters.h"
#include "parse/handler_form.h"

Place site_place(const Site *site) {
    if (site->attr)
        return attrs_place_of(site->node, site->attr);
    // Vue gives the text of a <textarea> no range.
    Place place = site->node->place;
    return place.reported.start == NO_OFFSET ? place_at(place.exact) : place;
}

static Place place_of_part(const Site *site, Str part) {
    Place place = site_place(site);
    if (part.length)
        place.exact = trace_origin(site->ctx, part, place.exact);
    return place;
}

bool fragment_parses(const Site *site, Str code, EcmaGoal goal, EcmaResult *result) {
    ecma_parse(site->ctx, code, goal, LIMIT_EXPRESSION_DEPTH, result);
    if (result->is_too_deep)
        abandon(site->ctx, DIAGNOSTIC_LIMIT_EXPRESSION_DEPTH, site_place(site));
    site->ctx->code_in_doubt |= result->is_fragile;
    return !result->problem;
}

void fragment_report(const Site *site, DiagnosticCode code, Str piece, const EcmaResult *result,
                     Str as_vue_checks_it) {
    Context *ctx = site->ctx;
    EcmaResult ignored;
    bool is_certain = site->is_checked_by_vue && as_vue_checks_it.chars &&
                      !fragment_parses(site, as_vue_checks_it, ECMA_BODY, &ignored);
    report(ctx, is_certain ? SEVERITY_ERROR : SEVERITY_LIKELY, code,
           place_of_part(site, result->culprit), piece,
           text_wrap(ctx, result->problem, NO_STR, ""));
}

// What the reference hands to `new Function` for an attribute or a text.
static Str vue_check_for(const Site *site) {
    if (site->attr && !site->attr->value.length)
        return NO_STR;
    return text_wrap(site->ctx, "return ", site->attr ? site->attr->value : site->node->expression,
                     "");
}

bool check_fragment(const Site *site, Str code, EcmaGoal goal, DiagnosticCode finding,
                    EcmaResult *result) {
    if (fragment_parses(site, code, goal, result))
        return true;
    fragment_report(site, finding, code, result, vue_check_for(site));
    return false;
}

static bool holds_space(Str name) {
    for (uint32_t i = 0; i < name.length; i++)
        if (char_is_space(name.chars[i]))
            return true;
    return false;
}

void check_filter_names(const Site *site, Str source) {
    List filters = {0};
    filters_split(site->ctx, source, &filters);
    for (uint32_t i = 0; i < filters.count; i++) {
        Str name = ((const Filter *)filters.items[i])->name;
        // The first kind breaks Vue's code. The second it reports in an attribute that is invalid
        // as JavaScript.
        bool is_unquotable =
            str_contains(name, '"') || str_contains(name, '\n') || str_contains(name, '\r');
        if (!is_unquotable && name.length && !holds_space(name) && !str_contains(name, '\''))
            continue;
        EcmaResult ignored;
        bool is_error =
            is_unquotable || (site->attr && site->is_checked_by_vue &&
                              !fragment_parses(site, vue_check_for(site), ECMA_BODY, &ignored));
        report(site->ctx, is_error ? SEVERITY_ERROR : SEVERITY_TIP, DIAGNOSTIC_INVALID_FILTER,
               place_of_part(site, name), name, NO_STR);
    }
}

// `delete(item)` looks like a call, but `delete(a.b)` and `void(0)` mean what they say.
static void check_operator_call(const Site *site, Str call) {
    uint32_t open = str_find_char(call, 0, '(');
    Str name = str_trim(str_slice(call, 0, open));
    bool is_delete = STR_IS(name, "delete");
    if ((!is_delete && !STR_IS(name, "typeof") && !STR_IS(name, "void")) || str_last(call) != ')')
        return;
    Str operand = str_slice(call, open + 1, call.length - 1);
    if (str_contains(operand, ')') || str_contains(operand, '=') || STR_IS(operand, "0"))
        return;
    if (is_delete && (str_contains(operand, '.') || str_contains(operand, '[')))
        return;
    report(site->ctx, site->is_checked_by_vue ? SEVERITY_ERROR : SEVERITY_TIP,
           DIAGNOSTIC_OPERATOR_AS_METHOD, place_of_part(site, name), name, call);
}

static void check_operator_calls(Site site, Str code) {
    uint32_t start = 0;
    int depth = 0;
    if (str_contains(code, ';')) {
        for (Skimmer s = {.code = code}; skim_next(&s); depth += skim_nesting(&s)) {
            if (depth != 0 || skim_punctuation(&s) != ';')
                continue;
            Str statement = str_trim(str_slice(code, start, s.start));
            check_operator_call(&site, statement);
            // Vue looks no further than a call of `$delete`.
            site.is_checked_by_vue &= str_find(statement, 0, STR("$delete(")) == statement.length;
            start = s.end;
        }
    }
    check_operator_call(&site, str_trim(str_from(code, start)));
}

void check_handler(const Site *site, Str value) {
    Str code = str_trim(value);
    // As a statement, a brace opens a block.
    if (str_at(code, 0) != '{' && ecma_is_everyday(code))
        return;
    HandlerForm form = handler_form(site->ctx, &code);
    if (form == FORM_CALL)
        code = without_final_semicolons(code);
    if (form == FORM_CALL || form == FORM_STATEMENTS)
        check_operator_calls(*site, code);
    EcmaResult result;
    EcmaGoal goal = form == FORM_STATEMENTS ? ECMA_BODY : ECMA_EXPRESSION;
    if (check_fragment(site, code, goal, DIAGNOSTIC_INVALID_HANDLER, &result) &&
        goal == ECMA_EXPRESSION && result.shape == ECMA_SEQUENCE)
        site->ctx->code_in_doubt = true;
}

static bool is_simple_name(Str name) {
    return ecma_is_plain_path(name) && !str_contains(name, '.');
}

// Reports each name that is wrong by itself, as Vue would. Returns whether any is.
static bool report_for_names(const Site *site, const Str names[3]) {
    bool found = false;
    for (int i = 0; i < 3; i++) {
        EcmaResult result;
        if (!names[i].length || fragment_parses(site, names[i], ECMA_PARAMETERS, &result))
            continue;
        Str declaration = text_wrap(site->ctx, "var ", names[i], "=_");
        fragment_report(site, DIAGNOSTIC_INVALID_FOR_ALIAS, names[i], &result, declaration);
        found = true;
    }
    return found;
}

static void check_for_names(const Site *site) {
    Context *ctx = site->ctx;
    const Node *element = site->node;
    Str names[3] = {element->alias, element->iterator1, element->iterator2};
    if (takes_short_cuts() && is_simple_name(names[0]) &&
        (!names[1].chars || is_simple_name(names[1])) && !names[2].chars)
        return;
    // An empty name before another is kept here: the code drops it, and the later one shifts.
    Mark mark = output_mark(ctx);
    for (int i = 0; i < 3; i++) {
        if (i && (names[i].length || names[2].length))
            put_char(ctx, ',');
        put_code(ctx, names[i]);
    }
    Str parameters = output_cut(ctx, mark);
    EcmaResult result;
    if (fragment_parses(site, parameters, ECMA_PARAMETERS, &result) ||
        report_for_names(site, names))
        return;
    bool has_gap = !names[0].length || (names[1].chars && !names[1].length);
    bool has_rest = str_find(parameters, 0, STR("...")) < parameters.length;
    fragment_report(site, DIAGNOSTIC_INVALID_FOR_ALIAS, parameters, &result,
                    has_gap || has_rest ? STR("var =_") : NO_STR);
}

void check_for_clause(const Site *site) {
    Str source = site->node->for_source;
    EcmaResult result;
    if (!source.chars)
        return;
    if (source.length && !ecma_is_everyday(source) &&
        !fragment_parses(site, source, ECMA_EXPRESSION, &result))
        fragment_report(site, DIAGNOSTIC_INVALID_EXPRESSION, source, &result,
                        text_wrap(site->ctx, "return ", source, ""));
    check_for_names(site);
}
