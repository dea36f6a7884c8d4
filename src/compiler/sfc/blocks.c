#include "sfc/blocks.h"

#include "base/arena.h"
#include "base/list.h"
#include "base/output.h"
#include "html/attribute.h"
#include "html/nesting.h"
#include "sfc/deindent.h"

typedef struct {
    Context *ctx;
    Deindent deindent;
    Padding padding;
    List blocks;
    uint32_t depth;
    // How many line feeds come before `counted_to`.
    uint32_t lines;
    uint32_t counted_to;
} BlockReader;

// The `lang` of a <script>, or NO_STR for any other block.
static Str script_language(const Block *block) {
    if (!STR_IS(block->tag, "script"))
        return NO_STR;
    Str language = STR("");
    for (uint32_t i = 0; i < block->attrs.count; i++) {
        const Attr *attr = block->attrs.items[i];
        if (STR_IS(attr->name, "lang"))
            language = attr->value;
    }
    return language;
}

// Indentation matters inside template literals, so JavaScript and TypeScript keep theirs.
static bool is_deindented(const BlockReader *r, Str language) {
    if (r->deindent != DEINDENT_UNLESS_SCRIPT || !language.chars)
        return r->deindent != DEINDENT_NEVER;
    return language.length && !STR_IS(language, "js") && !STR_IS(language, "jsx") &&
           !STR_IS(language, "ts") && !STR_IS(language, "tsx");
}

// Padding keeps the content on its own lines, or at its own offsets, for other tools' messages.
static void put_padding(BlockReader *r, Str before, Str language) {
    if (r->padding == PAD_SPACES) {
        Char *blanks = output_extend(r->ctx, before.length);
        for (uint32_t i = 0; i < before.length; i++)
            blanks[i] = char_is_line_break(before.chars[i]) ? before.chars[i] : ' ';
        return;
    }
    for (; (r->counted_to = str_find_char(before, r->counted_to, '\n')) < before.length;
         r->counted_to++)
        r->lines++;
    Str line = language.chars && !language.length ? STR("//\n") : STR("\n");
    for (uint32_t i = 0; i < r->lines; i++)
        put_str(r->ctx, line);
}

static void close_block(BlockReader *r, Block *block, int32_t end) {
    Context *ctx = r->ctx;
    block->range.end = end;
    Str language = script_language(block);
    // A stray </p> makes a block that ends before it starts.
    if (end > block->range.start)
        block->content = str_slice(ctx->source, block->range.start, end);
    if (is_deindented(r, language))
        block->content = text_deindent(ctx, block->content);
    if (r->padding == PAD_NOTHING || STR_IS(block->tag, "template"))
        return;
    Mark mark = output_mark(ctx);
    put_padding(r, str_slice(ctx->source, 0, block->range.start), language);
    put_str(ctx, block->content);
    block->content = output_cut(ctx, mark);
}

static void consume(void *state, const HtmlToken *token) {
    BlockReader *r = state;
    if (token->kind == HTML_START_TAG && r->depth == 0) {
        Block *block = arena_alloc(r->ctx, sizeof(Block));
        *block = (Block){token->text, token->attrs, {token->place.exact.end, 0}, STR("")};
        list_push(r->ctx, &r->blocks, block);
    }
    if (token->kind == HTML_START_TAG && !token->is_self_closing)
        r->depth++;
    if (token->kind == HTML_END_TAG && --r->depth == 0)
        close_block(r, list_last(&r->blocks), token->place.reported.start);
}

List sfc_parse(Context *ctx, Deindent deindent, Padding padding) {
    BlockReader reader = {.ctx = ctx, .deindent = deindent, .padding = padding};
    html_read(ctx, ctx->source, NESTING_BLOCKS, consume, &reader);
    return reader.blocks;
}
