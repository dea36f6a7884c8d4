// What a v-on value is, which decides how it is called.
#pragma once

#include "code/code.h"

typedef enum {
    // Vue tells these three by their spelling, and we must agree with it to the byte.
    FORM_PATH,     // `a.b`, `a['b']`
    FORM_FUNCTION, // `x => ...`, `function () {...}`; also any other spelling of a function
    FORM_CALL,     // `a.b(c)`, with no other `)`; its result is returned
    // Any other name or property, such as `a?.b`. It is called if it turns out to be a function.
    FORM_REFERENCE,
    FORM_STATEMENTS,
} HandlerForm;

// Reads trimmed text with the grammar that its form will need.
Code handler_read(Context *ctx, Str text);

// Narrows the code to the part that goes into the listener.
HandlerForm handler_form(Context *ctx, Code *code);

// The code without the semicolons, comments and spaces at its end.
Str without_final_semicolons(Str code);
