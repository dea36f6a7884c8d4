// No hooks.
#include "base/hooks.h"

bool hook_is_set(const Context *ctx, Hook hook) {
    (void)ctx, (void)hook;
    return false;
}

bool has_hooks(const Context *ctx) {
    (void)ctx;
    return false;
}

void *hook_call(Hook hook, const void *subject, const void *argument) {
    (void)hook, (void)subject, (void)argument;
    __builtin_unreachable();
}
