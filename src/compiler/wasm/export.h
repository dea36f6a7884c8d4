// Functions that the glue calls. src/binding/engine/exports.ts has their types.
#pragma once

#if defined(__wasm__)
#define EXPORT(name) __attribute__((export_name(#name)))
#else
#define EXPORT(name)
#endif
