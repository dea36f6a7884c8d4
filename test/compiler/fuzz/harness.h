// What the fuzz targets share. An input is four bytes of choices, then text: one unit a byte, but
// 0xFF and the two bytes after it are any unit. seeds.mjs writes the same format.
#pragma once

#include "base/context.h"
#include "wasm/pipeline.h"

typedef struct {
    uint8_t flags[2];
    uint8_t variant;
    uint8_t shortage; // from FIRST_SHORTAGE on, how little memory there is
} Choices;

// Each target defines this. `ctx->source` holds the text. It need not return if a limit is passed.
void fuzz_target(Context *ctx, Choices choices);

_Noreturn void requirement_failed(const char *condition, const char *file, int line);
#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0 : requirement_failed(#condition, __FILE__, __LINE__))

// Reads every unit, so that the sanitizer sees a string that reaches outside its block.
void require_readable(Str text);

// Compiles with the options that the choices name, and checks the result.
void fuzz_compile(Context *ctx, Choices choices, uint32_t flags);
