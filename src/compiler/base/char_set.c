#include "base/char_set.h"

OUT_OF_LINE uint32_t str_long_span(Str s, uint32_t from, CharSet set) {
    sanitizer_check_end(s);
    for (; from < s.length; from += BLOCK_UNITS) {
        uint32_t bits = block_outside(block_load(s.chars + from), set);
        if (bits) {
            from += (uint32_t)__builtin_ctz(bits);
            break;
        }
    }
    return from < s.length ? from : s.length;
}
