// Checks of one piece of JavaScript.
#pragma once

#include "ast/node.h"
#include "base/diagnostics.h"

// Where the piece stands.
typedef struct {
    Context *ctx;
    const Node *node;
    Attr *attr; // NULL in a text
    // The reference checks neither else branches nor scoped slots, so a build may pass there today.
    bool is_checked_by_vue;
} Site;

Place site_place(const Site *site);

// Whether the record has no problem. Abandons the compile if its text is too deep.
bool fragment_is_valid(const Site *site, const Record *record);

// Reports the problem of `record`, and quotes `written`. `as_vue_checks_it` is a function body, or
// NO_STR: if the reference rejects that too, the finding is an error whatever becomes of the code.
void fragment_report(const Site *site, DiagnosticCode code, Str written, const Record *record,
                     Str as_vue_checks_it);

// Reports the record's problem, if any. Returns whether it is valid.
bool check_fragment(const Site *site, Str written, const Record *record, DiagnosticCode finding);

// For code that may have filters. If it is not self-contained, yet valid once they are applied,
// returns the record of that; otherwise NULL.
const Record *check_filtered(const Site *site, Code code);

void check_handler(const Site *site, Code handler);

void check_for_clause(const Site *site);
