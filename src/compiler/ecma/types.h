// What the type_ files share.
#pragma once

#include "ecma/typescript.h"
#include "generated/type_names.h"

typedef enum { EDIT_KEEP, EDIT_ERASE, EDIT_SPACE, EDIT_SEMICOLON } Edit;

// What is known of one unit of the text.
typedef struct {
    uint32_t edit : 2;   // of Edit
    uint32_t closes : 1; // a `)` goes after it
    uint32_t opens : 29; // so many `(` go before it
    // Whether `<` starts types, or `:` a return type, shows only by trying. So that nothing is
    // tried twice, a `<` remembers where its list ends, and a `=>` where its body does.
    uint32_t known_end;
} Unit;

typedef struct Erasure {
    bool is_used;
    bool ends_at_filter; // the type being read follows `as` or `satisfies`
    Unit units[];
} Erasure;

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
