// Turns an expression that is already parsed into the target of an assignment or a declaration. A
// term is visited at most twice: once as each.
#include "ecma/typescript.h"

static void take_as_pattern(Parser *p, Term *target, DeclarationKind kind);

static void reject_target(Parser *p, const Term *target, DeclarationKind kind) {
    reject_term(p, kind == DECLARE_NOTHING ? PROBLEM_TARGET : PROBLEM_BINDING, target);
}

static void mark_written(Parser *p, Term *name) {
    name->detail = USE_WRITE;
    // A free `eval` is no obstacle to strict mode: it becomes a property of the instance.
    Keyword word = keyword_of(name_of(p, name));
    if (word == KEYWORD_ARGUMENTS || (word == KEYWORD_EVAL && is_in(p, IN_STRICT)))
        reject_if_strict(p, PROBLEM_RESERVED_IF_STRICT, name->start, name->end);
}

// A name or a property.
static void take_as_place(Parser *p, Term *target, DeclarationKind kind) {
    bool assigns = kind == DECLARE_NOTHING;
    Term *place = assigns ? ungrouped(target) : target;
    bool is_property = place->kind == TERM_MEMBER || place->kind == TERM_INDEX;
    if (place->kind == TERM_NAME && assigns)
        mark_written(p, place);
    else if (place->kind == TERM_NAME)
        declare(p, place, kind);
    else if (!assigns || !is_property || place->flags & TERM_ENDS_CHAIN)
        reject_target(p, target, kind);
}

// A target with any default.
static void take_as_element(Parser *p, Term *element, DeclarationKind kind) {
    if (element->kind == TERM_DEFAULT || (element->kind == TERM_ASSIGN && !element->detail)) {
        element->kind = TERM_DEFAULT;
        // Its own `=` has made it a target of assignment.
        if (kind != DECLARE_NOTHING)
            take_as_pattern(p, element - 1 - element[-1].size, kind);
    } else if (element->kind != TERM_EMPTY) {
        take_as_pattern(p, element, kind);
    }
}

static void take_as_elements(Parser *p, Term *list, DeclarationKind kind) {
    Term *each = list - 1;
    for (uint32_t i = 0; i < list->operands; i++, each -= each->size) {
        if (each->kind == TERM_PROPERTY || list->kind == TERM_LIST)
            each->flags &= ~TERM_NEEDS_PATTERN;
        if (each->kind == TERM_PROPERTY) {
            take_as_element(p, each - 1, kind);
        } else if (each->kind != TERM_SPREAD) {
            take_as_element(p, each, kind);
        } else if (i || list->flags & TERM_ENDS_IN_COMMA) {
            reject_target(p, each, kind);
        } else if (list->kind == TERM_OBJECT_PATTERN) {
            take_as_place(p, each - 1, kind);
        } else {
            take_as_pattern(p, each - 1, kind);
        }
    }
}

static void take_as_pattern(Parser *p, Term *target, DeclarationKind kind) {
    // After a failure, a term may lack operands.
    if (p->lexer.problem)
        return;
    if (target->kind == TERM_ARRAY || target->kind == TERM_OBJECT)
        target->kind += TERM_ARRAY_PATTERN - TERM_ARRAY;
    if (target->kind == TERM_ARRAY_PATTERN || target->kind == TERM_OBJECT_PATTERN)
        take_as_elements(p, target, kind);
    else
        take_as_place(p, target, kind);
}

OWN_FRAME void take_as_target(Parser *p, bool may_be_pattern) {
    if (may_be_pattern)
        take_as_pattern(p, last_term(p), DECLARE_NOTHING);
    else
        take_as_place(p, last_term(p), DECLARE_NOTHING);
}

OWN_FRAME bool take_as_parameters(Parser *p, bool may_repeat) {
    Term *list = last_term(p);
    if (p->suspension_end > list->start)
        reject_term(p, PROBLEM_CONTEXT, list);
    scope_open(p, list->start);
    bool are_plain = true;
    for (const Term *each = list - list->operands; each < list; each++)
        are_plain &= each->kind == TERM_NAME;
    take_as_elements(p, list, may_repeat && are_plain ? DECLARE_PLAIN_PARAMETER : DECLARE_UNIQUE);
    return are_plain;
}

void parse_binding(Parser *p, DeclarationKind kind) {
    if (at(p, TOKEN_OPEN_BRACKET))
        parse_array(p);
    else if (at(p, TOKEN_OPEN_BRACE))
        parse_object(p);
    else
        parse_name(p);
    take_as_pattern(p, last_term(p), kind);
    if (reads_types(p))
        erase_variable_type(p);
}

void parse_declared_name(Parser *p, DeclarationKind kind) {
    parse_name(p);
    take_as_pattern(p, last_term(p), kind);
}
