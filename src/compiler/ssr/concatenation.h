// Writes a string expression such as `"<p>"+_ssrEscape(a)+"</p>"`, merging neighbouring literals.
#pragma once

#include "base/output.h"

// Start with `(Concatenation){.ctx = ctx}`.
typedef struct {
    Context *ctx;
    bool has_operand;
    bool is_in_literal;
} Concatenation;

// Opens a literal if none is open. What the caller then appends must be escaped for it.
void concat_enter_literal(Concatenation *c);

// HTML as it stands.
void concat_html(Concatenation *c, Str html);

// Text for an attribute in double quotes. Only the quote is escaped, as character references that
// Vue did not decode must reach the browser.
void concat_attribute_text(Concatenation *c, Str text);

// Text between tags.
void concat_text(Concatenation *c, Str text);

// Starts an operand that is code; the caller appends it.
void concat_enter_code(Concatenation *c);

// Returns whether there was any operand.
bool concat_end(Concatenation *c);
