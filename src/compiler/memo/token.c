#include "memo/token.h"

#include "base/output.h"
#include "code/code.h"

enum { UNITS_AT_ONCE = sizeof(uint64_t) / sizeof(Char) };

static const char DIGITS[] = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

static uint64_t spread(uint64_t bits) { return (bits ^ bits >> 32) * 0x9E3779B97F4A7C15; }

// Each step can be undone, so texts that differ in one word never meet.
static uint64_t mix(uint64_t hash, uint64_t word) { return spread(hash ^ spread(spread(word))); }

static uint64_t mix_text(uint64_t hash, Str text) {
    uint32_t at = 0;
    for (uint64_t word; at + UNITS_AT_ONCE <= text.length; at += UNITS_AT_ONCE) {
        __builtin_memcpy(&word, text.chars + at, sizeof(word));
        hash = mix(hash, word);
    }
    for (; at < text.length; at++)
        hash = mix(hash, text.chars[at]);
    return mix(hash, text.length);
}

void put_template_token(Context *ctx, Str render, const List *static_functions) {
    uint64_t hash = mix_text(0, render);
    for (uint32_t i = 0; i < static_functions->count; i++)
        hash = mix_text(hash, ((const Code *)static_functions->items[i])->text);
    for (uint32_t shift = 0; shift < 64; shift += 6)
        put_char(ctx, (Char)DIGITS[hash >> shift & 63]);
}
