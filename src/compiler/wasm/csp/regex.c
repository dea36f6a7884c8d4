// Asks the page's own engine whether a regular expression is valid.
#include "ecma/regex.h"

#include "base/host.h"

HOST_IMPORT(is_regex)
bool host_is_regex(const Char *pattern, uint32_t length, const Char *flags, uint32_t flag_count);

bool regex_is_valid(Context *ctx, Str pattern, Str flags) {
    (void)ctx;
    return host_is_regex(pattern.chars, pattern.length, flags.chars, flags.length);
}
