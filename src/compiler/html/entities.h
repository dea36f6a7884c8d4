// Character references: `&amp;`, `&copy`, `&#8212;`.
#pragma once

#include "base/context.h"

typedef struct {
    uint32_t length; // as written; 0 if there is no reference
    Char units[2];   // what it stands for; the second may be 0
} Reference;

// The reference at the start of `text`, which starts with `&`, as HTML reads it in text. The
// builds for pages link a version that asks the host.
Reference reference_read(Str text);

// The same, for names only.
Reference reference_read_named(Str text);

// The same as HTML reads it in an attribute, where `?a=1&copy=2` has none.
Reference reference_read_in_attribute(Str text);

// `text` with each reference that `read` finds replaced.
Str references_replace(Context *ctx, Str text, Reference (*read)(Str));
