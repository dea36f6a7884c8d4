// NAMES_ON_INSTANCE_OR_GLOBAL: each free name asks the instance first, as it does inside `with`.
#include "ecma/keywords.h"
#include "print/rewrite.h"

// What follows `("x"in _vm?_vm` for each use of `x`. Where the instance must be the object of a
// property, a global gets a stand-in object: one whose method calls it with no `this`, or whose
// accessors reach it even if a script declared it with `let`.
static const char *ending_for(ReferenceUse use) {
    if (use == USE_CALL)
        return ":{%:(f=>f&&((...a)=>f(...a)))(%)}).%";
    if (use == USE_WRITE)
        return ":{get %(){return %},set %(%_){%=%_}}).%";
    return use == USE_TYPEOF ? ".%:typeof %==\"undefined\"?void 0:%)" : ".%:%)";
}

// Vue puts these on every instance.
static bool is_render_helper(Str name) {
    return name.length == 2 && name.chars[0] == '_' &&
           str_contains(STR("bcdefgiklmnopqstuv"), name.chars[1]);
}

// Whether only `with` itself gives the reference its meaning.
static bool needs_with(const Rewrite *rewrite, const Reference *reference) {
    if (reference->use == USE_WITH_START)
        return reference->start || !rewrite_is_with_this(rewrite, reference);
    if (reference->use == USE_WITH_END)
        return reference->end != rewrite->body.length;
    if (reference->word == KEYWORD_EVAL && reference->use == USE_CALL)
        return true;
    return !reference->is_local &&
           (reference->use == USE_DELETE || str_has_prefix(reference->name, "_vm"));
}

static bool can_remove_with(const Rewrite *rewrite) {
    const Reference *each = rewrite->references.first;
    if (!each || each->use != USE_WITH_START || rewrite->references.has_function_in_block)
        return false;
    while (each && !needs_with(rewrite, each))
        each = each->next;
    return !each;
}

static void put_name(Rewrite *rewrite, const Reference *name) {
    rewrite_before_name(rewrite, name);
    if (is_render_helper(name->name)) {
        rewrite_put(rewrite, "_vm@.", name);
        rewrite_copy_name(rewrite, name);
        return;
    }
    // A parenthesis at the start of a line would call the line before.
    rewrite_put(rewrite, name->lacks_semicolon_before ? "0,(\"" : "(\"", name);
    rewrite_copy_name(rewrite, name);
    rewrite_put(rewrite, "\"in _vm@?_vm@", name);
    rewrite_put(rewrite, ending_for(name->use), name);
}

void put_names_on_instance_or_global(Rewrite *rewrite) {
    uint32_t end = rewrite->body.length;
    if (can_remove_with(rewrite)) {
        const Reference *each = rewrite->references.first;
        rewrite_put(rewrite, "var _vm@=this;", each);
        rewrite->copied = each->end;
        for (each = each->next; each->use != USE_WITH_END; each = each->next)
            if (!each->is_local && each->word != KEYWORD_ARGUMENTS)
                put_name(rewrite, each);
        end = each->start;
    }
    rewrite_copy_until(rewrite, end);
}
