// Tells record.cjs where the compiler's coverage counters are. It stands in for LLVM's run-time
// library, which needs a C library and files.
#include "wasm/export.h"

#define SECTION(name)                                                                              \
    extern char name##_start __asm__("__start___llvm_prf_" #name);                                 \
    extern char name##_stop __asm__("__stop___llvm_prf_" #name);                                   \
    EXPORT(name##Start) char *name##_start_address(void) { return &name##_start; }                 \
    EXPORT(name##Stop) char *name##_stop_address(void) { return &name##_stop; }

SECTION(data)
SECTION(names)

int profile_runtime __asm__("__llvm_profile_runtime");
