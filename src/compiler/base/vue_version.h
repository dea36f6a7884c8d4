// What each release of Vue changed in its render helpers or its compiler. The code for a release is
// what its own compiler writes, so that it runs there and behaves as it did.
#pragma once

#include "base/context.h"

#define VUE_2(minor, patch) (100 * (minor) + (patch))

// Each is the first release that has the feature.
typedef enum {
    VUE_SUPPORT = VUE_2(5, 22), // older ones get the same code, and a tip
    VUE_V_SLOT = VUE_2(6, 0),
    VUE_DYNAMIC_ARGUMENTS = VUE_2(6, 0),
    VUE_WHITESPACE_OPTION = VUE_2(6, 0),
    VUE_HANDLERS_RETURN = VUE_2(6, 0),         // the result of a call
    VUE_HYPHENATED_SYNC = VUE_2(6, 0),         // `.sync` also hears `update:a-b`
    VUE_KEY_GUARD_BY_KEY_CODE = VUE_2(6, 0),   // before, by the lack of `button`
    VUE_CONDITIONAL_SLOTS = VUE_2(6, 0),       // `_u` skips null, so v-if can stand outside a slot
    VUE_STABLE_SLOTS = VUE_2(6, 0),            // `_u` is told when the slots may change
    VUE_DECODES_APOSTROPHE = VUE_2(6, 1),      // `&#39;` in an attribute
    VUE_SLOT_SCOPE_HOLDS_IF = VUE_2(6, 2),     // again, as in 2.5
    VUE_SLOTS_WITHOUT_PROPS = VUE_2(6, 3),     // before, they take a parameter `_`
    VUE_UNSTABLE_IN_SCOPED_SLOT = VUE_2(6, 3), // see `are_unstable`
    VUE_SLOT_PROXIES = VUE_2(6, 4),            // `proxy:true`
    VUE_KEY_GUARD_BY_TYPE = VUE_2(6, 6),
    VUE_UNSTABLE_WITH_OUTLET = VUE_2(6, 6),
    VUE_UNSTABLE_IN_FOR = VUE_2(6, 7),
    VUE_SLOT_HASH = VUE_2(6, 7), // and `_u` swaps its second and third parameters
    VUE_UNSTABLE_WITH_OWN_FOR = VUE_2(6, 8),
    VUE_CONDENSE_SPARES_PRE = VUE_2(6, 9),
    VUE_CONDENSE_SPARES_WIDE_SPACES = VUE_2(6, 13), // such as `&nbsp;`
    VUE_LAZY_FALLBACK = VUE_2(6, 13),               // `_t` takes a function
    VUE_HANDLERS_PASS_ARGUMENTS = VUE_2(6, 13),     // before, only `$event`
    VUE_STATIC_TREES_GET_C = VUE_2(7, 4),           // in a functional component
} VueFeature;

static inline bool vue_has(const Context *ctx, VueFeature feature) {
    return ctx->options.vue_version >= feature;
}
