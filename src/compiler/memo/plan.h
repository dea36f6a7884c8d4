// What `memo` will do to a render function: steps for the printer, and remarks for `inspect`.
#pragma once

#include "ast/node.h"
#include "base/output.h"
#include "memo/protocol.h"

typedef enum {
    STEP_NODE,        // traces its text as the code of `node`
    STEP_CALL,        // passes its text to `method`
    STEP_PART,        // makes a builder of its text; `number` is its site
    STEP_INPUT,       // moves its text from a builder to its part's list
    STEP_SHORTHAND,   // the same for the name in `{ name }`, which is `word`
    STEP_WORD,        // only in that list: `word`, which no builder reads
    STEP_STATIC_TREE, // leaves the static tree `number` to the helper
} StepKind;

// A change to a stretch of the plain code. Text that no step covers is copied.
typedef struct Step {
    StepKind kind;
    Method method;
    uint32_t start;
    uint32_t end;
    uint32_t number;
    Str word;
    const Node *node;   // the innermost that it is in, when tracing
    struct Step *first; // of the steps inside it, in the order of the text
    struct Step *next;
    // Of a part. An inner element's inputs are in the list of the part around it.
    List inputs; // of Step
    uint32_t input_count;
} Step;

// The glue spells these in lower case with hyphens; see MemoReasonCode.
#define MEMO_REMARKS(X)                                                                            \
    X(NONE)                                                                                        \
    /* Inputs */                                                                                   \
    X(EXPRESSION)                                                                                  \
    X(PART_OF_EXPRESSION) /* such as the `a` of `[a, 1]` */                                        \
    X(SLOT)                                                                                        \
    X(ALIAS)                                                                                       \
    /* It is reused only while the user types */                                                   \
    X(COMPONENT)                                                                                   \
    /* Reasons not to reuse a node */                                                              \
    X(DIRECTIVE)                                                                                   \
    X(SHOW_WITH_DISPLAY)                                                                           \
    X(SELECT_MODEL)                                                                                \
    X(SLOT_OUTLET)                                                                                 \
    X(DYNAMIC_SLOTS)                                                                               \
    X(DYNAMIC_ARGUMENT)                                                                            \
    X(SYNC_OBJECT)                                                                                 \
    X(ALIAS_WRITE)                                                                                 \
    X(NEW_VALUE)                                                                                   \
    X(V_PRE)                                                                                       \
    X(HOOK)                                                                                        \
    /* Reasons to leave it as it is, with all that is inside it */                                 \
    X(OPTED_OUT)                                                                                   \
    X(V_ONCE)                                                                                      \
    X(HOISTED) /* v-once outside a loop: Vue keeps its vnode, so it stops no other node */         \
    X(INLINE_TEMPLATE)                                                                             \
    X(FOREIGN_OBJECT)                                                                              \
    X(TOO_DEEP)                                                                                    \
    /* Reasons to leave the whole template */                                                      \
    X(INVALID_CODE)                                                                                \
    X(FUNCTIONAL)                                                                                  \
    X(OLD_VUE)

typedef enum {
#define X(name) REMARK_##name,
    MEMO_REMARKS(X)
#undef X
} RemarkKind;

typedef struct {
    RemarkKind kind;
    const Node *node;
    Str code; // of an input, in the plain code
} Remark;

typedef struct {
    RemarkKind refusal; // why all of it is left as it is
    uint32_t part_count;
    Step *root;             // what the function returns
    uint32_t helper_suffix; // keeps the helper's name apart from the template's own names
    List remarks;           // of Remark, when tracing
} Plan;

static inline void put_helper_name(Context *ctx, uint32_t suffix) {
    PUT(ctx, "_M");
    if (suffix)
        put_number(ctx, suffix);
}

// The variable that holds METHOD_NEXT_INPUT, which is called more than all the others together.
static inline void put_reader_name(Context *ctx, uint32_t suffix) {
    put_helper_name(ctx, suffix);
    put_char(ctx, 'v');
}

// Plans from the context's render tree. Under a refusal, the only steps are those of nodes.
Plan plan_reuse(Context *ctx, Code function, RemarkKind refusal);
