// What statement.c and rare_statement.c share.
#pragma once

#include "ecma/grammar.h"

// Where a statement stands decides which declarations it may be.
typedef enum {
    PLACE_LIST,     // in a block or body: any
    PLACE_LABELLED, // there, after a label: a plain function, outside strict mode
    PLACE_BRANCH,   // after `if` or `else`: the same, but with no label
    PLACE_NESTED,   // none
} StatementPlace;

// statement.c

// `label` is the one right before the statement, if any.
void parse_statement(Parser *p, StatementPlace place, Label *label);
// The body of another statement.
void parse_substatement(Parser *p, StatementPlace place);
void parse_block(Parser *p, bool follows_parameters);
void parse_test(Parser *p);
// Returns whether they are the one variable of a for-in or for-of loop.
bool parse_variables(Parser *p, Mode mode);
bool at_variables(const Parser *p, StatementPlace place);
bool at_in_or_of(const Parser *p);
bool can_end_statement(const Parser *p);

// rare_statement.c

// A function, or any statement with a keyword that statement.c lacks.
void parse_rare_statement(Parser *p, StatementPlace place);
// From the colon on. It leaves the statement's term, and makes a key of the name before it.
void parse_labelled(Parser *p, StatementPlace place, Label *label);
