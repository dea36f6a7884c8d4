#include "check/hoisting.h"

#include "ast/attrs.h"
#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/map.h"

// Past this many units of parameters, searching for each name would no longer take linear time.
enum { MOST_PARAMETER_UNITS = 256 };

static bool has_slot_parameters(const Node *element) {
    return code_is_set(node_slot_parameters(element));
}

static Map free_names_in(Context *ctx, Code function) {
    const Record *record = ecma_read(ctx, function.text, GOAL_BODY, LIMIT_CODE_DEPTH);
    Map names = {0};
    for (const Term *term = record->terms; term < record->terms + record->count; term++)
        if (term->kind == TERM_NAME && !(term->flags & TERM_IS_LOCAL))
            map_get_or_add(ctx, &names, term_name(ctx, record->text, term), sizeof(Str));
    return names;
}

static bool declares_any(Context *ctx, Code parameters, const Map *names) {
    const Record *record = code_with_terms(ctx, parameters, GOAL_PARAMETERS).record;
    for (uint32_t i = 0; i < record->count; i++)
        if (record->terms[i].flags & TERM_IS_EXPORTED &&
            map_get(names, term_name(ctx, record->text, record->terms + i)))
            return true;
    return false;
}

OUT_OF_LINE void check_hoisted_slot_content(Context *ctx, Node *element, Code function) {
    if (!node_closest(element, has_slot_parameters))
        return;
    Map names = free_names_in(ctx, function);
    uint32_t units = 0;
    for (Node *slot = element; (slot = node_closest(slot, has_slot_parameters));
         slot = slot->parent) {
        units += slot->slot_scope.text.length;
        if (units > MOST_PARAMETER_UNITS || declares_any(ctx, slot->slot_scope, &names)) {
            report(ctx, SEVERITY_TIP, DIAGNOSTIC_ONCE_IN_SCOPED_SLOT,
                   attrs_place(element, ATTR_V_ONCE), element->tag, slot->slot_scope.text);
            return;
        }
    }
}
