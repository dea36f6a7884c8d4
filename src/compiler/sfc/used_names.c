#include "sfc/used_names.h"

#include "ast/attrs.h"
#include "base/map.h"
#include "base/text.h"
#include "codegen/generator.h"

static void add_name(Context *ctx, Map *names, Str name) {
    if (name.length)
        map_get_or_add(ctx, names, name, sizeof(Str));
}

static void add_spellings(Context *ctx, Map *names, Str name) {
    Str camel_case = text_camelize(ctx, name);
    add_name(ctx, names, camel_case);
    add_name(ctx, names, text_capitalize(ctx, camel_case));
}

void add_names_of_element(Context *ctx, Map *names, const Node *element) {
    if (is_component(element))
        add_spellings(ctx, names, element->tag);
    for (uint32_t i = 0; i < element->directives.count; i++) {
        const Directive *directive = element->directives.items[i];
        add_spellings(ctx, names, text_wrap(ctx, "v-", directive->name, ""));
    }
    add_name(ctx, names, attrs_value(element, ATTR_REF));
}

bool add_names_of_code(Context *ctx, Map *names, RenderCode *code) {
    for (uint32_t i = 0; i < function_count(code); i++) {
        Code *function = function_at(code, i);
        function_settle(ctx, function);
        const Record *record = function->record;
        if (record->problem)
            return false;
        for (const Term *term = record->terms; term < record->terms + record->count; term++)
            if (term_is_free_name(term))
                add_name(ctx, names, term_name(ctx, function->text, term));
    }
    return true;
}
