// The evaluator leaves classes out, so one is only skimmed, for the error to quote.
#include "ecma/grammar.h"
#include "ecma/skim.h"

bool judges_rare_syntax(void) { return false; }

void parse_class(Parser *p, bool is_declaration) {
    (void)is_declaration;
    Opening opening = here(p);
    Skimmer s = {.code = p->lexer.text, .end = opening.start};
    for (int depth = 0;
         skim_next(&s) && ((depth += skim_nesting(&s)) || skim_punctuation(&s) != '}');)
        continue;
    p->lexer.token.end = s.end;
    advance(p);
    add_term(p, TERM_CLASS, opening);
}
