// Engines report a failure at a name, a bracket or an operator, and a reader of the map takes the
// nearest segment before that. So each of those gets a segment of its own.
#include "print/source_map.h"

#include "base/arena.h"
#include "base/char_set.h"
#include "base/list.h"
#include "base/trace.h"

enum { LONGEST_SEGMENT = 24 };

typedef struct Lines {
    uint32_t count;
    uint32_t starts[]; // and after them, one start that no offset reaches
} Lines;

typedef struct {
    Context *ctx;
    Str code;
    const Lines *lines;
    List open_nodes;      // of their SPAN_NODE_START
    uint32_t next_break;  // the first line break in the code that has no `;` yet
    uint32_t line_start;  // of the line before that break
    uint32_t free_offset; // the first offset in the code that can still get a segment
    // What the last segment said; the next is written as a difference.
    bool line_has_segment;
    uint32_t column;
    uint32_t source_line;
    uint32_t source_column;
} Mapper;

static Hits lanes_break_text(Lanes lanes) { return (lanes == '\n') | (lanes == '\r'); }

// Engines also count U+2028 and U+2029, which editors do not.
static Hits lanes_break_code(Lanes lanes) {
    return lanes_break_text(lanes) | lanes_separators(lanes);
}

static uint32_t after_break(Str text, uint32_t at) {
    return at + 1 + (str_at(text, at) == '\r' && str_at(text, at + 1) == '\n');
}

// Returns how many lines there are. `starts` may be NULL.
static uint32_t find_lines(Str text, uint32_t *starts) {
    uint32_t count = 0;
    for (uint32_t at = 0; at <= text.length; count++) {
        if (starts)
            starts[count] = at;
        at = after_break(text, simd_find(text, at, lanes_break_text));
    }
    return count;
}

// Kept for the whole compile: there may be as many functions to map as there are lines.
static const Lines *source_lines(Context *ctx) {
    if (!ctx->trace.source_lines) {
        uint32_t count = find_lines(ctx->source, NULL);
        Lines *lines = arena_alloc(ctx, sizeof(Lines) + (count + 1) * sizeof(uint32_t));
        lines->count = find_lines(ctx->source, lines->starts);
        lines->starts[count] = UINT32_MAX;
        ctx->trace.source_lines = lines;
    }
    return ctx->trace.source_lines;
}

static uint32_t line_of(const Lines *lines, uint32_t offset, uint32_t guess) {
    // Code mostly follows the template's order.
    for (uint32_t line = guess; line < guess + 3 && lines->starts[line] <= offset; line++)
        if (offset < lines->starts[line + 1])
            return line;
    uint32_t low = 0;
    for (uint32_t high = lines->count; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        *(lines->starts[middle] <= offset ? &low : &high) = middle;
    }
    return low;
}

// Writes how `value` differs from `*last` as a base-64 VLQ, and makes it the last.
static inline Char *write_difference(Char *to, uint32_t *last, uint32_t value) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = value < *last ? (*last - value) << 1 | 1 : (value - *last) << 1;
    *last = value;
    for (; bits >= 32; bits >>= 5)
        *to++ = (Char)DIGITS[32 | (bits & 31)];
    *to++ = (Char)DIGITS[bits];
    return to;
}

static void end_lines_before(Mapper *mapper, uint32_t offset) {
    while (mapper->next_break < offset) {
        put_char(mapper->ctx, ';');
        mapper->line_start = after_break(mapper->code, mapper->next_break);
        mapper->next_break = simd_find(mapper->code, mapper->line_start, lanes_break_code);
        mapper->line_has_segment = false;
        mapper->column = 0;
    }
}

