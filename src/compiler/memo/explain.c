#include "memo/explain.h"

#include "base/list.h"
#include "base/trace.h"
#include "html/entities.h"

static void add(Context *ctx, List *all, const Remark *remark, Range source) {
    MemoExplanation *made = arena_alloc(ctx, sizeof(MemoExplanation));
    RemarkKind kind = remark->kind == REMARK_PART_OF_EXPRESSION ? REMARK_EXPRESSION : remark->kind;
    *made = (MemoExplanation){kind, (uint32_t)remark->node->place.exact.start, source};
    list_push(ctx, all, made);
}

// Where the code was written. A decoded character leads to the `&` of its reference alone.
static Range origin_of(const Context *ctx, Str code) {
    Range origin = trace_origin(ctx, code, NO_RANGE);
    if (origin.start != NO_OFFSET && ctx->source.chars[origin.end - 1] == '&') {
        uint32_t length = reference_read(str_from(ctx->source, origin.end - 1)).length;
        origin.end += length ? (int32_t)length - 1 : 0;
    }
    return origin;
}

static void add_origin(Context *ctx, List *all, const Remark *remark, Str code) {
    Range origin = origin_of(ctx, code);
    if (origin.start != NO_OFFSET)
        add(ctx, all, remark, origin);
}

// Attributes are in the order of the source, and those that the compiler made up come last.
static const Attr *attribute_at(const Node *element, uint32_t offset) {
    const List *attrs = &element->attrs_map.entries;
    for (uint32_t low = 0, high = attrs->count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        const Attr *attr = attrs->items[middle];
        if (offset < (uint32_t)attr->place.exact.start)
            high = middle;
        else if (offset >= (uint32_t)attr->place.exact.end)
            low = middle + 1;
        else
            return attr;
    }
    return NULL;
}

// Filters are turned inside out, types are dropped, and v-model joins several attributes. So the
// code only says which attributes it is made of, and the input is the value of each.
static void add_attribute_values(Context *ctx, List *all, const Remark *remark) {
    Spans spans = trace_spans_of(ctx, remark->code);
    const Attr *last = NULL;
    Range value = NO_RANGE;
    for (uint32_t i = 0; i < spans.count; i++) {
        const Span *span = &spans.items[i];
        const Attr *attr = attribute_at(remark->node, span->source);
        // The `:type` of an <input> with v-model is one that the compiler made again.
        if (!attr) {
            add_origin(ctx, all, remark, remark->code);
            return;
        }
        if (attr != last)
            value = origin_of(ctx, str_trim(attr->value));
        last = attr;
        if (attr->kind == DIRECTIVE_NONE)
            continue;
        // Otherwise it is a dynamic argument.
        bool is_in_value = value.start != NO_OFFSET && (int32_t)span->source >= value.start;
        add(ctx, all, remark,
            is_in_value ? value : range_of(span->source, span->source + span->length));
    }
}

static void add_interpolations(Context *ctx, List *all, const Remark *remark) {
    const List *tokens = &remark->node->tokens;
    for (uint32_t i = 0; i < tokens->count; i++) {
        Str source = ((const TextToken *)tokens->items[i])->source;
        if (source.length)
            add_origin(ctx, all, remark, source);
    }
}

List memo_explain(Context *ctx, const Plan *plan) {
    List all = {0};
    for (uint32_t i = 0; i < plan->remarks.count; i++) {
        const Remark *remark = plan->remarks.items[i];
        if (!remark->code.chars)
            add(ctx, &all, remark, remark->node->place.exact);
        else if (remark->kind != REMARK_EXPRESSION)
            add_origin(ctx, &all, remark, remark->code);
        else if (remark->node->type == NODE_ELEMENT)
            add_attribute_values(ctx, &all, remark);
        else
            add_interpolations(ctx, &all, remark);
    }
    return all;
}
