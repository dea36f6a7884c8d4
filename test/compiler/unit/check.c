// Runs every unit test, and prints the count.
#include "unit/check.h"

#include <stdio.h>
#include <string.h>

#include "base/arena.h"
#include "base/list.h"

static jmp_buf failure_target;

void check_that(bool holds, const char *condition, const char *file, int line) {
    if (holds)
        return;
    printf("%s:%d: %s\n", file, line, condition);
    longjmp(failure_target, 1);
}

static uint32_t length_of(const Char *text) {
    uint32_t length = 0;
    while (text[length])
        length++;
    return length;
}

bool same_text(Str actual, const Char *expected) {
    return actual.chars && actual.length == length_of(expected) &&
           memcmp(actual.chars, expected, actual.length * sizeof(Char)) == 0;
}

Str copy_of(Context *ctx, const Char *text) {
    size_t size = length_of(text) * sizeof(Char);
    return (Str){memcpy(arena_alloc(ctx, size), text, size), length_of(text)};
}

bool is_abandoned(Context *ctx, void (*action)(Context *ctx), DiagnosticCode code) {
    if (setjmp(native_unwind_target)) {
        const Diagnostic *reason = list_last(&ctx->diagnostics);
        return reason->code == code && reason->severity == SEVERITY_FATAL;
    }
    action(ctx);
    return false;
}

uint32_t next_random(uint32_t *state, uint32_t bound) {
    *state = *state * 1664525U + 1013904223U;
    return (*state >> 8) % bound;
}

static bool passes(const Test *test) {
    if (setjmp(failure_target))
        return false;
    if (setjmp(native_unwind_target))
        return false;
    test->run(native_context());
    return true;
}

int main(void) {
    const Test *const suites[] = {ARENA_TESTS, CHAR_SET_TESTS, LIST_TESTS,  MAP_TESTS, OUTPUT_TESTS,
                                  STR_TESTS,   TEXT_TESTS,     WORDS_TESTS, NULL};
    const size_t memory_limit = native_memory_limit;
    int passed = 0;
    int failed = 0;
    for (const Test *const *suite = suites; *suite; suite++) {
        for (const Test *test = *suite; test->name; test++) {
            native_memory_limit = memory_limit;
            if (passes(test)) {
                passed++;
            } else {
                printf("FAILED %s\n", test->name);
                failed++;
            }
        }
    }
    printf("%d passed, %d failed\n", passed, failed);
    return failed != 0;
}