static void put_segment(Mapper *mapper, uint32_t offset, uint32_t source) {
    Context *ctx = mapper->ctx;
    end_lines_before(mapper, offset);
    if (offset < mapper->free_offset || offset < mapper->line_start)
        return;
    mapper->free_offset = offset + 1;
    Char *to = output_extend(ctx, LONGEST_SEGMENT);
    *to = ',';
    to += mapper->line_has_segment;
    mapper->line_has_segment = true;
    uint32_t line = line_of(mapper->lines, source, mapper->source_line);
    to = write_difference(to, &mapper->column, offset - mapper->line_start);
    *to++ = 'A'; // always the same file
    to = write_difference(to, &mapper->source_line, line);
    ctx->output.cursor =
        write_difference(to, &mapper->source_column, source - mapper->lines->starts[line]);
}

static Bytes is_blank(Bytes c) { return (Bytes)(c <= ' '); }
static Bytes is_beyond_ascii(Bytes c) { return (Bytes)(c >= 0x7F); }

// A bit for each unit of a block that starts a token. `words` holds the last block's, and gets
// these.
static uint32_t token_starts(const Char *chars, uint32_t length, uint32_t *words) {
    UnitBlock block = block_load(chars);
    uint32_t blanks = bytes_bits(is_blank(block_bytes(block)));
    uint32_t wide = bytes_bits(is_beyond_ascii(block_bytes(block))) & block_mask(length);
    for (uint32_t rest = wide; rest; rest &= rest - 1)
        blanks |= char_is_space(chars[__builtin_ctz(rest)]) ? rest & -rest : 0;
    uint32_t follows_word = *words >> (BLOCK_UNITS - 1) & 1;
    *words = (~block_outside(block, CHAR_SET(IS_IN_ASCII_NAME)) | wide) & ~blanks;
    return ~blanks & ~(*words & (*words << 1 | follows_word)) & block_mask(length);
}

static void map_tokens(Mapper *mapper, uint32_t offset, const Span *span) {
    const Char *chars = mapper->code.chars + offset;
    // Nothing fails inside a string.
    if (chars[0] == '"' && str_find_char((Str){chars, span->length}, 1, '"') == span->length - 1)
        return;
    for (uint32_t at = 0, words = 0; at < span->length; at += BLOCK_UNITS) {
        uint32_t starts = token_starts(chars + at, span->length - at, &words);
        // The span's own segment stands at its start.
        for (starts &= at ? ~0U : ~1U; starts; starts &= starts - 1) {
            uint32_t start = at + (uint32_t)__builtin_ctz(starts);
            put_segment(mapper, offset + start, span->source + start);
        }
    }
}

// Between the spans lie calls of Vue's helpers, such as the `_c(` after a v-for's variables. The
// first of them leads back to the node that they all belong to.
static void map_helper_call(Mapper *mapper, uint32_t start, uint32_t end) {
    const Span *node = list_last(&mapper->open_nodes);
    uint32_t call =
        node && start < end ? str_find_char(str_slice(mapper->code, 0, end), start, '_') : end;
    if (call < end)
        put_segment(mapper, call, node->source);
}

static void map_span(Mapper *mapper, Span *span, uint32_t offset) {
    if (span->kind == SPAN_NODE_END) {
        mapper->open_nodes.count -= mapper->open_nodes.count > 0;
        return;
    }
    if (span->kind == SPAN_NODE_START)
        list_push(mapper->ctx, &mapper->open_nodes, span);
    put_segment(mapper, offset, span->source);
    if (span->length > 1)
        map_tokens(mapper, offset, span);
}

Str source_map_mappings(Context *ctx, Str code) {
    Mapper mapper = {ctx, code, source_lines(ctx),
                     .next_break = simd_find(code, 0, lanes_break_code)};
    Mark mark = output_mark(ctx);
    Spans spans = trace_spans_of(ctx, code);
    for (uint32_t i = 0; i < spans.count; i++) {
        Span *span = &spans.items[i];
        uint32_t offset = span_offset(span, code);
        if (i && span[-1].kind != SPAN_NODE_START)
            map_helper_call(&mapper, span_offset(span - 1, code) + span[-1].length, offset);
        map_span(&mapper, span, offset);
    }
    return output_cut(ctx, mark);
}
