// Each free name asks the instance first, as it does inside `with`.
#include "print/printers.h"
#include "print/rewrite.h"

// What follows `("x"in _vm?_vm` for each use of `x`. Where the instance must be the object of a
// property, a global gets a stand-in object: one whose method calls it with no `this`, or whose
// accessors reach it even if a script declared it with `let`.
static const char *ending_for(NameUse use) {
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

// Whether only `with` itself gives the term its meaning.
static bool needs_with(const Rewrite *rewrite, const Term *term) {
    if (term->kind == TERM_WITH_START)
        return term->start || !rewrite_is_with_this(rewrite, term);
    if (term->kind == TERM_WITH_END)
        return term->end != rewrite->body.length;
    if (term->kind != TERM_NAME)
        return false;
    Str name = rewrite_name(rewrite, term);
    if (term->detail == USE_CALL && STR_IS(name, "eval"))
        return true;
    return term_is_free_name(term) && (term->detail == USE_DELETE || str_has_prefix(name, "_vm"));
}

// Returns the start of the function's own `with`, or NULL if it must stay.
static const Term *removable_with(const Rewrite *rewrite) {
    const Term *start = NULL;
    for (const Term *each = rewrite->record->terms; each < rewrite->end; each++) {
        if (needs_with(rewrite, each))
            return NULL;
        start = each->kind == TERM_WITH_START ? each : start;
    }
    return rewrite->record->has_function_in_block ? NULL : start;
}

static void put_name(Rewrite *rewrite, const Term *name) {
    rewrite_before_name(rewrite, name);
    if (is_render_helper(rewrite_name(rewrite, name))) {
        rewrite_put(rewrite, "_vm@.", name);
        rewrite_copy_name(rewrite, name);
        return;
    }
    // A parenthesis at the start of a line would call the line before.
    rewrite_put(rewrite, name->flags & TERM_LACKS_SEMICOLON ? "0,(\"" : "(\"", name);
    rewrite_copy_name(rewrite, name);
    rewrite_put(rewrite, "\"in _vm@?_vm@", name);
    rewrite_put(rewrite, ending_for(name->detail), name);
}

bool print_for_page(Context *ctx, Code function) {
    Rewrite rewrite;
    if (!rewrite_start(&rewrite, ctx, function))
        return false;
    uint32_t end = rewrite.body.length;
    const Term *each = removable_with(&rewrite);
    if (each) {
        rewrite_put(&rewrite, "var _vm@=this;", each);
        rewrite.copied = each->end;
        for (; each->kind != TERM_WITH_END; each++)
            if (term_is_free_name(each) && !STR_IS(rewrite_name(&rewrite, each), "arguments"))
                put_name(&rewrite, each);
        end = each->start;
    }
    rewrite_copy_until(&rewrite, end);
    return true;
}
