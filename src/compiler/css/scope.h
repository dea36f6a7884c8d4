// `<style scoped>`.
#pragma once

#include "base/context.h"

// The style sheet with the attribute `id`, such as `data-v-1a2b`, in each selector. The names of
// its keyframes get the end of that as a suffix.
Str css_scope(Context *ctx, Str css, Str id);
