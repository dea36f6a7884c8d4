// The limits of docs/limits.md. Passing one gives an error whose code starts with `limit-`.
#pragma once

enum {
    LIMIT_INPUT = 16 << 20,  // UTF-16 units
    LIMIT_OUTPUT = 64 << 20, // UTF-16 units
    LIMIT_ELEMENT_DEPTH = 512,
    LIMIT_EXPRESSION_DEPTH = 256,
    // Of a whole render function. An element takes many levels: a loop, a slot, data and its
    // wrappers.
    LIMIT_CODE_DEPTH = 24 * LIMIT_ELEMENT_DEPTH + LIMIT_EXPRESSION_DEPTH,
    LIMIT_DIAGNOSTICS = 1000,
};
