// Eight UTF-16 units at a time. The compiler's vector types serve WebAssembly and native builds
// alike; only turning a comparison into bits differs.
#pragma once

#include "base/str.h"

#if defined(__wasm_simd128__)
#include <wasm_simd128.h>
#elif defined(__SSE2__)
#include <emmintrin.h>
#endif

#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define UNDER_ADDRESS_SANITIZER
#endif
#endif

enum { LANES = 8 };

typedef uint16_t Lanes __attribute__((vector_size(16)));
// The result of comparing `Lanes`: all ones where true.
typedef int16_t Hits __attribute__((vector_size(16)));
typedef uint8_t NarrowLanes __attribute__((vector_size(8)));

typedef struct __attribute__((packed, may_alias)) {
    Lanes value;
} UnalignedLanes;

typedef struct __attribute__((packed, may_alias)) {
    NarrowLanes value;
} UnalignedNarrowLanes;

__attribute__((no_sanitize("address"))) static inline Lanes lanes_load_unchecked(const Char *at) {
    return ((const UnalignedLanes *)at)->value;
}

// Reads up to seven units past the end of a string; callers ignore those lanes. AddressSanitizer
// therefore checks the first unit only.
static inline Lanes lanes_load(const Char *at) {
#if defined(UNDER_ADDRESS_SANITIZER)
    (void)*(const volatile Char *)at;
#endif
    return lanes_load_unchecked(at);
}

// Shows AddressSanitizer a string that reaches past its object by less than a vector.
static inline void sanitizer_check_end(Str s) {
#if defined(UNDER_ADDRESS_SANITIZER)
    if (s.length)
        (void)*(const volatile Char *)(s.chars + s.length - 1);
#endif
    (void)s;
}

static inline Lanes lanes_widen(const char *at) {
#if defined(__wasm_simd128__)
    return (Lanes)wasm_u16x8_load8x8(at);
#else
    return __builtin_convertvector(((const UnalignedNarrowLanes *)at)->value, Lanes);
#endif
}

static inline void lanes_store(Char *at, Lanes lanes) {
    UnalignedLanes *to = (UnalignedLanes *)at;
    to->value = lanes;
}

// One bit a lane, the first lane lowest.
static inline uint32_t hits_bits(Hits hits) {
#if defined(__wasm_simd128__)
    return wasm_i16x8_bitmask((v128_t)hits);
#elif defined(__SSE2__)
    return (uint32_t)_mm_movemask_epi8(_mm_packs_epi16((__m128i)hits, _mm_setzero_si128()));
#else
    uint32_t bits = 0;
    for (int lane = 0; lane < LANES; lane++)
        bits |= (uint32_t)(hits[lane] & 1) << lane;
    return bits;
#endif
}

// Most names and values fit in two vectors. Loops that take both at once mostly run once, which
// processors predict well.
enum { BLOCK_UNITS = 2 * LANES };

typedef struct {
    Lanes low;
    Lanes high;
} UnitBlock;

static inline UnitBlock block_load(const Char *at) {
    return (UnitBlock){lanes_load(at), lanes_load_unchecked(at + LANES)};
}

// May write past the end of an object: into the output buffer's spare room, or free arena.
__attribute__((no_sanitize("address"))) static inline void block_store(Char *at, UnitBlock block) {
    UnalignedLanes *to = (UnalignedLanes *)at;
    to[0].value = block.low;
    to[1].value = block.high;
}

static inline uint32_t block_bits(Hits low, Hits high) {
#if defined(__wasm_simd128__)
    return wasm_i8x16_bitmask(wasm_i8x16_narrow_i16x8((v128_t)low, (v128_t)high));
#else
    return hits_bits(low) | hits_bits(high) << LANES;
#endif
}

typedef uint8_t Bytes __attribute__((vector_size(16)));

typedef struct __attribute__((packed, may_alias)) {
    Bytes value;
} UnalignedBytes;

// One byte a unit, which halves the work of a test. A unit beyond ASCII gives DEL or more.
static inline Bytes block_bytes(UnitBlock block) {
#if defined(__wasm_simd128__)
    return (Bytes)wasm_i8x16_narrow_i16x8((v128_t)block.low, (v128_t)block.high);
#else
    Bytes bytes;
    for (int i = 0; i < BLOCK_UNITS; i++) {
        Char unit = i < LANES ? block.low[i] : block.high[i - LANES];
        bytes[i] = unit < 0x7F ? (uint8_t)unit : 0x7F;
    }
    return bytes;
#endif
}

