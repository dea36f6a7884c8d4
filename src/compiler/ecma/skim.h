// A quick, tolerant look at JavaScript: enough to tell code from strings, regular expressions and
// comments. It accepts anything, since filters, v-for clauses and TypeScript are not JavaScript.
#pragma once

#include "base/context.h"

typedef enum {
    SKIM_END,
    SKIM_SPACE,
    SKIM_LINE_COMMENT,
    SKIM_BLOCK_COMMENT,
    SKIM_WORD,        // a name, a keyword or a number
    SKIM_LITERAL,     // a string, template or regular expression; an unclosed one runs to the end
    SKIM_PUNCTUATION, // a single unit
} SkimKind;

// Start with `(Skimmer){.code = code}`.
typedef struct {
    Str code;
    SkimKind kind;
    uint32_t start;
    uint32_t end;
    bool slash_divides;
    uint32_t template_depth;
} Skimmer;

// Moves to the next piece. Returns false at the end.
bool skim_next(Skimmer *skimmer);

static inline bool skim_is_trivia(const Skimmer *skimmer) { return skimmer->kind < SKIM_WORD; }

// The current punctuation, or 0.
static inline Char skim_punctuation(const Skimmer *skimmer) {
    return skimmer->kind == SKIM_PUNCTUATION ? skimmer->code.chars[skimmer->start] : 0;
}

// 1 at an opening bracket of any kind, -1 at a closing one, else 0.
int skim_nesting(const Skimmer *skimmer);

// Appends the user's code so that more can follow: a `//` comment at its end gets a line break.
void put_code(Context *ctx, Str code);

// `prefix`, the code as `put_code` writes it, and `suffix`.
Str code_wrap(Context *ctx, const char *prefix, Str code, const char *suffix);
