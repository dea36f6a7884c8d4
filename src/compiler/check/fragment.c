#include "check/fragment.h"

#include "ast/attrs.h"
#include "ast/text_code.h"
#include "base/limits.h"
#include "base/text.h"
#include "base/trace.h"
#include "code/description.h"
#include "code/filters.h"
#include "code/handler_form.h"
#include "code/soundness.h"
#include "ecma/skim.h"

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

bool fragment_is_valid(const Site *site, const Record *record) {
    if (record->is_too_deep)
        abandon(site->ctx, DIAGNOSTIC_LIMIT_EXPRESSION_DEPTH, site_place(site));
    return !record->problem;
}

static const Record *read_part(const Site *site, Str text, Goal goal) {
    return ecma_read(site->ctx, text, goal, LIMIT_EXPRESSION_DEPTH);
}

static bool vue_rejects(const Site *site, Str body) {
    return site->is_checked_by_vue && body.chars &&
           !fragment_is_valid(site, read_part(site, body, GOAL_BODY));
}

void fragment_report(const Site *site, DiagnosticCode code, Str written, const Record *record,
                     Str as_vue_checks_it) {
    report(site->ctx, vue_rejects(site, as_vue_checks_it) ? SEVERITY_ERROR : SEVERITY_LIKELY, code,
           place_of_part(site, record->culprit), written,
           text_wrap(site->ctx, record->problem, NO_STR, ""));
}

// What the reference hands to `new Function` for an attribute or a text.
static Str vue_check_for(const Site *site) {
    Context *ctx = site->ctx;
    if (site->attr)
        return site->attr->value.length ? text_wrap(ctx, "return ", site->attr->value, "") : NO_STR;
    Mark mark = output_mark(ctx);
    PUT(ctx, "return ");
    put_text_code(ctx, site->node);
    return code_cut(ctx, mark).text;
}

bool check_fragment(const Site *site, Str written, const Record *record, DiagnosticCode finding) {
    if (fragment_is_valid(site, record))
        return true;
    fragment_report(site, finding, written, record, vue_check_for(site));
    return false;
}

static bool holds_space(Str name) {
    for (uint32_t i = 0; i < name.length; i++)
        if (char_is_space(name.chars[i]))
            return true;
    return false;
}

static void check_filter_names(const Site *site, Code code) {
    List filters = {0};
    filters_split(site->ctx, code, &filters);
    for (uint32_t i = 0; i < filters.count; i++) {
        Str name = ((const Filter *)filters.items[i])->name;
        // The first kind breaks Vue's code. The second it reports in an attribute that is invalid
        // as JavaScript.
        bool is_unquotable =
            str_contains(name, '"') || str_contains(name, '\n') || str_contains(name, '\r');
        if (!is_unquotable && name.length && !holds_space(name) && !str_contains(name, '\''))
            continue;
        bool is_error = is_unquotable || (site->attr && vue_rejects(site, vue_check_for(site)));
        report(site->ctx, is_error ? SEVERITY_ERROR : SEVERITY_TIP, DIAGNOSTIC_INVALID_FILTER,
               place_of_part(site, name), name, NO_STR);
    }
}

const Record *check_filtered(const Site *site, Code code) {
    Str name = code.record->possible_filter;
    if (name.length)
        report(site->ctx, SEVERITY_TIP, DIAGNOSTIC_TYPE_OR_FILTER, place_of_part(site, name), name,
               NO_STR);
    if (code_is_self_contained(code))
        return NULL;
    Context *ctx = site->ctx;
    fragment_is_valid(site, code.record);
    check_filter_names(site, code);
    Code calls = filters_apply(ctx, code);
    const Record *value = code_with_terms(ctx, calls, code.record->goal).record;
    if (fragment_is_valid(site, value))
        return value;
    fragment_report(site, DIAGNOSTIC_INVALID_EXPRESSION, code.text,
                    code.record->problem ? code.record : value, vue_check_for(site));
    return NULL;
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

void check_handler(const Site *site, Code handler) {
    HandlerForm form = handler_form(site->ctx, &handler);
    Str text = form == FORM_CALL ? without_final_semicolons(handler.text) : handler.text;
    if (form == FORM_CALL || form == FORM_STATEMENTS)
        check_operator_calls(*site, text);
    check_fragment(site, text, handler.record, DIAGNOSTIC_INVALID_HANDLER);
}

// Reports each name that is wrong by itself, as Vue would. Returns whether any is.
static bool report_for_names(const Site *site, const Str names[3]) {
    bool found = false;
    for (int i = 0; i < 3; i++) {
        const Record *record = names[i].length ? read_part(site, names[i], GOAL_PARAMETERS) : NULL;
        if (!record || fragment_is_valid(site, record))
            continue;
        Str declaration = text_wrap(site->ctx, "var ", names[i], "=_");
        fragment_report(site, DIAGNOSTIC_INVALID_FOR_ALIAS, names[i], record, declaration);
        found = true;
    }
    return found;
}

static void check_for_names(const Site *site) {
    Context *ctx = site->ctx;
    const Node *element = site->node;
    Str names[3] = {element->alias.text, element->iterator1.text, element->iterator2.text};
    // An empty name before another is kept here: the code drops it, and the later one shifts.
    Mark mark = output_mark(ctx);
    for (int i = 0; i < 3; i++) {
        if (i && (names[i].length || names[2].length))
            put_char(ctx, ',');
        put_code(ctx, code_constant(names[i]));
    }
    Str parameters = output_cut(ctx, mark);
    const Record *record = read_part(site, parameters, GOAL_PARAMETERS);
    if (fragment_is_valid(site, record) || report_for_names(site, names))
        return;
    bool has_gap = !names[0].length || (names[1].chars && !names[1].length);
    bool has_rest = str_find(parameters, 0, STR("...")) < parameters.length;
    fragment_report(site, DIAGNOSTIC_INVALID_FOR_ALIAS, parameters, record,
                    has_gap || has_rest ? STR("var =_") : NO_STR);
}

// Vue blames the parts of a broken clause one by one.
void check_for_clause(const Site *site) {
    Str source = site->node->for_source.text;
    if (!source.chars || (code_is_self_contained(site->node->for_source) &&
                          code_is_self_contained(site->node->alias)))
        return;
    const Record *record = read_part(site, source, GOAL_EXPRESSION);
    if (source.length && !fragment_is_valid(site, record))
        fragment_report(site, DIAGNOSTIC_INVALID_EXPRESSION, source, record,
                        text_wrap(site->ctx, "return ", source, ""));
    check_for_names(site);
}
