// A small harness for the C unit tests. Each test gets a fresh context.
#pragma once

#include "base/diagnostics.h"
#include "native/host.h"

typedef struct {
    const char *name;
    void (*run)(Context *ctx);
} Test;

#define TEST(function)                                                                             \
    { #function, function }

// Fails the running test, and leaves it, unless the condition holds.
#define CHECK(condition) check_that(condition, #condition, __FILE__, __LINE__)
void check_that(bool holds, const char *condition, const char *file, int line);

// Compares unit by unit, with none of the code under test.
bool same_text(Str actual, const Char *expected);
#define CHECK_TEXT(actual, literal) CHECK(same_text(actual, u"" literal))

// A copy in the arena, where AddressSanitizer sees a read outside it.
Str copy_of(Context *ctx, const Char *text);
#define TEXT(literal) copy_of(ctx, u"" literal)

// Whether `action` abandons the compile with `code`.
bool is_abandoned(Context *ctx, void (*action)(Context *ctx), DiagnosticCode code);

// The next of a fixed sequence of numbers below `bound`.
uint32_t next_random(uint32_t *state, uint32_t bound);

// Each list ends with an empty entry.
extern const Test ARENA_TESTS[], CHAR_SET_TESTS[], LIST_TESTS[], MAP_TESTS[], OUTPUT_TESTS[],
    STR_TESTS[], TEXT_TESTS[], WORDS_TESTS[];
