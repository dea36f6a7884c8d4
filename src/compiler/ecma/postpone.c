// The code for 512 nested elements is thousands of brackets deep, more than an engine's stack can
// recurse through. So past a certain depth the arguments of a call are skimmed over, and parsed
// afterwards from the bottom of the stack. Arguments declare nothing outside themselves, so all it
// takes is to put their references and scopes back in the order of the text.
#include "base/arena.h"
#include "ecma/grammar.h"
#include "ecma/skim.h"

typedef struct Postponed {
    struct Postponed *earlier;
    Token opener;
    uint32_t end; // after the closing parenthesis
    Surroundings surroundings;
    uint32_t depth_left;
    Scope *scope;
    Reference *last_reference;
    struct Declaration *last_closed;
} Postponed;

// Returns false if the bracket at `start` is never closed.
static bool find_closer(Str text, uint32_t start, uint32_t *closer) {
    Skimmer s = {.code = text, .end = start};
    for (int depth = 0; skim_next(&s) && (depth += skim_nesting(&s)) > 0;)
        continue;
    *closer = s.start;
    return skim_punctuation(&s) == ')';
}

__attribute__((cold, noinline)) void postpone_arguments(Parser *p) {
    uint32_t closer;
    if (!find_closer(p->lexer.text, current(p)->start, &closer)) {
        lexer_fail(&p->lexer, PROBLEM_OPEN_BRACKET, current(p)->start, current(p)->end);
        return;
    }
    Postponed *call = arena_alloc(p->lexer.ctx, sizeof(Postponed));
    *call = (Postponed){p->postponed,  *current(p), closer + 1,        p->surroundings,
                        p->depth_left, p->scope,    p->last_reference, p->last_closed};
    p->postponed = call;
    p->lexer.token.end = closer;
    advance(p);
    advance(p);
}

static void resume(Parser *p, const Postponed *call) {
    p->lexer.token = call->opener;
    p->surroundings = call->surroundings;
    p->depth_left = call->depth_left;
    p->postponing_depth = postponing_depth_from(call->depth_left);
    p->scope = call->scope;
    p->last_reference = call->last_reference;
    p->last_closed = call->last_closed;
}

// The last comes first, so that two calls with no scope between them end up in their order.
__attribute__((cold, noinline)) void parse_postponed(Parser *p) {
    while (p->postponed && !p->lexer.problem) {
        const Postponed *call = p->postponed;
        p->postponed = call->earlier;
        resume(p, call);
        Reference *later_references = p->last_reference->next;
        struct Declaration *later_scopes = *after_last_closed(p);
        parse_arguments(p, AS_VALUE);
        if (previous(p)->end != call->end)
            fail_previous(p, PROBLEM_STRAY_BRACKET);
        p->last_reference->next = later_references;
        *after_last_closed(p) = later_scopes;
    }
}
