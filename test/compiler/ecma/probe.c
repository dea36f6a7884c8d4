// Exports the JavaScript parser to probe.mjs. Answers go out through calls to the host.
#include "base/arena.h"
#include "base/host.h"
#include "base/output.h"
#include "ecma/record.h"
#include "print/printers.h"
#include "print/program.h"

#if defined(__wasm__)
#define EXPORT(name) __attribute__((export_name(#name), used))
#else
#define EXPORT(name)
#endif

HOST_IMPORT(memory_end) char *probe_memory_end(const char *wanted);
HOST_IMPORT(put_number) void probe_put_number(const char *key, uint32_t value);
HOST_IMPORT(put_ascii) void probe_put_ascii(const char *key, const char *value);
HOST_IMPORT(put_slice) void probe_put_slice(const char *key, const Char *chars, uint32_t length);
HOST_IMPORT(put_terms) void probe_put_terms(const Term *terms, uint32_t count);

char *host_grow(const char *wanted) { return probe_memory_end(wanted); }

static void put_slice(const char *key, Str text) {
    if (text.chars)
        probe_put_slice(key, text.chars, text.length);
}

static Context *context_with(char *free_memory, bool has_types) {
    Context *ctx = context_new(free_memory);
    ctx->options.flags = has_types ? OPTION_TYPESCRIPT : 0;
    return ctx;
}

// In these, `free_memory` is all that follows the text.
EXPORT(read)
void probe_read(const Char *chars, uint32_t length, char *free_memory, bool has_types, Goal goal,
                uint32_t depth_limit) {
    Context *ctx = context_with(free_memory, has_types);
    const Record *record = ecma_read(ctx, (Str){chars, length}, goal, depth_limit);
    if (record->problem)
        probe_put_ascii("problem", record->problem);
    if (record->strict_problem)
        probe_put_ascii("strictProblem", record->strict_problem);
    put_slice("text", record->text);
    put_slice("culprit", record->culprit);
    probe_put_number("isTooDeep", record->is_too_deep);
    probe_put_number("isFragile", record->is_fragile);
    probe_put_terms(record->terms, record->count);
}

EXPORT(strip_with)
void probe_strip_with(const Char *chars, uint32_t length, char *free_memory, bool is_for_page) {
    Context *ctx = context_new(free_memory);
    if ((is_for_page ? print_for_page : print_strict)(ctx, code_unread((Str){chars, length})))
        put_slice("code", output_since(ctx, 0));
}

EXPORT(program) void probe_program(const Char *chars, uint32_t length, char *free_memory) {
    Context *ctx = context_new(free_memory);
    if (print_program(ctx, code_unread((Str){chars, length})))
        put_slice("code", output_since(ctx, 0));
}

EXPORT(is_simple)
bool probe_is_simple(const Char *chars, uint32_t length, char *free_memory, bool has_types) {
    return ecma_is_simple(context_with(free_memory, has_types), (Str){chars, length});
}
