#include "base/trace.h"

#include "base/arena.h"

bool is_tracing(const Context *ctx) { return has_option(ctx, OPTION_TRACE); }

static void push_span(Context *ctx, Spans *spans, Span span) {
    if (spans->count == spans->capacity) {
        spans->capacity = 2 * spans->capacity + ctx->source.length / 16 + 16;
        spans->items = arena_enlarge(ctx, spans->items, spans->count * sizeof(Span),
                                     spans->capacity * sizeof(Span));
    }
    spans->items[spans->count++] = span;
}

static uintptr_t settled_end(const Span *span) { return span->at + span->length * sizeof(Char); }

// The index of the first settled span that ends after `address`. The arena hands out rising
// addresses, so these spans are sorted.
static uint32_t first_span_after(const Trace *trace, uintptr_t address) {
    enum { NEARBY = 8 };
    const Spans *spans = &trace->settled;
    uint32_t low = 0;
    uint32_t high = spans->count;
    // A printer copies a function piece by piece, in order.
    uint32_t near = trace->last_copied;
    if (near < high && spans->items[near].at <= address) {
        low = near;
        while (low < high && low < near + NEARBY && spans->items[low].at < address)
            low++;
        high = low < near + NEARBY ? low : high;
    }
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (spans->items[middle].at < address)
            low = middle + 1;
        else
            high = middle;
    }
    while (low && settled_end(&spans->items[low - 1]) > address)
        low--;
    return low;
}

Spans trace_spans_of(const Context *ctx, Str text) {
    const Spans *settled = &ctx->trace.settled;
    if (!text.length || !settled->count)
        return (Spans){0};
    uint32_t first = first_span_after(&ctx->trace, (uintptr_t)text.chars);
    uint32_t end = first;
    while (end < settled->count && settled->items[end].at < (uintptr_t)(text.chars + text.length))
        end++;
    return (Spans){settled->items + first, end - first, 0};
}

// The part of a settled span that lies in `text`, with `at` counted from the start of `text`.
static Span clipped(Span span, Str text) {
    uintptr_t start = (uintptr_t)text.chars;
    if (span.at < start) {
        uint32_t skipped = (uint32_t)((start - span.at) / sizeof(Char));
        span.source += skipped;
        span.length -= skipped;
        span.at = start;
    }
    span.at = span_offset(&span, text);
    if (span.length > text.length - span.at)
        span.length = text.length - (uint32_t)span.at;
    return span;
}

static uint32_t source_offset(const Context *ctx, Str text) {
    return (uint32_t)(text.chars - ctx->source.chars);
}

// `kinds` has a bit for each SpanKind to copy.
static void copy_spans(Context *ctx, Str text, uint32_t kinds) {
    Mark mark = output_mark(ctx);
    if (!text.length)
        return;
    if (str_is_within(text, ctx->source)) {
        Span span = {mark, text.length, source_offset(ctx, text), SPAN_COPY};
        push_span(ctx, &ctx->trace.pending, span);
        return;
    }
    const Spans *settled = &ctx->trace.settled;
    uintptr_t end = (uintptr_t)(text.chars + text.length);
    uint32_t first = first_span_after(&ctx->trace, (uintptr_t)text.chars);
    for (uint32_t i = first; i < settled->count && settled->items[i].at < end; i++) {
        ctx->trace.last_copied = i;
        Span span = clipped(settled->items[i], text);
        span.at += mark;
        if (kinds >> span.kind & 1)
            push_span(ctx, &ctx->trace.pending, span);
    }
}

void trace_copy(Context *ctx, Str text) { copy_spans(ctx, text, ~0U); }

void trace_stand_in(Context *ctx, Str original) {
    copy_spans(ctx, str_slice(original, 0, 1), ~(1U << SPAN_NODE_END));
}

void trace_copy_after_stand_in(Context *ctx, Str text) {
    copy_spans(ctx, text, ~(1U << SPAN_NODE_START));
}

void trace_node_start(Context *ctx, uint32_t source) {
    push_span(ctx, &ctx->trace.pending, (Span){output_mark(ctx), 1, source, SPAN_NODE_START});
}

void trace_node_end(Context *ctx) {
    Spans *pending = &ctx->trace.pending;
    Mark mark = output_mark(ctx);
    // A node that produced no code leaves no spans.
    if (pending->count && pending->items[pending->count - 1].at == mark)
        pending->count--;
    else
        push_span(ctx, pending, (Span){mark - 1, 1, 0, SPAN_NODE_END});
}

void trace_cut(Context *ctx, Mark mark, const Char *chars) {
    Spans *pending = &ctx->trace.pending;
    uint32_t first = pending->count;
    while (first && pending->items[first - 1].at >= mark)
        first--;
    // A node that starts right at the mark and has not ended is being generated around the cut.
    uint32_t open = 0;
    for (uint32_t i = first; i < pending->count; i++)
        open +=
            (pending->items[i].kind == SPAN_NODE_START) - (pending->items[i].kind == SPAN_NODE_END);
    first += open;
    for (uint32_t i = first; i < pending->count; i++) {
        Span span = pending->items[i];
        span.at = (uintptr_t)(chars + (span.at - mark));
        push_span(ctx, &ctx->trace.settled, span);
    }
    pending->count = first;
}

Range trace_origin(const Context *ctx, Str text, Range fallback) {
    if (str_is_within(text, ctx->source))
        return range_of(source_offset(ctx, text), source_offset(ctx, text) + text.length);
    Range origin = NO_RANGE;
    Spans spans = trace_spans_of(ctx, text);
    for (uint32_t i = 0; i < spans.count; i++) {
        Span span = clipped(spans.items[i], text);
        if (span.kind != SPAN_COPY)
            continue;
        Range part = range_of(span.source, span.source + span.length);
        if (origin.start == NO_OFFSET || part.start < origin.start)
            origin.start = part.start;
        if (part.end > origin.end)
            origin.end = part.end;
    }
    return origin.start == NO_OFFSET ? fallback : origin;
}
