// Under OPTION_GUARDS, for a development Vue, each expression that a render evaluates becomes
//
//     _vtw(origin,lines,"a.b",()=>(a.b))
//
// so that src/runtime/guards.ts can say which one threw. It stands `lines` lines below `origin`.
#pragma once

#include "code/code.h"

#define GUARD_NAME "_vtw"

// Notes where code that may be a decoded copy starts in the template, and returns that: after the
// first `opener` at or after `from`.
uint32_t guard_find_origin(const Context *ctx, Code code, uint32_t from, Str opener);

// Appends the start of a guard around all of the code, which `))` must end.
void put_guard_start(Context *ctx, Code code);

// Appends the code as far as its last guard, and returns the rest. Code with no origin has none.
Code put_guarded(Context *ctx, Code code);
