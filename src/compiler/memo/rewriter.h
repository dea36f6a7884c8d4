// What the files of the rewrite share. The plain code is copied lazily: an `edit_` function that
// changes nothing does nothing, and the next `copy_until` takes its text along.
#pragma once

#include "code/description.h"
#include "memo/memo.h"

enum {
    MOST_ALIASES = 64, // one bit each
    MOST_DEPTH = 128,  // in terms; deeper code stays as it is, which bounds the stack and the work
};

typedef struct {
    Context *ctx;
    Code plain;
    MemoReport *report;
    uint32_t copied;
    uint32_t depth;
    List inputs;       // of the part whose builder is being written
    uint32_t barriers; // how many things were met that need work on every render
    bool is_in_component;

    // The variables of the loops and scoped slots around.
    const Term *aliases[MOST_ALIASES];
    uint32_t alias_count;
    uint64_t written_aliases;
    uint64_t captured_aliases; // by the functions in the builder
} Rewriter;

typedef void (*Editor)(Rewriter *r, const Term *term);

// rewriter.c

Str text_of(const Rewriter *r, const Term *term);
const Term **operands_of(const Rewriter *r, const Term *term);

// `c` for a call of Vue's `_c`, and so on; otherwise 0.
Char helper_called_by(const Rewriter *r, const Term *term);

void copy_until(Rewriter *r, uint32_t offset);

// Copies up to the term, and appends a format.
void put_ahead_of(Rewriter *r, const Term *term, const char *format);

// Edits the operands from `first` on.
void edit_operands(Rewriter *r, const Term *term, uint32_t first, Editor edit);

void remark(Rewriter *r, const Term *term, RemarkKind kind);

// The same for something that must run on every render, in a scoped slot too.
void note_barrier(Rewriter *r, const Term *term, RemarkKind kind);

// parts.c

// Has the builder read the term's value, which `write` then appends to the inputs.
void make_input(Rewriter *r, const Term *term, Editor write);

// Appends a part: `_M.` and `letter` name its kind, and `edit` makes the builder of the term.
void write_part(Rewriter *r, const Term *term, Char letter, Editor edit);

// aliases.c

// Edits what a generated function returns, with its parameters as aliases.
void edit_returned(Rewriter *r, const Term *function, Editor edit);

// The aliases that the term names, as bits.
uint64_t aliases_in(const Rewriter *r, const Term *term);

// Whether a function does the same as last render's if the aliases that it names are the same.
bool can_keep_function(Rewriter *r, const Term *function);

// data.c

// What an element's data allows.
typedef struct {
    RemarkKind obstacle; // if the data must be made as it is today
    bool has_dom_props;
    bool binds_object;
} DataTraits;

DataTraits read_data(const Rewriter *r, const Term *data);
void edit_data(Rewriter *r, const Term *data, const Term *tag);

// Makes the term an input, unless it is a constant.
void edit_value(Rewriter *r, const Term *term);

// Whether the tag is a string that names an element of HTML or SVG.
bool is_reserved_tag(const Rewriter *r, const Term *tag);

// nodes.c

// Edits code whose vnodes go to other code than the helper: a render's result, or a slot's.
void edit_lent_nodes(Rewriter *r, const Term *term);

// Edits the array that `_u` takes.
void edit_slots(Rewriter *r, const Term *term);
