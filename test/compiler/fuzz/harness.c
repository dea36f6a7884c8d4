// libFuzzer's entry, and the checks that hold for every target.
#include "fuzz/harness.h"

#include <sanitizer/asan_interface.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/limits.h"
#include "native/host.h"

enum { ESCAPE = 0xFF, FIRST_SHORTAGE = 0xF0, PLENTY = 512 << 20 };

void requirement_failed(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: not true: %s\n", file, line, condition);
    abort();
}

void require_readable(Str text) {
    REQUIRE(!text.length || !__asan_region_is_poisoned((void *)text.chars, text.length * 2UL));
}

// Returns the number of units. `chars` may be NULL.
static uint32_t decode(const uint8_t *data, size_t size, Char *chars) {
    uint32_t length = 0;
    for (size_t at = 0; at < size; at++, length++) {
        Char unit = data[at];
        if (unit == ESCAPE && at + 2 < size) {
            unit = (Char)(data[at + 1] << 8 | data[at + 2]);
            at += 2;
        }
        if (chars)
            chars[length] = unit;
    }
    return length;
}

static Str read_text(Context *ctx, const uint8_t *data, size_t size) {
    Char *chars = arena_alloc(ctx, decode(data, size, NULL) * sizeof(Char));
    return (Str){chars, decode(data, size, chars)};
}

// Leaves a few hundred bytes for each step of `shortage`, so memory runs out in the midst of work.
static void restrict_memory(Context *ctx, uint8_t shortage) {
    size_t left = (size_t)(shortage - FIRST_SHORTAGE) * 700;
    size_t available = (size_t)(ctx->arena.end - ctx->arena.top);
    if (available > left)
        ctx->arena.top += (available - left) & ~(size_t)(ARENA_ALIGNMENT - 1);
    native_memory_limit = 0;
}

static void check_findings(const Context *ctx) {
    REQUIRE(ctx->diagnostics.count <= LIMIT_DIAGNOSTICS + 2 + SEVERITY_FATAL);
    for (uint32_t i = 0; i < ctx->diagnostics.count; i++) {
        const Diagnostic *finding = ctx->diagnostics.items[i];
        Range exact = finding->place.exact;
        REQUIRE(exact.start >= NO_OFFSET && exact.start <= exact.end);
        REQUIRE(exact.end <= (int32_t)ctx->source.length);
        require_readable(finding->details[0]);
        require_readable(finding->details[1]);
    }
}

static void check_abandoned(const Context *ctx, bool is_short_of_memory) {
    const Diagnostic *reason = ctx->diagnostics.items[ctx->diagnostics.count - 1];
    REQUIRE(reason->severity == SEVERITY_FATAL && strncmp(reason->format, "limit-", 6) == 0);
    REQUIRE(is_short_of_memory || reason->code != DIAGNOSTIC_LIMIT_MEMORY);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < sizeof(Choices))
        return 0;
    const Choices choices = {{data[0], data[1]}, data[2], data[3]};
    native_memory_limit = PLENTY;
    Context *const ctx = native_context();
    ctx->source = read_text(ctx, data + sizeof(Choices), size - sizeof(Choices));
    if (choices.shortage >= FIRST_SHORTAGE)
        restrict_memory(ctx, choices.shortage);
    if (setjmp(native_unwind_target))
        check_abandoned(ctx, choices.shortage >= FIRST_SHORTAGE);
    else
        fuzz_target(ctx, choices);
    check_findings(ctx);
    return 0;
}
