// `parseComponent`.
#include "fuzz/harness.h"
#include "html/attribute.h"
#include "sfc/blocks.h"

static void check_block(const Context *ctx, const Block *block, bool is_verbatim) {
    Range range = block->range;
    REQUIRE(range.start > 0 && range.start <= (int32_t)ctx->source.length);
    REQUIRE(range.end >= 0 && range.end <= (int32_t)ctx->source.length);
    require_readable(block->tag);
    require_readable(block->content);
    if (is_verbatim && range.end > range.start)
        REQUIRE(str_equals(block->content, str_slice(ctx->source, range.start, range.end)));
    for (uint32_t i = 0; i < block->attrs.count; i++) {
        const Attr *attr = block->attrs.items[i];
        require_readable(attr->name);
        require_readable(attr->value);
    }
}

void fuzz_target(Context *ctx, Choices choices) {
    Deindent deindent = choices.flags[0] % 3;
    Padding padding = choices.flags[1] % 3;
    List blocks = sfc_parse(ctx, deindent, padding);
    int32_t previous_start = 0;
    for (uint32_t i = 0; i < blocks.count; i++) {
        const Block *block = blocks.items[i];
        check_block(ctx, block, deindent == DEINDENT_NEVER && padding == PAD_NOTHING);
        REQUIRE(block->range.start > previous_start);
        previous_start = block->range.start;
    }
}
