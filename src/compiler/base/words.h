// Fixed sets of ASCII words. tools/generate-tables.mjs makes a table from each JSON file in src/.
#pragma once

#include "base/str.h"

typedef struct {
    const char *text;       // each word, and a space
    const uint16_t *starts; // of each word in `text`; word 0 is empty
    const uint8_t *slots;   // a word's number, or 0; no two words share a slot
    uint64_t multiplier;
    uint32_t shift;
} WordTable;

// The number of `word` in the table, counting from 1, or 0.
uint32_t word_find(const WordTable *table, Str word);
