// The parser's entry points. grammar.h explains how it works.
#include "ecma/parser.h"

#include "base/arena.h"
#include "base/char_set.h"
#include "ecma/grammar.h"

static void describe_expression(const Parser *p, Form form, uint32_t start, EcmaResult *result) {
    Str code = p->lexer.text;
    uint32_t end = previous(p)->end;
    if (form & FORM_PARENTHESIZED) {
        start = p->core_start;
        end = p->core_end;
    }
    result->shape = shape_of(form);
    result->core = str_slice(code, start, end);
    if (result->shape != ECMA_MEMBER)
        return;
    result->object = str_slice(code, start, p->step.start);
    result->key = str_slice(code, p->step.key_start, p->step.key_end);
    result->key_is_computed = p->step.is_computed;
    result->key_is_sequence = p->step.is_sequence;
    result->key_is_optional = p->step.is_optional;
}

static void parse_goal(Parser *p, EcmaGoal goal, EcmaResult *result) {
    Cover cover = cover_here(p);
    if (goal == ECMA_EXPRESSION) {
        Form form = parse_expression(p, AS_VALUE);
        if (at(p, TOKEN_END) && !p->lexer.problem)
            describe_expression(p, form, cover.start, result);
    } else if (goal == ECMA_ARGUMENTS) {
        parse_elements(p, TOKEN_END, AS_VALUE);
    } else if (goal == ECMA_PARAMETERS) {
        declare_parameters(p, &cover, parse_elements(p, TOKEN_END, AS_BINDING), true);
    } else {
        parse_body(p, 0, 0);
    }
    if (!at(p, TOKEN_END))
        fail_unexpected(p, TOKEN_END);
}

static void check_private_names(Parser *p) {
    for (const Reference *each = p->references->first; each; each = each->next)
        if (each->use == USE_READ && !each->is_local && str_at(each->name, 0) == '#')
            lexer_fail(&p->lexer, PROBLEM_UNDECLARED, each->start, each->end);
}

typedef enum { TO_CHECK, TO_RESOLVE, TO_RESOLVE_HASTILY } Purpose;

static void parse(Context *ctx, Str code, EcmaGoal goal, uint32_t depth_limit, EcmaResult *result,
                  References *references, Purpose purpose) {
    Scope outermost = {0};
    Reference head = {0};
    Parser parser = {
        .lexer = {.ctx = ctx, .text = code},
        .depth_left = depth_limit,
        .is_hasty = purpose == TO_RESOLVE_HASTILY,
        .postponing_depth = postponing_depth_from(depth_limit),
        .scope = &outermost,
        .references = references,
        .last_reference = &head,
        .inserted_semicolon = UINT32_MAX,
    };
    *result = (EcmaResult){0};
    *references = (References){0};
    advance(&parser);
    parse_goal(&parser, goal, result);
    if (parser.postponed)
        parse_postponed(&parser);
    references->first = head.next;
    if (!parser.lexer.problem && (purpose != TO_CHECK || parser.uses_private_names))
        resolve_references(&parser);
    if (parser.uses_private_names)
        check_private_names(&parser);
    result->problem = parser.lexer.problem;
    result->culprit = parser.lexer.culprit;
    result->is_too_deep = parser.is_too_deep;
    result->is_fragile = parser.lexer.is_fragile;
}

void ecma_parse(Context *ctx, Str code, EcmaGoal goal, uint32_t depth_limit, EcmaResult *result) {
    char *top = ctx->arena.top;
    References references;
    parse(ctx, code, goal, depth_limit, result, &references, TO_CHECK);
    arena_release(ctx, top);
}

void ecma_find_references(Context *ctx, Str body, uint32_t depth_limit, EcmaResult *result,
                          References *references) {
    if (takes_short_cuts()) {
        char *top = ctx->arena.top;
        parse(ctx, body, ECMA_BODY, depth_limit, result, references, TO_RESOLVE_HASTILY);
        if (!result->problem)
            return;
        arena_release(ctx, top);
    }
    parse(ctx, body, ECMA_BODY, depth_limit, result, references, TO_RESOLVE);
}

bool ecma_is_plain_path(Str code) {
    for (uint32_t start = 0;;) {
        uint32_t end = str_long_span(code, start, CHAR_SET(IS_IN_ASCII_NAME));
        if (end == start || char_is_digit(code.chars[start]))
            return false;
        if (end < code.length && code.chars[end] != '.')
            return false;
        if (!start && keyword_is(keyword_of(str_slice(code, 0, end)), KEYWORD_GROUP_RESERVED))
            return false;
        if (end == code.length)
            return true;
        start = end + 1;
    }
}
