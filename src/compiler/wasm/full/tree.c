// What the glue needs to write trees and options into a context, and to answer hooks.
#include "ast/node.h"
#include "base/arena.h"
#include "base/map.h"
#include "base/trace.h"
#include "wasm/export.h"

EXPORT(allocateZeroed) void *allocate_zeroed(Context *ctx, size_t size) {
    return arena_zeroed(ctx, size);
}

EXPORT(reindex) void reindex(Context *ctx, Map *map) { map_reindex(ctx, map); }

// The bits of the written fields come in halves, as a JavaScript number holds only 53.
EXPORT(refresh) void refresh(Context *ctx, Node *element, uint32_t low, uint32_t high) {
    node_refresh(ctx, element, (uint64_t)high << 32 | low);
}

EXPORT(spansOf) Spans *spans_of(Context *ctx, const Str *code) {
    Spans *spans = arena_alloc(ctx, sizeof(Spans));
    *spans = trace_spans_of(ctx, *code);
    return spans;
}

// The platform's own answers, for hooks that call the predicates in their options.

EXPORT(tagGroups) uint32_t tag_groups(Context *ctx, const Str *tag) {
    return tag_info_of(ctx, *tag).groups;
}

EXPORT(tagNamespace) Str *tag_namespace_of(Context *ctx, Str *tag) {
    *tag = tag_namespace(ctx, *tag, tag_info_of(ctx, *tag));
    return tag;
}

EXPORT(needsProp) bool needs_prop(Context *ctx, const Str *tag, const Str *type, const Str *name) {
    return tag_needs_prop(ctx, *tag, tag_info_of(ctx, *tag), *type, *name);
}
