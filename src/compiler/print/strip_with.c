#include "print/strip_with.h"

#include "print/rewrite.h"

bool put_without_with(Context *ctx, Str body, NameLookup lookup) {
    Rewrite rewrite;
    if (!rewrite_start(&rewrite, ctx, body))
        return false;
    if (lookup == NAMES_ON_INSTANCE)
        return put_names_on_instance(&rewrite);
    put_names_on_instance_or_global(&rewrite);
    return true;
}
