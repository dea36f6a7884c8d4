// A quick, tolerant look at JavaScript: enough to tell code from strings, regular expressions and
// comments. It accepts anything, so it serves for text that the parser has rejected.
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

// The index of the first unit at or after `at` that is in no space or comment.
uint32_t skim_past_trivia(Str code, uint32_t at);
