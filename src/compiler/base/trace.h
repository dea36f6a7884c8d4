// Remembers where built strings came from. An expression may be decoded, split, wrapped and moved
// before it reaches the code; each step copies the spans of what it copies, so any string made with
// `put_traced` can be followed back to the source. Source maps and exact error places rest on this.
#pragma once

#include "base/output.h"
#include "base/range.h"

typedef enum {
    SPAN_COPY,       // unit for unit, the source from `source` on
    SPAN_NODE_START, // the first unit of the code for a node, which starts at `source`
    SPAN_NODE_END,   // the last unit of the code for a node
} SpanKind;

typedef struct Span {
    uintptr_t at; // a mark while pending, an address once settled; see `span_offset`
    uint32_t length;
    uint32_t source;
    SpanKind kind;
} Span;

// Whether OPTION_TRACE is on, in a build that can trace. The functions that record need it.
bool is_tracing(const Context *ctx);

// Records that `text` is about to be appended.
void trace_copy(Context *ctx, Str text);

// Records that the next unit to be appended stands for the first unit of `original`.
void trace_stand_in(Context *ctx, Str original);

// Records that `text` is about to be appended after its stand-in, which took any node's start.
void trace_copy_after_stand_in(Context *ctx, Str text);

// Records that the code for the node at `source` starts with the next unit, or ended with the last.
void trace_node_start(Context *ctx, uint32_t source);
void trace_node_end(Context *ctx);

// Records that the text since `mark` has moved to `chars`.
void trace_cut(Context *ctx, Mark mark, const Char *chars);

// The spans of a string that `output_cut` returned, in rising order. Valid until the next cut.
Spans trace_spans_of(const Context *ctx, Str text);

// Where in `text` one of its spans starts.
static inline uint32_t span_offset(const Span *span, Str text) {
    return (uint32_t)((span->at - (uintptr_t)text.chars) / sizeof(Char));
}

// The source range that `text` came from, or `fallback` if that is not known.
Range trace_origin(const Context *ctx, Str text, Range fallback);
