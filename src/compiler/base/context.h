// Everything that one compile owns. There is no other mutable state, so compiles can nest.
#pragma once

#include "base/str.h"

// Memory is one run of addresses, handed out in rising order and dropped all at once.
typedef struct {
    char *top;
    char *end;
} Arena;

// A growable array of pointers.
typedef struct {
    void **items;
    uint32_t count;
    uint32_t capacity;
} List;

// Entries by name, in insertion order. An entry is any struct whose first member is its `Str` key.
typedef struct {
    List entries;
    struct MapIndex *index; // NULL while a linear search is quicker
} Map;

// The one buffer in which all strings are built.
typedef struct {
    Char *cursor;
    Char *limit;
    Char *start;
    uint32_t total_cut; // units moved out so far, for the output limit
} Output;

typedef struct {
    struct Span *items;
    uint32_t count;
    uint32_t capacity;
} Spans;

// Where built strings came from; see trace.h.
typedef struct {
    Spans pending;                    // of the text in the output buffer
    Spans settled;                    // of strings that were cut from it
    uint32_t last_copied;             // the index in `settled` of the last span that was copied
    const struct Lines *source_lines; // once a source map has needed them
} Trace;

// The variables of the functions that the code is in; see code/description.h.
typedef struct {
    Map variables;
    List open;             // of those variables, with NULL where each scope starts
    uint32_t fingerprints; // of their names, which spares most lookups
} Scopes;

// What printers need to know of the text in the output buffer.
typedef struct {
    bool is_on;
    struct Term *items;
    uint32_t count;
    uint32_t capacity;
    Scopes scopes;
} Notes;

// What codegen has written, for `memo`; see codegen/render_tree.h.
typedef struct {
    bool is_on;
    struct RenderOp *ops;
    uint32_t count;
    uint32_t capacity;
    uint32_t open; // the index of the innermost op that has not been closed
} RenderTree;

#define OPTION_FLAGS(X)                                                                            \
    X(COMMENTS)                 /* keep comments */                                                \
    X(CONDENSE)                 /* whitespace: 'condense' */                                       \
    X(DROP_BLANK_TEXT)          /* preserveWhitespace: false */                                    \
    X(DECODE_NEWLINES)          /* in attribute values */                                          \
    X(DECODE_NEWLINES_FOR_HREF) /* in <a href> */                                                  \
    X(NO_IMPLIED_END_TAGS)      /* expectHTML: false */                                            \
    X(NO_OPTIMIZE)              /* optimize: false */                                              \
    X(OWN_STATIC_KEYS)          /* `static_keys` replaces staticClass and staticStyle */           \
    X(RANGES)                   /* outputSourceRange */                                            \
    X(TRACE)                    /* record where output comes from */                               \
    X(SCRIPT_SETUP)             /* `bindings` describe a <script setup> */                         \
    X(SSR)                      /* generate string-building code */                                \
    X(MEMO)                     /* generate code that reuses vnodes */                             \
    X(STRIP_WITH)               /* generate code for strict mode */                                \
    X(FUNCTIONAL)               /* that code takes `_c` and `_vm` as parameters */                 \
    X(TYPESCRIPT)               /* code may have types, which are left out */                      \
    X(IN_PAGE)                  /* as Vue's full build, which knows HTML's tags */                 \
    X(FROM_DOM)                 /* a browser has parsed the text, and written it again */          \
    X(SHOW_TREE)                /* JavaScript will read the nodes */                               \
    X(IMPORT_ASSETS)            /* a module imports what its code would `require` */               \
    X(GUARDS)                   /* say which expression threw; see code/guards.h */                \
    X(SOURCE_MAP)               /* needs TRACE */

enum {
#define X(name) OPTION_INDEX_##name,
    OPTION_FLAGS(X)
#undef X
};

typedef enum {
#define X(name) OPTION_##name = 1 << OPTION_INDEX_##name,
    OPTION_FLAGS(X)
#undef X
} OptionFlag;

// What <script setup> declares, in the order in which a tag is looked up.
typedef enum {
    BINDING_NONE,
    BINDING_CONST,
    BINDING_REACTIVE_CONST,
    BINDING_LET,
    BINDING_REF,
    BINDING_MAYBE_REF,
    BINDING_OTHER_SETUP,
} BindingKind;

typedef struct {
    Str name;
    BindingKind kind;
} Binding;

typedef struct {
    uint32_t flags;       // of OptionFlag
    uint32_t hooks;       // of Hook: what the host wants to be called for
    uint32_t vue_version; // see vue_version.h
    uint64_t static_keys; // node fields that do not stop an element being static
    Str open_delimiter;
    Str close_delimiter;
    Str scope_id;
    Map bindings; // of Binding
} Options;

typedef struct Context {
    Arena arena;
    Output output;
    Str source; // the whole input; all offsets count from its start
    Options options;
    Trace trace;
    List diagnostics;
    Notes notes;
    RenderTree render_tree;
    struct Node *space;    // stands for every blank text, where nothing can tell them apart
    bool has_unsound_code; // see code/soundness.h
    bool is_tree_edited;   // by a hook
    const struct Record *broken_piece; // the last that did not parse
} Context;

static inline bool has_option(const Context *ctx, OptionFlag flag) {
    return (ctx->options.flags & flag & possible_options()) != 0;
}

// Whether codegen takes notes; see code/description.h.
static inline bool is_noting(const Context *ctx) { return ctx->notes.is_on; }

// Whether codegen records the render tree.
static inline bool is_recording(const Context *ctx) { return ctx->render_tree.is_on; }

// Server code ignores the option.
static inline bool wants_memo(const Context *ctx) {
    return has_option(ctx, OPTION_MEMO) && !has_option(ctx, OPTION_SSR);
}

// Builds a context with default options at `memory`. Its arena starts right after it.
Context *context_new(char *memory);
