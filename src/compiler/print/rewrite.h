// One pass over a function body that copies it and edits it at its names.
#pragma once

#include "base/output.h"
#include "code/code.h"

typedef struct {
    Context *ctx;
    Str body;
    const Record *record;
    const Term *end; // of its terms
    uint32_t copied; // how much of the body has been appended or left out
    // Follows `_vm` and `_setup` if the template has variables with those names. Usually empty.
    Str suffix;
} Rewrite;

// If the function does not parse, appends it unchanged and makes sure that a fatal finding says
// why.
bool rewrite_start(Rewrite *rewrite, Context *ctx, Code function);

// Reports code that cannot be rewritten, as a fatal finding.
void reject_code(Context *ctx, Str culprit, const char *problem);

// Makes sure that a fatal finding says why a function does not parse.
void report_broken_code(Context *ctx, const Record *record);

static inline Str rewrite_spelling(const Rewrite *rewrite, const Term *term) {
    return str_slice(rewrite->body, term->start, term->end);
}

// The same with any escapes decoded.
static inline Str rewrite_name(const Rewrite *rewrite, const Term *term) {
    return term_name(rewrite->ctx, rewrite->body, term);
}

void rewrite_copy_until(Rewrite *rewrite, uint32_t end);

// Copies up to a name, and gives a shorthand property its key. What is appended next stands in for
// the name.
void rewrite_before_name(Rewrite *rewrite, const Term *name);

// Copies the name. Whatever is appended after that repeats it with `put_str`.
void rewrite_copy_name(Rewrite *rewrite, const Term *name);

// Appends `pattern`, with the suffix for each `@` and the name as it is spelt for each `%`.
void rewrite_put(const Rewrite *rewrite, const char *pattern, const Term *name);

// Whether a TERM_WITH_START is Vue's own: that of the body, or of an inline template in it.
bool rewrite_is_with_this(const Rewrite *rewrite, const Term *start);
