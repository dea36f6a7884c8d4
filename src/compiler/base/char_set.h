// Sets of ASCII characters, tested sixteen units at a time. A test costs the same for any set.
#pragma once

#include "base/simd.h"

// A character is a member if the byte at its low four bits has the bit of its high three.
typedef Bytes CharSet;

#define CHAR_SET_BYTE(test, low)                                                                   \
    (test(low) | test(0x10 + (low)) << 1 | test(0x20 + (low)) << 2 | test(0x30 + (low)) << 3 |     \
     test(0x40 + (low)) << 4 | test(0x50 + (low)) << 5 | test(0x60 + (low)) << 6 |                 \
     test(0x70 + (low)) << 7)
#define CHAR_SET_BYTES(test, low)                                                                  \
    CHAR_SET_BYTE(test, low), CHAR_SET_BYTE(test, (low) + 1), CHAR_SET_BYTE(test, (low) + 2),      \
        CHAR_SET_BYTE(test, (low) + 3)

// The characters for which the macro `test` is true. DEL must not be among them. Tests use `|` and
// `&`, or coverage would count a branch for each of them and each character.
#define CHAR_SET(test)                                                                             \
    ((CharSet){CHAR_SET_BYTES(test, 0), CHAR_SET_BYTES(test, 4), CHAR_SET_BYTES(test, 8),          \
               CHAR_SET_BYTES(test, 12)})

#define IS_BETWEEN(c, first, last) (((c) >= (first)) & ((c) <= (last)))
#define IS_LOWER_OR_DIGIT(c) (IS_BETWEEN(c, 'a', 'z') | IS_BETWEEN(c, '0', '9'))
#define IS_ALPHANUMERIC(c) (IS_LOWER_OR_DIGIT(c) | IS_BETWEEN(c, 'A', 'Z'))
// Of JavaScript.
#define IS_IN_ASCII_NAME(c) (IS_ALPHANUMERIC(c) | ((c) == '_') | ((c) == '$'))

static inline Bytes bytes_look_up(Bytes table, Bytes nibbles) {
#if defined(__wasm_simd128__)
    return (Bytes)wasm_i8x16_swizzle((v128_t)table, (v128_t)nibbles);
#else
    for (int i = 0; i < BLOCK_UNITS; i++)
        nibbles[i] = table[nibbles[i]];
    return nibbles;
#endif
}

// One bit for each unit of the block that is not in the set.
static inline uint32_t block_outside(UnitBlock block, CharSet set) {
    Bytes bytes = block_bytes(block);
    Bytes high = (Bytes)((Lanes)bytes >> 4) & 0xF;
    Bytes bit = bytes_look_up((Bytes){1, 2, 4, 8, 16, 32, 64, 128}, high);
    return bytes_bits((Bytes)((bytes_look_up(set, bytes & 0xF) & bit) == 0));
}

static inline uint32_t stride_outside(const Char *at, CharSet set) {
    return block_outside(block_load(at), set) | block_outside(block_load_next(at), set)
                                                    << BLOCK_UNITS;
}

// The index of the first unit at or after `from` that is not in the set, or the length of `s`.
uint32_t str_long_span(Str s, uint32_t from, CharSet set);

// The same, for runs that are mostly short. Engines make a function with a loop pay for it.
static inline uint32_t str_span(Str s, uint32_t from, CharSet set) {
    if (!takes_fast_paths() || from >= s.length)
        return str_long_span(s, from, set);
    uint32_t bits = block_outside(block_load(s.chars + from), set);
    if (__builtin_expect(!bits, 0))
        return str_long_span(s, from + BLOCK_UNITS, set);
    from += (uint32_t)__builtin_ctz(bits);
    return from < s.length ? from : s.length;
}
