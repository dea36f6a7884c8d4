// Exports the JavaScript parser to probe.mjs. Answers go out through calls to the host.
#include "base/arena.h"
#include "base/host.h"
#include "base/output.h"
#include "ecma/everyday.h"
#include "ecma/references.h"
#include "print/strip_with.h"

#if defined(__wasm__)
#define EXPORT(name) __attribute__((export_name(#name), used))
#else
#define EXPORT(name)
#endif

HOST_IMPORT(memory_end) char *probe_memory_end(const char *wanted);
HOST_IMPORT(put_number) void probe_put_number(const char *key, uint32_t value);
HOST_IMPORT(put_ascii) void probe_put_ascii(const char *key, const char *value);
HOST_IMPORT(put_slice) void probe_put_slice(const char *key, const Char *chars, uint32_t length);
HOST_IMPORT(put_free_name) void probe_put_free_name(uint32_t start, uint32_t end, uint32_t use);

char *host_grow(const char *wanted) { return probe_memory_end(wanted); }

static void put_slice(const char *key, Str text) {
    if (text.chars)
        probe_put_slice(key, text.chars, text.length);
}

static void put_result(const EcmaResult *result) {
    if (result->problem)
        probe_put_ascii("problem", result->problem);
    put_slice("culprit", result->culprit);
    probe_put_number("isTooDeep", result->is_too_deep);
    probe_put_number("isFragile", result->is_fragile);
    probe_put_number("shape", result->shape);
    put_slice("core", result->core);
    put_slice("object", result->object);
    put_slice("key", result->key);
    probe_put_number("keyIsComputed", result->key_is_computed);
    probe_put_number("keyIsSequence", result->key_is_sequence);
    probe_put_number("keyIsOptional", result->key_is_optional);
}

// In these, `free_memory` is all that follows the text.
EXPORT(parse)
void probe_parse(const Char *chars, uint32_t length, char *free_memory, EcmaGoal goal,
                 uint32_t depth_limit) {
    EcmaResult result;
    ecma_parse(context_new(free_memory), (Str){chars, length}, goal, depth_limit, &result);
    put_result(&result);
}

EXPORT(find_references)
void probe_find_references(const Char *chars, uint32_t length, char *free_memory) {
    EcmaResult result;
    References references;
    ecma_find_references(context_new(free_memory), (Str){chars, length}, 256, &result, &references);
    put_result(&result);
    if (result.problem)
        return;
    if (references.strict_problem)
        probe_put_ascii("strictProblem", references.strict_problem);
    for (const Reference *each = references.first; each; each = each->next)
        if (!each->is_local && each->use < USE_WITH_START)
            probe_put_free_name(each->start, each->end, each->use);
}

EXPORT(strip_with)
void probe_strip_with(const Char *chars, uint32_t length, char *free_memory, NameLookup lookup) {
    Context *ctx = context_new(free_memory);
    if (put_without_with(ctx, (Str){chars, length}, lookup))
        put_slice("code", output_since(ctx, 0));
}

EXPORT(is_plain_path) bool probe_is_plain_path(const Char *chars, uint32_t length) {
    return ecma_is_plain_path((Str){chars, length});
}

EXPORT(is_everyday) bool probe_is_everyday(const Char *chars, uint32_t length) {
    return ecma_is_everyday((Str){chars, length});
}
