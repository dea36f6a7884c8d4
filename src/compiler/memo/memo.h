// `memo`: rewrites a render function so that it reuses the vnodes whose inputs have not changed.
// An element's call of `_c` becomes a part: a builder that makes its vnode, and a list of inputs.
//
//     _c('p',{attrs:{"id":a}},[_v(_s(b))])
//     _M.e(function(){return _c('p',{attrs:{"id":_M.v()}},[_v(_M.v())])},site,[a,_s(b)])
//
// Every render evaluates the inputs, in their old order. The helper `_M`, in src/runtime/memo, runs
// the builder only if they differ. The rewrite reads the finished function, so it treats the code
// of hooks like any other, and leaves as it is whatever it does not know.
#pragma once

#include "code/render_code.h"

// The glue spells these in lower case with hyphens; see MemoReasonCode.
#define MEMO_REMARKS(X)                                                                            \
    X(NONE)                                                                                        \
    X(EXPRESSION) /* an input */                                                                   \
    X(SLOT)       /* an input */                                                                   \
    X(ALIAS)      /* an input; all that follow are reasons not to reuse */                         \
    X(DIRECTIVE)                                                                                   \
    X(SELECT_MODEL)                                                                                \
    X(SLOT_OUTLET)                                                                                 \
    X(DYNAMIC_SLOTS)                                                                               \
    X(DYNAMIC_ARGUMENT)                                                                            \
    X(SYNC_OBJECT)                                                                                 \
    X(ALIAS_WRITE)                                                                                 \
    X(NEW_VALUE)                                                                                   \
    X(OPTED_OUT)                                                                                   \
    X(V_ONCE)                                                                                      \
    X(V_PRE)                                                                                       \
    X(INLINE_TEMPLATE)                                                                             \
    X(FOREIGN_OBJECT)                                                                              \
    X(TOO_DEEP)                                                                                    \
    X(HOOK)                                                                                        \
    X(INVALID_CODE)                                                                                \
    X(FUNCTIONAL)                                                                                  \
    X(OLD_VUE)

typedef enum {
#define X(name) REMARK_##name,
    MEMO_REMARKS(X)
#undef X
} RemarkKind;

// What `inspect` is told about a stretch of the plain code.
typedef struct {
    RemarkKind kind;
    uint32_t start;
    uint32_t end;
} Remark;

typedef struct {
    uint32_t uses_helper;
    // When tracing:
    Str plain; // `render` before the rewrite
    List remarks;
    RemarkKind refusal; // why all of it was left as it is
} MemoReport;

// Starts the function where nothing else gives instances their `_M`. The glue declares `_memo`.
#define MEMO_PROLOGUE "_memo(this._self);"

void memo_rewrite(Context *ctx, Code *render, MemoReport *report);
