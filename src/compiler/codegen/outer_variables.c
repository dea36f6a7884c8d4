#include "codegen/outer_variables.h"

#include "base/limits.h"
#include "base/map.h"
#include "codegen/generator.h"

enum {
    // Past this many units of parameters, searching for each name would no longer take linear time.
    MOST_PARAMETER_UNITS = 256,
    // The code is parsed while the elements around it are on the stack.
    MOST_DEPTH = LIMIT_EXPRESSION_DEPTH + 32,
};

// Adds the names that the loops and slots around the element declare. Returns false for too many.
static bool add_outer_variables(Context *ctx, Map *names, Node *element) {
    uint32_t units = 0;
    for (Node *scope = element; (scope = node_closest(scope, opens_scope)); scope = scope->parent) {
        Code lists[] = {node_slot_parameters(scope), scope->alias, scope->iterator1,
                        scope->iterator2};
        for (size_t i = 0; i < sizeof lists / sizeof lists[0]; i++) {
            units += lists[i].text.length;
            if (units > MOST_PARAMETER_UNITS)
                return false;
            if (!code_is_set(lists[i]))
                continue;
            const Record *record = code_with_terms(ctx, lists[i], GOAL_PARAMETERS).record;
            for (const Term *term = record->terms; term < record->terms + record->count; term++)
                if (term->flags & TERM_IS_EXPORTED)
                    map_get_or_add(ctx, names, term_name(ctx, record->text, term), sizeof(Str));
        }
    }
    return true;
}

bool names_outer_variable(Context *ctx, Node *element, Code code) {
    Map variables = {0};
    if (!add_outer_variables(ctx, &variables, element))
        return true;
    if (!variables.entries.count)
        return false;
    const Record *record = ecma_read(ctx, code.text, GOAL_EXPRESSION, MOST_DEPTH);
    for (const Term *term = record->terms; term < record->terms + record->count; term++)
        if (term_is_free_name(term) && map_get(&variables, term_name(ctx, record->text, term)))
            return true;
    return record->is_too_deep;
}
