// An element's listeners.
#pragma once

#include "ast/node.h"
#include "base/map.h"

typedef enum { HANDLER_LAST, HANDLER_FIRST } HandlerOrder;

// Adds a copy of `handler`. Modifiers that choose the event are folded into its name and removed.
void element_add_handler(Context *ctx, Node *element, Str name, Handler handler,
                         HandlerOrder order);

static inline bool modifier_is_on(const Modifier *modifier) {
    return modifier && !modifier->is_off;
}

// `modifiers` may be NULL.
#define HAS_MODIFIER(modifiers, literal)                                                           \
    ((modifiers) && modifier_is_on(map_get(modifiers, STR(literal))))
