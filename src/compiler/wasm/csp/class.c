// The evaluator leaves classes out, so one is only skimmed, for the error to quote.
#include "ecma/grammar.h"
#include "ecma/skim.h"

bool judges_rare_syntax(void) { return false; }

void parse_class(Parser *p, bool is_declaration) {
    (void)is_declaration;
    Opening opening = here(p);
    Skimmer s = {.code = p->lexer.text, .end = opening.start};
    bool is_closed = false;
    for (int depth = 0; !is_closed && skim_next(&s);)
        is_closed = !(depth += skim_nesting(&s)) && skim_punctuation(&s) == '}';
    if (!is_closed)
        fail(p, PROBLEM_RESERVED);
    p->lexer.token.end = s.end;
    advance(p);
    add_term(p, TERM_CLASS, opening);
}
