#include "base/diagnostics.h"
#include "ecma/skim.h"
#include "wasm/lenient/parser.h"

Char unit_at(const Parser *p, uint32_t index) { return str_at(p->record.text, index); }

static bool is_among(Char c, const char *signs) {
    while (*signs && *signs != c)
        signs++;
    return *signs;
}

static bool has_at(const Parser *p, uint32_t index, const char *text) {
    return str_has_prefix(str_from(p->record.text, index), text);
}

void fail(Parser *p, const char *problem) {
    Record *record = &p->record;
    if (!reports_findings()) {
        record->problem = "";
    } else if (!record->problem) {
        record->problem = problem;
        record->culprit = str_slice(record->text, p->token.start, p->token.end);
    }
    p->token.kind = TOKEN_END;
    p->token.word = KEYWORD_UNKNOWN;
    p->token.start = p->token.end = record->text.length;
}

void descend(Parser *p) {
    if (p->depth_left--)
        return;
    // Otherwise a check reports it, with its place.
    if (!reports_findings() && p->record.goal != GOAL_BODY)
        abandon(p->ctx, DIAGNOSTIC_LIMIT_EXPRESSION_DEPTH, NOWHERE);
    p->record.is_too_deep |= !p->record.problem;
    fail(p, PROBLEM_TOO_DEEP);
}

// A number takes its properties along, and `1e-3` is a difference. Neither hides a name.
void scan_word(Parser *p) {
    Token *token = &p->token;
    for (bool in_escape = false; token->end < p->record.text.length; token->end++) {
        Char c = unit_at(p, token->end);
        if (c == '\\') {
            p->record.is_partial = true;
            in_escape = unit_at(p, token->end + 2) == '{';
        } else if (in_escape) {
            in_escape = c != '}';
        } else if (c < 0x80 ? !char_is_word(c) && c != '$' && (c != '.' || !at(p, TOKEN_NUMBER))
                            : char_is_wide_space(c)) {
            return;
        }
    }
}

bool scan_literal(Parser *p, Char closer) {
    Token *token = &p->token;
    bool in_class = false;
    for (uint32_t index = token->start + 1; index < p->record.text.length;) {
        Char c = unit_at(p, index++);
        bool opens = closer == '`' && c == '$' && unit_at(p, index) == '{';
        if (opens || (c == closer && !in_class)) {
            token->end = index + opens;
            return opens;
        }
        if (c == '\n' && closer != '`')
            break;
        if (closer == '/' && (c == '[' || c == ']'))
            in_class = c == '[';
        index += c == '\\';
    }
    fail(p, closer == '`'   ? PROBLEM_OPEN_TEMPLATE
            : closer == '/' ? PROBLEM_OPEN_REGEX
                            : PROBLEM_OPEN_STRING);
    return false;
}

// Returns the kind of the operator that starts with `c`, and moves the token's end past it.
static uint32_t scan_operator(Parser *p, Char c) {
    Token *token = &p->token;
    bool is_doubled = c != '!' && unit_at(p, token->end) == c;
    token->end += is_doubled;
    if (is_doubled && (c == '+' || c == '-'))
        return TOKEN_UPDATE;
    token->end += is_doubled && c == '>' && unit_at(p, token->end) == c;
    if (unit_at(p, token->end) != '=')
        return is_doubled || is_among(c, "*/%<>&^") ? TOKEN_BINARY : c;
    token->end++;
    token->end += c == '!' && unit_at(p, token->end) == '=';
    return is_among(c, is_doubled ? "=" : "!<>") ? TOKEN_BINARY : '=';
}

static uint32_t scan_signs(Parser *p, Char c) {
    Token *token = &p->token;
    Char next = unit_at(p, token->end);
    if (c == '.' && next == '.' && unit_at(p, token->end + 1) == '.') {
        token->end += 2;
        return TOKEN_ELLIPSIS;
    }
    if (c == '?' ? next == '.' && !char_is_digit(unit_at(p, token->end + 1))
                 : c == '=' && next == '>') {
        token->end++;
        return c == '?' ? TOKEN_OPTIONAL : TOKEN_ARROW;
    }
    return is_among(c, "=!?+-|&<>*/%^") ? scan_operator(p, c) : c;
}

