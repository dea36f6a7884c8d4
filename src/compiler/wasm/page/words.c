// A table's hashes do not compress, so only its text is linked. The first search indexes that.
#include "base/words.h"

enum { FIRST_SLOTS = 2048, MOST_WORDS = 1024 };

typedef struct {
    const char *table;
    const char *word;
    uint32_t number;
} Slot;

// They follow from constants alone, so compiles can share them.
static Slot slots[FIRST_SLOTS + MOST_WORDS];

// A word is in the first slot from here on that was free.
static Slot *first_slot(uint32_t first, uint32_t last, uint32_t length) {
    return slots + (first * 37 + last * 11 + length * 59) % FIRST_SLOTS;
}

// Adds each word, unless the first is there already.
static void index_table(const char *table) {
    const char *word = table + 1;
    for (uint32_t number = 1; *word; number++) {
        uint32_t length = 0;
        while (word[length] != ' ')
            length++;
        Slot *slot = first_slot((uint8_t)word[0], (uint8_t)word[length - 1], length);
        for (; slot->word; slot++)
            if (slot->word == word)
                return;
        *slot = (Slot){table, word, number};
        word += length + 1;
    }
}

OUT_OF_LINE static uint32_t find_in(const char *table, Str word) {
    index_table(table);
    Slot *slot = first_slot(str_at(word, 0), str_last(word), word.length);
    for (; slot->word; slot++) {
        uint32_t same = 0;
        while (same < word.length && slot->word[same] != ' ' &&
               slot->word[same] == word.chars[same])
            same++;
        if (slot->table == table && same == word.length && slot->word[same] == ' ')
            return slot->number;
    }
    return 0;
}

// Inlined, so that nothing refers to the table's other parts.
__attribute__((always_inline)) uint32_t word_find(const WordTable *table, Str word) {
    return find_in(table->text, word);
}
