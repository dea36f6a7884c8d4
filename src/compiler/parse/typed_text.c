#include "parse/typed_text.h"

#include "base/limits.h"
#include "ecma/record.h"
#include "html/entities.h"

// Where the code starts of an interpolation that `text` leaves open, or 0.
static uint32_t open_code_start(const Options *options, Str text, uint32_t at) {
    while ((at = str_find(text, at, options->open_delimiter)) < text.length) {
        uint32_t code = at + options->open_delimiter.length;
        at = code < text.length ? str_find(text, code + 1, options->close_delimiter) : text.length;
        if (at == text.length)
            return code;
        at += options->close_delimiter.length;
    }
    return 0;
}

uint32_t typed_interpolation_end(Context *ctx, Str input, uint32_t start, uint32_t end) {
    const Options *options = &ctx->options;
    uint32_t code_start = open_code_start(options, str_slice(input, 0, end), start);
    if (!code_start)
        return 0;
    // Looking no further than the next opening delimiter keeps the work linear.
    uint32_t limit = str_find(input, end, options->open_delimiter) + options->open_delimiter.length;
    Str window = str_slice(input, 0, limit < input.length ? limit : input.length);
    uint32_t code_end = str_find(window, end, options->close_delimiter);
    if (code_end == window.length)
        return 0;
    Str code = references_replace(ctx, str_slice(input, code_start, code_end), reference_read);
    const Record *record = ecma_read(ctx, code, GOAL_TEXT, LIMIT_EXPRESSION_DEPTH);
    bool has_types = !record->problem && record->text.chars != code.chars;
    return has_types ? code_end + options->close_delimiter.length : 0;
}