// Moves the token's start past spaces and comments.
static void skip_blanks(Parser *p) {
    Token *token = &p->token;
    // '*' in a block comment, and any other sign in one that ends with its line.
    Char comment = 0;
    for (; token->start < p->record.text.length; token->start++) {
        Char c = unit_at(p, token->start);
        Char next = unit_at(p, token->start + 1);
        if (char_is_line_break(c)) {
            token->follows_line_break = true;
            comment = comment == '*' ? comment : 0;
        } else if (comment) {
            if (comment == '*' && c == '*' && next == '/') {
                comment = 0;
                token->start++;
            }
        } else if (c == '/' && (next == '/' || next == '*')) {
            comment = next;
            token->start++;
        } else if (next < '.' && (has_at(p, token->start, "<!--") ||
                                  (token->follows_line_break && has_at(p, token->start, "-->")))) {
            comment = c;
            p->record.is_fragile = true;
        } else if (!char_is_space(c)) {
            return;
        }
    }
    p->record.is_fragile |= comment != 0;
    token->end = token->start;
    if (comment == '*')
        fail(p, PROBLEM_OPEN_COMMENT);
}

void advance(Parser *p) {
    Token *token = &p->token;
    token->start = token->previous_end = token->end;
    token->follows_line_break = false;
    token->word = KEYWORD_UNKNOWN;
    token->kind = TOKEN_END;
    skip_blanks(p);
    uint32_t start = token->end = token->start;
    if (start == p->record.text.length)
        return;
    Char c = unit_at(p, start);
    token->kind = char_is_digit(unit_at(p, start + (c == '.'))) ? TOKEN_NUMBER : TOKEN_WORD;
    scan_word(p);
    if (token->end > start) {
        token->word = keyword_of(str_slice(p->record.text, start, token->end));
    } else if (c == '"' || c == '\'') {
        token->kind = TOKEN_STRING;
        scan_literal(p, c);
    } else {
        token->end++;
        token->kind = scan_signs(p, c);
    }
}

bool accept(Parser *p, uint32_t kind) {
    bool is_there = at(p, kind);
    if (is_there)
        advance(p);
    return is_there;
}

bool accept_word(Parser *p, Keyword word) { return at_word(p, word) && accept(p, TOKEN_WORD); }

Token peek(Parser *p) {
    Token current = p->token;
    advance(p);
    Token next = p->token;
    p->token = current;
    return next;
}

bool accept_modifier(Parser *p, uint32_t opener) {
    Token next = peek(p);
    bool is_operator = next.word == KEYWORD_IN || next.word == KEYWORD_INSTANCEOF ||
                       (next.word == KEYWORD_OF && p->stops_at_in);
    bool modifies = next.kind == opener || (next.kind == TOKEN_WORD && !is_operator);
    return modifies && !next.follows_line_break && accept(p, TOKEN_WORD);
}

static const char *unexpected_problem(const Parser *p, uint32_t wanted) {
    if (wanted == ':')
        return PROBLEM_NO_COLON;
    if (at(p, TOKEN_END))
        return is_among(wanted, ")]}") ? PROBLEM_OPEN_BRACKET : PROBLEM_INCOMPLETE;
    if (is_among(p->token.kind, ")]}"))
        return PROBLEM_STRAY_BRACKET;
    if (at(p, ';'))
        return PROBLEM_SEMICOLON;
    bool at_value = p->token.kind >= TOKEN_WORD && p->token.kind <= TOKEN_STRING;
    return at_value ? PROBLEM_NO_OPERATOR : PROBLEM_UNEXPECTED;
}

void expect(Parser *p, uint32_t kind) {
    if (!accept(p, kind))
        fail(p, reports_findings() ? unexpected_problem(p, kind) : "");
}

void skip_rare_syntax(Parser *p, bool ends_with_braces) {
    Skimmer s = {.code = p->record.text, .end = p->token.start};
    int depth = 0;
    while (skim_next(&s) && (depth += skim_nesting(&s)) >= 0 &&
           !(ends_with_braces && !depth && skim_punctuation(&s) == '}'))
        continue;
    p->token.end = depth < 0 ? s.start : s.end;
    p->record.is_partial = true;
    advance(p);
}
