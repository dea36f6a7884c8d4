#include "parse/directive_name.h"

#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/map.h"
#include "base/output.h"
#include "base/vue_version.h"

Modifiers *directive_take_modifiers(Context *ctx, Str *name) {
    Str whole = *name;
    if (!str_contains(whole, '.'))
        return NULL;
    // Dots inside a dynamic argument belong to it.
    uint32_t first = str_find_char(whole, str_after_last(whole, ']'), '.');
    Modifiers *modifiers = ARENA_NEW(ctx, Modifiers);
    uint32_t bare_dots = 0;
    for (uint32_t dot = first, next; dot < whole.length; dot = next) {
        next = str_find_char(whole, dot + 1, '.');
        if (next == dot + 1)
            bare_dots++;
        else
            map_get_or_add(ctx, modifiers, str_slice(whole, dot + 1, next), sizeof(Modifier));
    }
    *name = str_slice(whole, 0, first);
    if (bare_dots) {
        // Vue leaves a dot with no modifier after it in the name.
        Mark mark = output_mark(ctx);
        put_traced(ctx, *name);
        while (bare_dots--)
            put_char(ctx, '.');
        *name = output_cut(ctx, mark);
    }
    return modifiers->entries.count ? modifiers : NULL;
}

Str directive_argument(Str name) {
    if (name.chars[0] != 'v')
        return str_from(name, 1);
    uint32_t colon = str_find_char(name, 0, ':');
    return str_from(name, colon < name.length ? colon + 1 : colon);
}

bool directive_unwrap_dynamic(Context *ctx, const Attr *attr, Str *argument) {
    if (str_at(*argument, 0) != '[' || str_last(*argument) != ']' || str_has_line_break(*argument))
        return false;
    if (!vue_has(ctx, VUE_DYNAMIC_ARGUMENTS))
        report(ctx, SEVERITY_FATAL, DIAGNOSTIC_NEEDS_NEWER_VUE, attr->place, attr->name,
               STR("pass an object"));
    *argument = str_slice(*argument, 1, argument->length - 1);
    return true;
}
