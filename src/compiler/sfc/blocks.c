#include "sfc/blocks.h"

#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/list.h"
#include "base/output.h"
#include "html/attribute.h"
#include "html/nesting.h"
#include "parse/typed_text.h"
#include "sfc/deindent.h"

typedef struct {
    Context *ctx;
    List blocks;
    List closed; // those of the blocks that are not self-closing
    uint32_t depth;
} BlockReader;

// Gives the blocks their content.
typedef struct {
    Context *ctx;
    Deindent deindent;
    Padding padding;
    List padded; // of Padded
    uint32_t padded_length;
    // How many line feeds come before `counted_to`.
    uint32_t lines;
    uint32_t counted_to;
} Finisher;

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
static bool is_deindented(const Finisher *f, Str language) {
    if (f->deindent != DEINDENT_UNLESS_SCRIPT || !language.chars)
        return f->deindent != DEINDENT_NEVER;
    return language.length && !STR_IS(language, "js") && !STR_IS(language, "jsx") &&
           !STR_IS(language, "ts") && !STR_IS(language, "tsx");
}

// A block that gets padding, which keeps its content on its own lines, or at its own offsets, for
// other tools' messages.
typedef struct {
    Block *block;
    Str line;       // what stands for each line before it
    uint32_t lines; // how many there are
} Padded;

// All padding is measured before any is written, as that of many blocks grows quadratically.
static void plan_padding(Finisher *f, Block *block, Str language) {
    Str before = str_slice(f->ctx->source, 0, block->range.start);
    for (; (f->counted_to = str_find_char(before, f->counted_to, '\n')) < before.length;
         f->counted_to++)
        f->lines++;
    Padded *padded = arena_alloc(f->ctx, sizeof(Padded));
    *padded =
        (Padded){block, language.chars && !language.length ? STR("//\n") : STR("\n"), f->lines};
    list_push(f->ctx, &f->padded, padded);
    f->padded_length += block->content.length +
                        (f->padding == PAD_SPACES ? before.length : f->lines * padded->line.length);
    if (f->padded_length > LIMIT_OUTPUT)
        abandon(f->ctx, DIAGNOSTIC_LIMIT_OUTPUT, NOWHERE);
}

static void pad_block(Context *ctx, const Padded *padded, Padding padding) {
    Block *block = padded->block;
    Mark mark = output_mark(ctx);
    if (padding == PAD_SPACES) {
        Str before = str_slice(ctx->source, 0, block->range.start);
        Char *blanks = output_extend(ctx, before.length);
        for (uint32_t i = 0; i < before.length; i++)
            blanks[i] = char_is_line_break(before.chars[i]) ? before.chars[i] : ' ';
    } else {
        for (uint32_t i = 0; i < padded->lines; i++)
            put_str(ctx, padded->line);
    }
    put_str(ctx, block->content);
    block->content = output_cut(ctx, mark);
}

static void fill_block(Finisher *f, Block *block) {
    Context *ctx = f->ctx;
    Str language = script_language(block);
    // A stray </p> makes a block that ends before it starts.
    if (block->range.end > block->range.start)
        block->content = str_slice(ctx->source, block->range.start, block->range.end);
    if (is_deindented(f, language))
        block->content = text_deindent(ctx, block->content);
    if (f->padding != PAD_NOTHING && !STR_IS(block->tag, "template"))
        plan_padding(f, block, language);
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
    if (token->kind == HTML_END_TAG && --r->depth == 0) {
        Block *block = list_last(&r->blocks);
        block->range.end = token->place.reported.start;
        list_push(r->ctx, &r->closed, block);
    }
}

static BlockReader read_blocks(Context *ctx) {
    BlockReader reader = {.ctx = ctx};
    html_read(ctx, ctx->source, NESTING_BLOCKS, &(TextRules){text_extender(ctx), false}, consume,
              &reader);
    return reader;
}

static bool has_typescript(const List *blocks) {
    for (uint32_t i = 0; i < blocks->count; i++) {
        Str language = script_language(blocks->items[i]);
        if (STR_IS(language, "ts") || STR_IS(language, "tsx"))
            return true;
    }
    return false;
}

// What looked like an unclosed tag may be a type, which only the script's language tells. A type
// such as <Style> hides the script until it is read as one.
static BlockReader read_with_any_types(Context *ctx) {
    BlockReader untyped = read_blocks(ctx);
    List findings = ctx->diagnostics;
    if (!findings.count)
        return untyped;
    ctx->diagnostics = (List){0};
    ctx->options.flags |= OPTION_TYPESCRIPT;
    BlockReader typed = read_blocks(ctx);
    ctx->options.flags &= ~OPTION_TYPESCRIPT;
    if (has_typescript(&typed.blocks))
        return typed;
    ctx->diagnostics = findings;
    return untyped;
}

List sfc_parse(Context *ctx, Deindent deindent, Padding padding) {
    BlockReader reader = read_with_any_types(ctx);
    Finisher finisher = {.ctx = ctx, .deindent = deindent, .padding = padding};
    for (uint32_t i = 0; i < reader.closed.count; i++)
        fill_block(&finisher, reader.closed.items[i]);
    for (uint32_t i = 0; i < finisher.padded.count; i++)
        pad_block(ctx, finisher.padded.items[i], padding);
    return reader.blocks;
}
