// Every free name is a property of the instance, but for a fixed list of globals.
#include "base/map.h"
#include "base/vue_version.h"
#include "base/words.h"
#include "code/guards.h"
#include "ecma/problems.h"
#include "generated/global_names_table.h"
#include "generated/standard_names_table.h"
#include "memo/protocol.h"
#include "print/assets.h"
#include "print/printers.h"

static bool stays_bare(const Context *ctx, Str name) {
    if (name.chars[0] == '_')
        return (name.length == 2 && name.chars[1] == 'c') ||
               (has_option(ctx, OPTION_FUNCTIONAL) && STR_IS(name, "_vm")) ||
               (has_option(ctx, OPTION_GUARDS) && STR_IS(name, GUARD_NAME)) ||
               (wants_memo(ctx) && STR_IS(name, MEMO_HELPER_FOR));
    return word_find(&GLOBALS, name) != 0;
}

static bool is_from_setup(const Context *ctx, Str name) {
    if (!has_option(ctx, OPTION_SCRIPT_SETUP))
        return false;
    const Binding *binding = map_get(&ctx->options.bindings, name);
    return binding && binding->kind != BINDING_NONE;
}

// One of JavaScript's own globals that Vue's list lacks, where it is only read.
static bool is_standard_global(const Term *term, Str name) {
    Char first = name.chars[0];
    return ((first >= 'A' && first <= 'W') || first == 'g') && term->detail != USE_WRITE &&
           term->detail != USE_DELETE && word_find(&STANDARDS, name);
}

// Vue's runtime takes BigInt for a global. Any other, such as `Symbol`, may name the user's data.
static void put_standard_global(Rewrite *rewrite, const Term *name) {
    if (STR_IS(rewrite_name(rewrite, name), "BigInt"))
        return;
    rewrite_before_name(rewrite, name);
    // A parenthesis at the start of a line would call the line before.
    rewrite_put(
        rewrite,
        name->flags & TERM_LACKS_SEMICOLON ? "0,(\"%\"in _vm@?_vm@." : "(\"%\"in _vm@?_vm@.", name);
    rewrite_copy_name(rewrite, name);
    rewrite_put(rewrite, ":typeof %==\"undefined\"?void 0:%)", name);
}

// The code of v-model and .sync calls these, and a functional component's context lacks them.
static bool is_on_parent(const Context *ctx, Str name) {
    return has_option(ctx, OPTION_FUNCTIONAL) &&
           (STR_IS(name, "$set") || STR_IS(name, "$forceUpdate"));
}

static void put_name(Rewrite *rewrite, const Term *name) {
    Context *ctx = rewrite->ctx;
    rewrite_before_name(rewrite, name);
    if (is_from_setup(ctx, rewrite_name(rewrite, name)))
        PUT(ctx, "_setup");
    else
        PUT(ctx, "_vm");
    if (rewrite->suffix.length)
        put_str(ctx, rewrite->suffix);
    put_ascii(ctx, is_on_parent(ctx, rewrite_name(rewrite, name)) ? ".parent." : ".");
    rewrite_copy_name(rewrite, name);
}

// A fast path for `put_name`, which leaves the name to be copied with what follows it.
static void put_plain_prefix(Rewrite *rewrite, const Term *name) {
    Str before = str_slice(rewrite->body, rewrite->copied, name->start);
    simd_copy(output_extend(rewrite->ctx, before.length), before, hits_nothing);
    PUT(rewrite->ctx, "_vm.");
    rewrite->copied = name->start;
}

static void put_functional_prologue(const Rewrite *rewrite, const Term *edge) {
    if (rewrite->copied)
        return;
    if (rewrite->suffix.length)
        rewrite_put(rewrite, "var _vm@=_vm;", edge);
    if (!vue_has(rewrite->ctx, VUE_STATIC_TREES_GET_C))
        PUT(rewrite->ctx, "var _c=_vm._c;");
}

static void put_prologue(const Rewrite *rewrite, const Term *edge) {
    if (has_option(rewrite->ctx, OPTION_FUNCTIONAL))
        put_functional_prologue(rewrite, edge);
    else if (has_option(rewrite->ctx, OPTION_SCRIPT_SETUP))
        rewrite_put(rewrite, "var _vm@=this,_c=_vm@._self._c,_setup@=_vm@._self._setupProxy;",
                    edge);
    else if (rewrite->suffix.length)
        rewrite_put(rewrite, "var _vm@=this,_c=_vm@._self._c;", edge);
    else
        PUT(rewrite->ctx, "var _vm=this,_c=_vm._self._c;");
}

static void replace_with(Rewrite *rewrite, const Term *edge) {
    rewrite_copy_until(rewrite, edge->start);
    if (edge->kind == TERM_WITH_START)
        put_prologue(rewrite, edge);
    rewrite->copied = edge->end;
}

static bool is_never_strict(const Rewrite *rewrite, const Term *term) {
    if (term->kind == TERM_WITH_START)
        return !rewrite_is_with_this(rewrite, term);
    return term->detail == USE_DELETE && term->kind == TERM_NAME &&
           (!term_is_free_name(term) || stays_bare(rewrite->ctx, rewrite_name(rewrite, term)));
}

static bool can_be_strict(const Rewrite *rewrite) {
    const Record *record = rewrite->record;
    // Code that could fail here is unsound, and its function was parsed.
    if (record->goal == GOAL_BUILT)
        return true;
    const Term *each = record->terms;
    while (each < rewrite->end && !is_never_strict(rewrite, each))
        each++;
    if (record->strict_problem)
        reject_code(rewrite->ctx, record->strict_culprit, record->strict_problem);
    else if (each < rewrite->end)
        reject_code(rewrite->ctx, rewrite_spelling(rewrite, each), PROBLEM_STRICT);
    return !record->strict_problem && each == rewrite->end;
}

static void rewrite_names(Rewrite *rewrite, Map *assets) {
    Context *ctx = rewrite->ctx;
    bool is_plain = takes_fast_paths() && !rewrite->suffix.length &&
                    !has_option(ctx, OPTION_SCRIPT_SETUP | OPTION_TRACE | OPTION_FUNCTIONAL);
    for (const Term *each = rewrite->record->terms; each < rewrite->end; each++) {
        if (!term_is_free_name(each)) {
            if (each->kind == TERM_WITH_START || each->kind == TERM_WITH_END)
                replace_with(rewrite, each);
            continue;
        }
        Str name = rewrite_name(rewrite, each);
        if (stays_bare(ctx, name)) {
            if (assets && STR_IS(name, "require"))
                rewrite_require(rewrite, each, assets);
        } else if (is_standard_global(each, name) && !is_from_setup(ctx, name)) {
            put_standard_global(rewrite, each);
        } else if (is_plain && !(each->flags & TERM_IS_SHORTHAND)) {
            put_plain_prefix(rewrite, each);
        } else {
            put_name(rewrite, each);
        }
    }
}

bool print_strict_with_imports(Context *ctx, Code function, Map *assets) {
    Rewrite rewrite;
    if (!rewrite_start(&rewrite, ctx, function))
        return false;
    bool is_strict = can_be_strict(&rewrite);
    if (is_strict)
        rewrite_names(&rewrite, assets);
    rewrite_copy_until(&rewrite, rewrite.body.length);
    return is_strict;
}

bool print_strict(Context *ctx, Code function) {
    return print_strict_with_imports(ctx, function, NULL);
}
