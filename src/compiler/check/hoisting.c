#include "check/hoisting.h"

#include "ast/attrs.h"
#include "base/diagnostics.h"
#include "ecma/skim.h"

// Past this many units of parameters, searching for each name would no longer take linear time.
enum { MOST_PARAMETER_UNITS = 256 };

static bool has_slot_parameters(const Node *element) {
    return node_slot_parameters(element).length != 0;
}

static Str piece_of(const Skimmer *s) { return str_slice(s->code, s->start, s->end); }

// After one dot, not the three of a spread.
static bool is_property(Str code, uint32_t at) {
    return str_at(code, at - 1) == '.' && str_at(code, at - 2) != '.';
}

static bool may_use_name(Str code, Str name) {
    for (Skimmer s = {.code = code}; skim_next(&s);) {
        Str piece = piece_of(&s);
        if (piece.chars[0] == '`' ? str_find(piece, 0, name) < piece.length
                                  : str_equals(piece, name) && !is_property(code, s.start))
            return true;
    }
    return false;
}

static bool may_use_any(Str code, Str parameters) {
    for (Skimmer s = {.code = parameters}; skim_next(&s);)
        if (s.kind == SKIM_WORD && may_use_name(code, piece_of(&s)))
            return true;
    return false;
}

OUT_OF_LINE void check_hoisted_slot_content(Context *ctx, Node *element, Str function) {
    uint32_t units = 0;
    for (Node *slot = element; (slot = node_closest(slot, has_slot_parameters));
         slot = slot->parent) {
        units += slot->slot_scope.length;
        if (units > MOST_PARAMETER_UNITS || may_use_any(function, slot->slot_scope)) {
            report(ctx, SEVERITY_TIP, DIAGNOSTIC_ONCE_IN_SCOPED_SLOT,
                   attrs_place(element, ATTR_V_ONCE), element->tag, slot->slot_scope);
            return;
        }
    }
}
