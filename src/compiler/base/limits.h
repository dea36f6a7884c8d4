// The limits of docs/limits.md. Passing one gives an error whose code starts with `limit-`.
#pragma once

enum {
    LIMIT_INPUT = 16 << 20,  // UTF-16 units
    LIMIT_OUTPUT = 64 << 20, // UTF-16 units
    LIMIT_ELEMENT_DEPTH = 512,
    LIMIT_EXPRESSION_DEPTH = 256,
    // Of a whole render function: a call and an array for each element, and a few for the last
    // one's data. The costliest syntax fills Node's default stack at about 1,400.
    LIMIT_CODE_DEPTH = 2 * LIMIT_ELEMENT_DEPTH + LIMIT_EXPRESSION_DEPTH + 8,
    LIMIT_DIAGNOSTICS = 1000,
};
