// What the type_ files share.
#pragma once

#include "ecma/typescript.h"
#include "generated/type_names.h"

static inline Unit *unit_of(const Parser *p, uint32_t at) { return p->erasure->units + at; }

// type_erasure.c

void erase_range(Parser *p, uint32_t start, uint32_t end);
// From `start` to the end of the previous token.
void erase_since(Parser *p, uint32_t start);
// From `start` to the current token.
void erase_until_current(Parser *p, uint32_t start);
// Puts parentheses around the last term.
void parenthesize_last(Parser *p);
// Whether the current token could go on with an expression on the line before.
bool at_continuation(const Parser *p);

// type_or_comparison.c

// Whether the valid type arguments from the `<` at `start` to `end` were meant as operators.
bool looks_like_comparisons(const Parser *p, uint32_t start, uint32_t end);

// type_grammar.c. These move past types, and leave no terms.

TypeWord type_word(const Parser *p, const Token *token);
bool type_word_is(TypeWord word, uint32_t groups);

static inline bool at_type_word(const Parser *p, TypeWord word) {
    return type_word(p, current(p)) == word;
}

// Returns whether its text could be a parameter too.
bool skip_type(Parser *p);
// `<T, U extends V = W>`: arguments or parameters.
void skip_type_list(Parser *p);
void skip_object_type(Parser *p);
// A name with any dots, and any arguments.
void skip_type_reference(Parser *p);
