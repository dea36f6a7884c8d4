#include "base/context.h"

Context *context_new(char *memory) {
    Context *ctx = (Context *)memory;
    char *top = (char *)(ctx + 1);
    *ctx = (Context){
        .arena = {top, top},
        // Empty but not NULL, to which C allows no offset, not even 0.
        .output = {.start = (Char *)top, .cursor = (Char *)top, .limit = (Char *)top},
        .options = {.vue_version = UINT32_MAX,
                    .open_delimiter = STR("{{"),
                    .close_delimiter = STR("}}")},
    };
    return ctx;
}
