#include "sfc/deindent.h"

#include "base/output.h"

// The line that starts at `*at`, without its line break. Moves `*at` past it.
static Str next_line(Str text, uint32_t *at) {
    uint32_t end = str_find_char(text, *at, '\n');
    Str line = str_slice(text, *at, end);
    if (end < text.length && str_last(line) == '\r')
        line.length--;
    *at = end + 1;
    return line;
}

// The first line with content chooses between spaces and tabs. Returns false if it has neither,
// else sets `width`; a blank text has no width to speak of, and loses all its characters.
static bool measure_indent(Str text, uint32_t *width) {
    Char unit = 0;
    *width = UINT32_MAX;
    for (uint32_t at = 0; at <= text.length && *width;) {
        Str line = next_line(text, &at);
        if (str_skip_spaces(line, 0) == line.length)
            continue;
        if (!unit && line.chars[0] != ' ' && line.chars[0] != '\t')
            return false;
        unit = unit ? unit : line.chars[0];
        uint32_t count = 0;
        while (count < *width && line.chars[count] == unit)
            count++;
        *width = count;
    }
    return true;
}

Str text_deindent(Context *ctx, Str text) {
    uint32_t width;
    if (!char_is_space(str_at(text, 0)) || !measure_indent(text, &width))
        return text;
    if (!width && !str_contains(text, '\r'))
        return text;
    Mark mark = output_mark(ctx);
    for (uint32_t at = 0; at <= text.length;) {
        Str line = next_line(text, &at);
        if (line.length > width)
            put_str(ctx, str_from(line, width));
        if (at <= text.length)
            put_char(ctx, '\n');
    }
    return output_cut(ctx, mark);
}
