// The statements that generated code has, and most handlers. Any other is skimmed, with all that
// follows it in its block.
#include "wasm/lenient/parser.h"

static void parse_statement(Parser *p);

static bool can_end_statement(const Parser *p) {
    return at(p, ';') || at(p, '}') || at(p, TOKEN_END) || p->token.follows_line_break;
}

static void parse_semicolon(Parser *p) {
    if (at(p, ';') || !can_end_statement(p))
        expect(p, ';');
    else
        p->inserted_semicolon = p->token.start;
}

void parse_braces(Parser *p, TermKind kind) {
    uint32_t first = term_count(p);
    open_bracket(p, '{');
    parse_statements(p);
    close_bracket(p, '}');
    add_term(p, kind, first);
    close_scope(p, first, kind == TERM_BLOCK);
}

// With braces or without, it is one level deeper.
static void parse_substatement(Parser *p) {
    if (at(p, '{')) {
        parse_braces(p, TERM_BLOCK);
        return;
    }
    descend(p);
    parse_statement(p);
    ascend(p);
}

static void parse_if(Parser *p) {
    do {
        parse_bracketed(p, '(', ')');
        parse_substatement(p);
        if (!accept_word(p, KEYWORD_ELSE))
            return;
    } while (accept_word(p, KEYWORD_IF));
    parse_substatement(p);
}

static void parse_with(Parser *p, uint32_t first) {
    parse_leaf(p, TERM_WITH_START);
    parse_bracketed(p, '(', ')');
    p->terms[first].end = p->token.end;
    parse_substatement(p);
    add_term_from(p, TERM_WITH_END, term_count(p), p->token.previous_end - 1);
}

static void parse_variables(Parser *p, uint32_t flags) {
    do {
        parse_assignment(p);
        take_as_target(p, USE_DECLARE, flags);
    } while (accept(p, ','));
}

// `let` is a name unless something to declare follows it.
static bool accept_lexical(Parser *p) {
    return at_word(p, KEYWORD_LET) ? accept_modifier(p, '[') || accept_modifier(p, '{')
                                   : accept_word(p, KEYWORD_CONST);
}

// The words of statements are neighbours in keyword_names.json. A function that is declared, and
// what a lone `let` means, are rare too.
static bool at_rare_statement(Parser *p) {
    Keyword word = at_word(p, KEYWORD_ASYNC) ? peek(p).word : p->token.word;
    return (word >= KEYWORD_BREAK && word <= KEYWORD_WHILE) || word == KEYWORD_FUNCTION ||
           word == KEYWORD_CLASS || word == KEYWORD_LET;
}

static TermKind parse_parts(Parser *p, uint32_t first) {
    TermKind kind = TERM_VARIABLES;
    if (accept_word(p, KEYWORD_IF)) {
        parse_if(p);
        return TERM_IF;
    }
    if (at_word(p, KEYWORD_WITH)) {
        parse_with(p, first);
        return TERM_WITH;
    }
    if (accept_word(p, KEYWORD_RETURN)) {
        kind = TERM_RETURN;
        if (!can_end_statement(p))
            parse_expression(p);
    } else if (accept_word(p, KEYWORD_VAR)) {
        parse_variables(p, TERM_IS_VAR);
    } else if (accept_lexical(p)) {
        parse_variables(p, 0);
    } else if (at_rare_statement(p)) {
        skip_rare_syntax(p, false);
    } else if (!at(p, ';')) {
        kind = TERM_STATEMENT;
        parse_expression(p);
        if (last_term(p)->kind == TERM_NAME && accept(p, ':')) {
            last_term(p)->kind = TERM_KEY;
            parse_substatement(p);
            return TERM_LABELLED;
        }
    }
    parse_semicolon(p);
    return kind;
}

static void parse_statement(Parser *p) {
    uint32_t first = term_count(p);
    if (at(p, '{'))
        parse_braces(p, TERM_BLOCK);
    else
        add_term(p, parse_parts(p, first), first);
}

void parse_statements(Parser *p) {
    while (!at(p, '}') && !at(p, TOKEN_END))
        if (!accept(p, ';'))
            parse_statement(p);
}
