// Scopes selectors, as Vue's `<style scoped>` does.
#pragma once

#include "base/context.h"

// Appends a list of selectors, each with the attribute `id` on the last element that it names, or
// on the last before `>>>`, `/deep/`, `::v-deep` or `:deep()`.
void put_scoped_selectors(Context *ctx, Str selectors, Str id);
