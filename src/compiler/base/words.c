#include "base/words.h"

#include "base/simd.h"

typedef uint64_t Halves __attribute__((vector_size(16)));

static bool is_same_after_block(const char *known, Str word) {
    for (uint32_t i = BLOCK_UNITS; i < word.length; i++)
        if (word.chars[i] != known[i])
            return false;
    return true;
}

// Whether a word is known is hard to predict, so short words take no branch.
uint32_t word_find(const WordTable *table, Str word) {
    static const uint64_t ONES_THEN_ZEROS[4] = {UINT64_MAX, UINT64_MAX};
    if (!word.length)
        return 0;
    uint32_t spare = word.length < BLOCK_UNITS ? BLOCK_UNITS - word.length : 0;
    Bytes mask = ((const UnalignedBytes *)((const char *)ONES_THEN_ZEROS + spare))->value;
    Bytes bytes = block_bytes(block_load(word.chars)) & mask;
    // The generator has the same hash.
    Halves halves = (Halves)bytes;
    uint32_t number = table->slots[(halves[0] + 3 * halves[1]) * table->multiplier >> table->shift];
    const char *known = table->text + table->starts[number];
    uint32_t length = table->starts[number + 1] - table->starts[number] - 1;
    uint32_t same = bytes_bits((Bytes)((((const UnalignedBytes *)known)->value & mask) == bytes));
    number = (same ^ 0xFFFF) | (length ^ word.length) ? 0 : number;
    if (word.length <= BLOCK_UNITS)
        return number;
    return number && is_same_after_block(known, word) ? number : 0;
}
