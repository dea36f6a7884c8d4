// Scopes, declarations and uses of names. A scope is a range of the text, so one can be opened
// around text that is already parsed, as an arrow function's must be. Each name keeps its own stack
// of declarations, so no lookup walks the scopes.
#include "base/arena.h"
#include "base/map.h"
#include "ecma/grammar.h"

typedef struct Declaration {
    struct Declaration *next; // in its scope; then among those whose scopes have ended
    struct Declaration *shadowed;
    struct Declaration *beyond_caught; // the nearest shadowed one that is not DECLARE_CAUGHT
    Symbol *symbol;
    Scope *scope;
    DeclarationKind kind;
    uint32_t last_start; // a `var` may be repeated
} Declaration;

_Static_assert(DECLARE_GETTER % 2 == 0, "a getter and its setter differ in the lowest bit");

OWN_FRAME void scope_open(Parser *p, uint32_t start) {
    Scope *scope = arena_alloc(p->lexer.ctx, sizeof(Scope));
    *scope = (Scope){.parent = p->scope, .body = p->scope->body, .start = start};
    p->scope = scope;
}

static Declaration **stack_for(Symbol *symbol, DeclarationKind kind) {
    return kind == DECLARE_VAR ? &symbol->variable : &symbol->lexical;
}

OWN_FRAME void scope_close(Parser *p) {
    Scope *scope = p->scope;
    scope->end = previous(p)->end;
    *(p->last_closed ? &p->last_closed->next : &p->first_closed) = scope->declarations;
    for (Declaration *each = scope->declarations; each; each = each->next) {
        *stack_for(each->symbol, each->kind) = each->shadowed;
        p->last_closed = each;
    }
    p->scope = scope->parent;
}

Symbol *symbol_of(Parser *p, const Term *name) {
    return map_get_or_add(p->lexer.ctx, &p->symbols, name_of(p, name), sizeof(Symbol));
}

// A `var` rises through the blocks of its function, and may pass no other use of its name.
static bool blocks_var(const Parser *p, const Symbol *symbol) {
    const Declaration *other = symbol->lexical;
    if (other && other->kind == DECLARE_CAUGHT)
        other = other->beyond_caught;
    return other && other->scope->body == p->scope->body;
}

static bool blocks_lexical(Parser *p, const Symbol *symbol, const Term *name,
                           DeclarationKind kind) {
    const Scope *scope = p->scope;
    const Declaration *variable = symbol->variable;
    Declaration *other = symbol->lexical;
    if (variable && variable->scope == scope->body && variable->last_start >= scope->start)
        return true;
    if (!other || other->scope != scope)
        return other && scope->follows_parameters && other->scope == scope->parent;
    if (kind >= DECLARE_GETTER) {
        bool is_pair = (kind ^ 1) == other->kind;
        other->kind = DECLARE_PRIVATE;
        return !is_pair;
    }
    if (kind != other->kind || (kind != DECLARE_BLOCK_FUNCTION && kind != DECLARE_PLAIN_PARAMETER))
        return true;
    reject_if_strict(p, PROBLEM_DUPLICATE, name->start, name->end);
    return false;
}

static void check_declared_word(Parser *p, const Term *name, Keyword word, DeclarationKind kind) {
    if (word == KEYWORD_LET && kind == DECLARE_LEXICAL)
        reject_term(p, PROBLEM_RESERVED, name);
    if (keyword_is(word, KEYWORD_GROUP_RESERVED_IF_STRICT | KEYWORD_GROUP_FIXED_IF_STRICT))
        reject_if_strict(p, PROBLEM_RESERVED_IF_STRICT, name->start, name->end);
}

void declare(Parser *p, Term *name, DeclarationKind kind) {
    name->detail = USE_DECLARE;
    name->flags |= TERM_IS_LOCAL;
    Symbol *symbol = symbol_of(p, name);
    check_declared_word(p, name, keyword_of(symbol->name), kind);
    if (kind == DECLARE_VAR ? blocks_var(p, symbol) : blocks_lexical(p, symbol, name, kind))
        reject_term(p, PROBLEM_DUPLICATE, name);

    Scope *scope = kind == DECLARE_VAR ? p->scope->body : p->scope;
    Declaration **stack = stack_for(symbol, kind);
    Declaration *outer = *stack;
    if (!outer || outer->scope != scope) {
        Declaration *beyond = outer && outer->kind == DECLARE_CAUGHT ? outer->beyond_caught : outer;
        *stack = arena_alloc(p->lexer.ctx, sizeof(Declaration));
        **stack = (Declaration){scope->declarations, outer, beyond, symbol, scope, kind, 0};
        scope->declarations = *stack;
    }
    (*stack)->last_start = name->start;
}

typedef struct Use {
    struct Use *earlier;
    Term *name;
} Use;

static void await_declaration(Parser *p, Term *name) {
    Symbol *symbol = map_get(&p->symbols, name_of(p, name));
    if (!symbol)
        return;
    Use *use = arena_alloc(p->lexer.ctx, sizeof(Use));
    *use = (Use){symbol->unresolved, name};
    symbol->unresolved = use;
}

// Each use waits on its name's stack until a scope that declares the name ends around it.
void resolve_names(Parser *p) {
    Term *next = p->terms;
    for (const Declaration *each = p->first_closed; each; each = each->next) {
        for (; next <= last_term(p); next++) {
            if (next->kind != TERM_NAME && next->kind != TERM_PRIVATE_NAME)
                continue;
            if (next->start >= each->scope->end)
                break;
            if (next->detail != USE_DECLARE)
                await_declaration(p, next);
        }
        Use **top = &each->symbol->unresolved;
        for (; *top && (*top)->name->start >= each->scope->start; *top = (*top)->earlier)
            (*top)->name->flags |= TERM_IS_LOCAL;
    }
}