// One bit for each byte that is all ones, as a comparison leaves it.
static inline uint32_t bytes_bits(Bytes hits) {
#if defined(__wasm_simd128__)
    return wasm_i8x16_bitmask((v128_t)hits);
#else
    uint32_t bits = 0;
    for (int i = 0; i < BLOCK_UNITS; i++)
        bits |= (uint32_t)(hits[i] & 1) << i;
    return bits;
#endif
}

// The bits of a block that belong to a string of which `remaining` units are left.
static inline uint32_t block_mask(uint32_t remaining) {
    return (1U << (remaining < BLOCK_UNITS ? remaining : BLOCK_UNITS)) - 1;
}

// Searches for one unit are cheap enough to take two blocks at once.
enum { STRIDE_UNITS = 2 * BLOCK_UNITS };

// The same for two blocks. `remaining` is not 0.
static inline uint32_t stride_mask(uint32_t remaining) {
    return ~0U >> (remaining < STRIDE_UNITS ? STRIDE_UNITS - remaining : 0);
}

// The second block of a stride, which may lie wholly past the end of the string.
static inline UnitBlock block_load_next(const Char *at) {
    return (UnitBlock){lanes_load_unchecked(at + BLOCK_UNITS),
                       lanes_load_unchecked(at + BLOCK_UNITS + LANES)};
}

typedef Bytes (*ByteTest)(Bytes);

// One bit for each unit of two blocks that `test` hits.
static inline uint32_t pair_bits(UnitBlock first, UnitBlock second, ByteTest test) {
    uint32_t low = bytes_bits(test(block_bytes(first)));
    return low | bytes_bits(test(block_bytes(second))) << BLOCK_UNITS;
}

// The same for the stride at `at`.
static inline uint32_t stride_bits(const Char *at, ByteTest test) {
    return pair_bits(block_load(at), block_load_next(at), test);
}

// The index of the first unit at or after `from` that `test` hits, or the length of `s`.
static inline uint32_t simd_find(Str s, uint32_t from, Hits (*test)(Lanes)) {
    sanitizer_check_end(s);
    for (; from < s.length; from += BLOCK_UNITS) {
        UnitBlock block = block_load(s.chars + from);
        uint32_t bits = block_bits(test(block.low), test(block.high));
        if (bits) {
            from += (uint32_t)__builtin_ctz(bits);
            break;
        }
    }
    return from < s.length ? from : s.length;
}

// Whether `test` hits any unit. Quicker than `simd_find` where it seldom does.
static inline bool simd_any(Str s, Hits (*test)(Lanes)) {
    sanitizer_check_end(s);
    uint32_t bits = 0;
    for (uint32_t at = 0; at < s.length; at += BLOCK_UNITS) {
        UnitBlock block = block_load(s.chars + at);
        bits |= block_bits(test(block.low), test(block.high)) & block_mask(s.length - at);
    }
    return bits != 0;
}

// Copies `s`, writing up to one block past its end. Returns whether `test` hits any unit.
static inline bool simd_copy(Char *to, Str s, ByteTest test) {
    sanitizer_check_end(s);
    uint32_t bits = 0;
    for (uint32_t at = 0; at < s.length; at += BLOCK_UNITS) {
        UnitBlock block = block_load(s.chars + at);
        block_store(to + at, block);
        bits |= bytes_bits(test(block_bytes(block))) & block_mask(s.length - at);
    }
    return bits != 0;
}

static inline Bytes hits_nothing(Bytes bytes) {
    (void)bytes;
    return (Bytes){0};
}

static inline Hits lanes_between(Lanes lanes, Char first, Char last) {
    return lanes - first <= (Char)(last - first);
}

// U+2028 and U+2029.
static inline Hits lanes_separators(Lanes lanes) { return (lanes | 1) == PARAGRAPH_SEPARATOR; }

static inline Hits lanes_beyond_ascii(Lanes lanes) { return lanes > 0x7F; }
