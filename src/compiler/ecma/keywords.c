#include "ecma/keywords.h"

#include "base/words.h"
#include "generated/keyword_names_table.h"

Keyword keyword_of(Str name) {
    bool might_be = name.length > 1 && name.chars[0] >= 'a';
    return might_be ? (Keyword)word_find(&KEYWORDS, name) : KEYWORD_UNKNOWN;
}

bool keyword_is(Keyword word, uint32_t groups) { return (KEYWORDS_GROUPS[word] & groups) != 0; }
