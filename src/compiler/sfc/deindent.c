#include "sfc/deindent.h"

#include "base/output.h"

static Hits is_line_feed(Lanes c) { return c == '\n'; }

// The line that starts at `*at`, without its line break. Moves `*at` past it.
static inline Str next_line(Str text, uint32_t *at) {
    uint32_t end = simd_find(text, *at, is_line_feed);
    Str line = str_slice(text, *at, end);
    if (end < text.length && str_last(line) == '\r')
        line.length--;
    *at = end + 1;
    return line;
}

// How many of `unit` the line starts with, up to `most`. A blank line has as many as are asked for.
static inline uint32_t indent_of(Str line, Char unit, uint32_t most) {
    uint32_t count = 0;
    while (count < most && str_at(line, count) == unit)
        count++;
    return count < most && str_skip_spaces(line, count) < line.length ? count : most;
}

// Appends the lines without their first `width` units. Returns how many they can all spare.
static uint32_t put_lines(Context *ctx, Str text, Char unit, uint32_t width) {
    uint32_t least = width;
    for (uint32_t at = 0; at <= text.length;) {
        Str line = next_line(text, &at);
        least = indent_of(line, unit, least);
        if (line.length > width)
            put_scanning(ctx, str_from(line, width), hits_nothing);
        if (at <= text.length)
            put_char(ctx, '\n');
    }
    return least;
}

Str text_deindent(Context *ctx, Str text) {
    // The first line with content chooses between spaces and tabs. A blank text loses both.
    uint32_t content = str_skip_spaces(text, 0);
    Str first = str_from(text, str_after_last(str_slice(text, 0, content), '\n'));
    Char unit = content < text.length ? first.chars[0] : ' ';
    if (!text.length || (unit != ' ' && unit != '\t'))
        return text;
    // That line is mostly the least indented, and then one pass is enough.
    uint32_t width = indent_of(first, unit, UINT32_MAX);
    Mark mark = output_mark(ctx);
    uint32_t least = put_lines(ctx, text, unit, width);
    if (least < width) {
        output_cut(ctx, mark);
        put_lines(ctx, text, unit, least);
    }
    return output_cut(ctx, mark);
}
