#include "base/hooks.h"

#include "base/host.h"

bool hook_is_set(const Context *ctx, Hook hook) { return (ctx->options.hooks >> hook & 1) != 0; }

bool has_hooks(const Context *ctx) { return ctx->options.hooks != 0; }

void *hook_call(Hook hook, const void *subject, const void *argument) {
    return host_hook(hook, subject, argument);
}
