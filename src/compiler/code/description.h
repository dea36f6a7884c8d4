// How code is described to the printers: Vue's `with` text in the output buffer, and beside it a
// note for each free name. A note is a Term. Plain `compile` wants the text alone, and takes none.
// While the render tree is recorded, the variables of loops and slots get notes too, as local
// names.
//
// Text appended with `PUT` has no notes, so a name in it stays as it is in every printer.
#pragma once

#include "base/output.h"
#include "code/code.h"

// Appends code so that more can follow: a `//` comment at its end gets a line break. Code that is
// still unread is read as an expression.
void put_code(Context *ctx, Code code);

// The same for code that is written to, and so can have no guard; see guards.h.
void put_unguarded(Context *ctx, Code code);

// Appends what `code_cut` returned, as it is.
void put_built(Context *ctx, Code built);

// Appends a stretch of a finished function, whose names need not be looked up again.
void put_from_function(Context *ctx, Code function, uint32_t start, uint32_t end);

// Moves the code since `mark` out of the buffer, with its notes.
Code code_cut(Context *ctx, Mark mark);

// Appends `format`, in which `@name` is a free name and %0 to %9 stand for `parts`.
void put_format(Context *ctx, const char *format, const Code *parts);

// The same as a piece of its own.
Code code_format(Context *ctx, const char *format, const Code *parts);

// For a format with one part.
#define PUT_AROUND(ctx, format, code) put_format(ctx, format, (Code[]){code})
#define CODE_AROUND(ctx, format, code) code_format(ctx, format, (Code[]){code})

// Notes `length` units at `start` of the buffer as a name, unless a scope declares it.
void note_name(Context *ctx, Mark start, uint32_t length, NameUse use);

// Notes all that was appended since `start`, such as a TERM_WITH_START.
void note_since(Context *ctx, Mark start, TermKind kind);

// Notes that the name appended since `start` is written to.
void note_written(Context *ctx, Mark start);

// Notes that the name appended since `start` no longer stands in `{ name }`.
void note_not_shorthand(Context *ctx, Mark start);

static inline void put_call(Context *ctx, const char *text, uint32_t name_length, uint32_t length) {
    put_padded_ascii(ctx, text, length);
    if (is_noting(ctx))
        note_name(ctx, output_mark(ctx) - length, name_length, USE_CALL);
}

// Appends `name(` for one of Vue's helpers, and any literal that follows as a third argument.
#define PUT_CALL(ctx, name, ...)                                                                   \
    put_call(ctx, name "(" __VA_ARGS__ "\0\0\0\0\0\0\0", sizeof(name) - 1,                         \
             sizeof(name "(" __VA_ARGS__) - 1)

// The variables of the functions that the compiler writes. Between these two calls, the names that
// are declared are not free.
void scope_enter(Context *ctx);
void scope_leave(Context *ctx);
void scope_declare(Context *ctx, Str name);

// Appends a function's parameters, or some of them, and declares their names.
void put_parameters(Context *ctx, Code parameters);
