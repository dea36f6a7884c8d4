// Asks the page's own HTML parser about character references, and so saves their tables.
#include "html/entities.h"

#include "base/host.h"

// Given `&`, a word and perhaps `;`, writes the one or two units that its start stands for. Returns
// the length of that start, or 0 if it is no reference.
HOST_IMPORT(decode) uint32_t host_decode(const Char *chars, uint32_t length, Char *units);

Reference reference_read(Str text) {
    uint32_t end = 1 + (str_at(text, 1) == '#');
    while (char_is_word(str_at(text, end)))
        end++;
    Reference found = {0};
    if (end > 2)
        found.length = host_decode(text.chars, end + (str_at(text, end) == ';'), found.units);
    return found;
}
