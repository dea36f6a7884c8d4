// Browsers encode and decode only UTF-8 quickly. These two bridge the gap.
#include "base/simd.h"
#include "wasm/export.h"

// Spreads `length` bytes at `chars` into as many units there.
EXPORT(widen) void widen(Char *chars, uint32_t length) {
    const char *bytes = (const char *)chars;
    uint32_t at = length;
    for (; at >= LANES; at -= LANES)
        lanes_store(chars + at - LANES, lanes_widen(bytes + at - LANES));
    while (at-- > 0)
        chars[at] = (unsigned char)bytes[at];
}

// Writes a code point beyond ASCII, and returns the end of its bytes.
static uint8_t *write_sequence(uint8_t *to, uint32_t code_point) {
    int followers = 1 + (code_point > 0x7FF) + (code_point > 0xFFFF);
    *to++ = (uint8_t)(0xFF80 >> followers | code_point >> 6 * followers);
    while (followers-- > 0)
        *to++ = 0x80 | (code_point >> 6 * followers & 0x3F);
    return to;
}

// Writes the units as UTF-8, which takes three bytes a unit at most, and a block to spare. Returns
// the end of the bytes, or NULL at a lone surrogate.
EXPORT(encode) uint8_t *encode(const Char *chars, uint32_t length, uint8_t *to) {
    Str text = {chars, length};
    for (uint32_t at = 0; at < length;) {
        Bytes bytes = block_bytes(block_load(chars + at));
        ((UnalignedBytes *)to)->value = bytes;
        uint32_t stops = bytes_bits((Bytes)(bytes >= 0x7F)) | ~block_mask(length - at);
        at += (uint32_t)__builtin_ctz(stops);
        to += __builtin_ctz(stops);
        if (str_at(text, at) == 0x7F)
            *to++ = (uint8_t)chars[at++];
        for (uint32_t c; (c = str_at(text, at)) > 0x7F; at++) {
            if ((c & 0xF800) == 0xD800) {
                Char low = str_at(text, ++at);
                if (c > 0xDBFF || (low & 0xFC00) != 0xDC00)
                    return NULL;
                c = (c - 0xD7C0) << 10 | (low & 0x3FF);
            }
            to = write_sequence(to, c);
        }
    }
    return to;
}
