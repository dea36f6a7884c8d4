// One pass over a function body that copies it and edits it at its references.
#pragma once

#include "base/output.h"
#include "ecma/references.h"

typedef struct {
    Context *ctx;
    Str body;
    References references;
    uint32_t copied; // how much of the body has been appended or left out
    // Follows `_vm` and `_setup` if the template has variables with those names. Usually empty.
    Str suffix;
} Rewrite;

// Parses the body. If that fails, appends it unchanged and makes sure that a fatal finding says
// why.
bool rewrite_start(Rewrite *rewrite, Context *ctx, Str body);

// Reports code that cannot be rewritten, as a fatal finding.
void rewrite_reject(const Rewrite *rewrite, Str culprit, const char *problem);

static inline Str rewrite_spelling(const Rewrite *rewrite, const Reference *reference) {
    return str_slice(rewrite->body, reference->start, reference->end);
}

void rewrite_copy_until(Rewrite *rewrite, uint32_t end);

// Copies up to a name, and gives a shorthand property its key. What is appended next stands in for
// the name.
void rewrite_before_name(Rewrite *rewrite, const Reference *name);

// Copies the name. Whatever is appended after that repeats it with `put_str`.
void rewrite_copy_name(Rewrite *rewrite, const Reference *name);

// Appends `pattern`, with the suffix for each `@` and the name as it is spelt for each `%`.
void rewrite_put(const Rewrite *rewrite, const char *pattern, const Reference *name);

// Whether a USE_WITH_START is Vue's own: that of the body, or of an inline template in it.
bool rewrite_is_with_this(const Rewrite *rewrite, const Reference *start);

// The two NameLookups. Each appends the whole body; the first returns false if it rejected it.
bool put_names_on_instance(Rewrite *rewrite);
void put_names_on_instance_or_global(Rewrite *rewrite);
