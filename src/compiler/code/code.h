// A piece of JavaScript, with the record of its one reading.
#pragma once

#include "ecma/record.h"

// `text` is a slice of the record's text, or any text that one of the records below describes.
// `record` is NULL until the text is read, which is how a hook's code arrives.
typedef struct {
    Str text;
    const Record *record;
} Code;

// Records without terms.
extern const Record CONSTANT_RECORD; // the text has no names
extern const Record SIMPLE_RECORD;   // it is what `ecma_is_simple` accepts
extern const Record BUILT_RECORD;    // it was built while nobody wanted notes

#define NO_CODE ((Code){NO_STR, NULL})
#define CODE(literal) code_constant(STR(literal))

static inline Code code_constant(Str text) { return (Code){text, &CONSTANT_RECORD}; }
static inline Code code_unread(Str text) { return (Code){text, NULL}; }
static inline Code code_slice(Code whole, Str part) { return (Code){part, whole.record}; }
static inline bool code_is_set(Code code) { return code.text.length != 0; }

// The text of one of the record's terms.
static inline Code code_part(Code whole, const Term *term) {
    return code_slice(whole, str_slice(whole.record->text, term->start, term->end));
}

// Reads the text. Under OPTION_TYPESCRIPT, the result has no types.
Code code_read(Context *ctx, Str text, Goal goal);

// The same code with the parser's terms for exactly its text. Reads it if it has none yet.
Code code_with_terms(Context *ctx, Code code, Goal goal);

// The innermost term that is all of the text but its outer spaces and comments, or NULL. The text
// must be a slice of its record's.
const Term *code_as_term(Code code);

// The first term that ends after `offset`, or the end of the terms.
const Term *record_first_after(const Record *record, uint32_t offset);

const Term *term_first_operand(const Term *term);

static inline bool term_is_property(const Term *term) {
    return term->kind == TERM_MEMBER || term->kind == TERM_INDEX;
}
