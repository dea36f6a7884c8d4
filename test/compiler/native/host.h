// The host for native builds: unit tests, fuzzers and profilers.
#pragma once

#include <setjmp.h>

#include "base/context.h"

// Where `host_unwind` lands. Call `setjmp(native_unwind_target)` before anything that can abandon.
extern jmp_buf native_unwind_target;

// How many bytes a context may take.
extern size_t native_memory_limit;

// A fresh context. It ends the life of the one before.
Context *native_context(void);

// A copy of the text in the arena, one unit a byte.
Str native_str(Context *ctx, const char *text);
