// The plan's remarks in the template's own terms, for `inspect`.
#pragma once

#include "memo/plan.h"

typedef struct {
    RemarkKind kind;
    uint32_t node; // where it starts in the template
    Range source;  // of an input
} MemoExplanation;

// Returns a list of MemoExplanation, in the order of the code. An input may be listed twice.
List memo_explain(Context *ctx, const Plan *plan);
