// Apart from entities.c, so that a build can read references in its own way.
#include "base/output.h"
#include "base/trace.h"
#include "html/entities.h"

Str references_replace(Context *ctx, Str text, Reference (*read)(Str)) {
    Mark mark = output_mark(ctx);
    uint32_t copied = 0;
    for (uint32_t at = 0; (at = str_find_char(text, at, '&')) < text.length; at++) {
        Reference reference = read(str_from(text, at));
        if (!reference.length)
            continue;
        put_traced(ctx, str_slice(text, copied, at));
        if (is_tracing(ctx))
            trace_stand_in(ctx, str_from(text, at));
        put_char(ctx, reference.units[0]);
        if (reference.units[1])
            put_char(ctx, reference.units[1]);
        copied = at + reference.length;
    }
    if (!copied)
        return text;
    put_traced(ctx, str_from(text, copied));
    return output_cut(ctx, mark);
}

static bool is_alphanumeric(Char c) { return char_is_word(c) && c != '_'; }

Reference reference_read_in_attribute(Str text) {
    if (str_at(text, 1) == '#')
        return reference_read(text);
    uint32_t end = 1;
    while (is_alphanumeric(str_at(text, end)))
        end++;
    Reference found = str_at(text, end) == '=' ? (Reference){0} : reference_read(text);
    return found.length >= end ? found : (Reference){0};
}
