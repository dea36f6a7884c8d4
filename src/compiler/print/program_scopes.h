// Where each term of a record stands, and the slot of each variable, for the program's printer.
#pragma once

#include "ecma/record.h"
#include "print/program_ops.h"

typedef struct {
    Str name;
    Op op;
    uint32_t slot;
} Variable;

typedef struct Position {
    const Term *term;
    struct Position *parent;
    struct Position *first_operand;
    struct Position *scope; // the nearest around it, with a frame or without
    // Of a scope
    Map variables;
    uint32_t frame_size;
    // Of a name that gives its variable the first value
    bool initializes;
    // The printer's own: operands that it takes over from the first of them
    uint32_t inherited;
} Position;

// A position for each term, and after them one for the function whose body the record is.
Position *positions_of(Context *ctx, const Record *record);

// Whether it is the `with(this)` around a whole render function, which needs no frame.
bool is_instance_scope(const Position *at);

static inline bool is_loop(const Position *at) {
    return at->term->kind >= TERM_FOR && at->term->kind <= TERM_DO;
}

// Whether it is what a for-in or for-of loop writes to.
static inline bool is_loop_target(const Position *at) {
    const Position *loop = at->parent;
    return loop->first_operand == at && is_loop(loop) && loop->term->kind != TERM_FOR;
}
