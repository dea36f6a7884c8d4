// Looks named references up in HTML's full table.
#include "generated/entity_table.h"
#include "html/entities.h"

enum { LONGEST_NAME = 32, LONGEST_NAME_WITHOUT_SEMICOLON = 6 };

static int compare_with_entry(Str name, uint32_t entry) {
    const char *known = ENTITY_TEXT + ENTITY_STARTS[entry];
    uint32_t length = ENTITY_STARTS[entry + 1] - ENTITY_STARTS[entry];
    for (uint32_t i = 0; i < name.length && i < length; i++)
        if (name.chars[i] != known[i])
            return name.chars[i] - known[i];
    return (int)name.length - (int)length;
}

// Tries the first `length` units of `text` as a whole reference.
static Reference look_up(Str text, uint32_t length) {
    uint32_t low = 0;
    uint32_t high = ENTITY_COUNT;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        int order = compare_with_entry(str_slice(text, 1, length), middle);
        if (order == 0)
            return (Reference){length, {ENTITY_UNITS[2 * middle], ENTITY_UNITS[2 * middle + 1]}};
        if (order < 0)
            high = middle;
        else
            low = middle + 1;
    }
    return (Reference){0};
}

Reference reference_read_named(Str text) {
    uint32_t end = 1;
    while (end <= LONGEST_NAME && char_is_word(str_at(text, end)))
        end++;
    Reference found = str_at(text, end) == ';' ? look_up(text, end + 1) : (Reference){0};
    // The oldest names need no semicolon, and the longest one that fits wins: `&notit;` is `¬it;`.
    if (end > LONGEST_NAME_WITHOUT_SEMICOLON)
        end = LONGEST_NAME_WITHOUT_SEMICOLON + 1;
    for (; !found.length && end > 2; end--)
        found = look_up(text, end);
    return found;
}
