// Checks of one piece of JavaScript.
#pragma once

#include "ast/node.h"
#include "base/diagnostics.h"
#include "ecma/parser.h"

// Where the piece stands.
typedef struct {
    Context *ctx;
    const Node *node;
    const Attr *attr; // NULL in a text
    // The reference checks neither else branches nor scoped slots, so a build may pass there today.
    bool is_checked_by_vue;
} Site;

Place site_place(const Site *site);

// Parses the piece. Abandons the compile if it is too deep.
bool fragment_parses(const Site *site, Str code, EcmaGoal goal, EcmaResult *result);

// Reports a piece that failed to parse. `as_vue_checks_it` is a function body, or NO_STR: if the
// reference rejects that too, the finding is an error whatever becomes of the generated code.
void fragment_report(const Site *site, DiagnosticCode code, Str piece, const EcmaResult *result,
                     Str as_vue_checks_it);

// Parses the piece, and reports it if that fails. Returns whether it is valid.
bool check_fragment(const Site *site, Str code, EcmaGoal goal, DiagnosticCode finding,
                    EcmaResult *result);

// Code that may have filters.
void check_filter_names(const Site *site, Str source);

void check_handler(const Site *site, Str value);

void check_for_clause(const Site *site);
