// What the compiler asks of whatever runs it: the JavaScript glue, or a native test.
#pragma once

#include "base/context.h"

#if defined(__wasm__)
#define HOST_IMPORT(name) __attribute__((import_module("env"), import_name(#name)))
#else
#define HOST_IMPORT(name)
#endif

// Makes memory usable up to `wanted` at least. Returns its new end, or NULL if there is no more.
char *host_grow(const char *wanted);

// Abandons the compile. The reason is the last of its diagnostics.
HOST_IMPORT(unwind) _Noreturn void host_unwind(Context *ctx);

// Writes `toLowerCase()` of the text to `result`, which holds twice `length`; returns its length.
HOST_IMPORT(lower_case) uint32_t host_lower_case(const Char *chars, uint32_t length, Char *result);

// Whether a code point beyond ASCII may start (ID_Start) or continue (ID_Continue) a name.
HOST_IMPORT(is_identifier) bool host_is_identifier(uint32_t code_point, bool is_first);

// Whether `VUE_ENV` is `server`.
HOST_IMPORT(is_server) bool host_is_server(void);

// See hooks.h.
HOST_IMPORT(hook) void *host_hook(uint32_t hook, const void *subject, const void *argument);
