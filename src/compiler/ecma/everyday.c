// One loop with no tokens, which alternates between an operand and what follows it. Inside the
// parser it records references, and hands each element that it does not know to the parser.
#include "ecma/everyday.h"

#include "base/arena.h"
#include "base/char_set.h"
#include "ecma/grammar.h"

// Each function here is a part of the one loop, whose state must stay in registers.
#define STEP static inline __attribute__((always_inline))

typedef enum { IN_TOP, IN_GROUP, IN_INDEX, IN_TEST, IN_CALL, IN_ARRAY, IN_OBJECT } Bracket;

static const char CLOSERS[] = {0, ')', ']', ':', ')', ']', '}'};

// An open bracket, and the element that is being read in it.
typedef struct {
    Bracket bracket;
    uint32_t start;
    Reference *last_reference; // before the element
} Level;

enum { MOST_LEVELS = 32 };

typedef struct {
    Str text;
    uint32_t at;
    Level *level;
    Level *first_level;
    Parser *parser; // or NULL, to check only
    Reference *last_reference;
    uint32_t parsed_end; // of the last element that the parser read
} Reader;

typedef enum {
    WANT_ITEM, // after an opening bracket or a comma
    WANT_OPERAND,
    AFTER_NAME,
    AFTER_GROUP,
    AFTER_OPERAND,
    AFTER_ELEMENT,
    UNKNOWN_ELEMENT,
    UNKNOWN_BRACKET, // the element around the bracket is unknown
    FINISHED,
    GIVEN_UP,
} State;

#define IS_BLANK(c) (((c) == ' ') | ((c) == '\n') | ((c) == '\r') | ((c) == '\t'))

STEP Char peek(const Reader *r, uint32_t ahead) { return str_at(r->text, r->at + ahead); }

// Skips blanks, and returns the unit after them.
STEP Char next_unit(Reader *r) {
    Char c = peek(r, 0);
    // Generated code seldom has a space, and users' code has one every other time.
    if (r->parser && c > ' ')
        return c;
    r->at += c == ' ';
    c = peek(r, 0);
    if (__builtin_expect(c > ' ' || !c, 1))
        return c;
    r->at = str_long_span(r->text, r->at, CHAR_SET(IS_BLANK));
    return peek(r, 0);
}

STEP bool starts_name(Char c) { return char_is_letter(c) | (c == '_') | (c == '$'); }

STEP Str read_name(Reader *r) {
    uint32_t start = r->at;
    r->at = str_span(r->text, start, CHAR_SET(IS_IN_ASCII_NAME));
    return str_slice(r->text, start, r->at);
}

static Bytes interrupts_string(Bytes c) {
    return (Bytes)((c == '"') | (c == '\'') | (c == '\\') | (c <= '\r'));
}

// Returns the index after the closing quote, or 0 if there is none or an escape is unusual.
OUT_OF_LINE static uint32_t string_end(Str text, uint32_t at) {
    uint8_t quote = (uint8_t)text.chars[at++];
    while (at < text.length) {
        Bytes bytes = block_bytes(block_load(text.chars + at));
        uint32_t bits = bytes_bits((Bytes)((bytes == quote) | (bytes == '\\') | (bytes <= '\r')));
        if (!bits) {
            at += BLOCK_UNITS;
            continue;
        }
        at += (uint32_t)__builtin_ctz(bits);
        Char c = str_at(text, at);
        if (c == quote)
            return at + 1;
        Char escaped = str_at(text, at + 1);
        if (c != '\\' || escaped < ' ' || char_is_digit(escaped) || escaped == 'u' ||
            escaped == 'x')
            return 0;
        at += 2;
    }
    return 0;
}

STEP bool skip_string(Reader *r) {
    uint32_t stop = r->at + 1;
    if (stop < r->text.length)
        stop += (uint32_t)__builtin_ctzll(stride_bits(r->text.chars + stop, interrupts_string) |
                                          1ULL << STRIDE_UNITS);
    r->at = str_at(r->text, stop) == peek(r, 0) ? stop + 1 : string_end(r->text, r->at);
    return r->at != 0;
}

// Whatever else a number can hold is unknown as an operator.
STEP bool skip_number(Reader *r) {
    if (peek(r, 0) == '0' && char_is_digit(peek(r, 1)))
        return false;
    for (bool has_point = false;; r->at++) {
        if (char_is_digit(peek(r, 0)))
            continue;
        if (peek(r, 0) != '.')
            return true;
        if (has_point || !char_is_digit(peek(r, 1)))
            return false;
        has_point = true;
    }
}

STEP State start_element(Reader *r) {
    if (r->parser) {
        r->level->start = r->at;
        r->level->last_reference = r->last_reference;
    }
    return WANT_OPERAND;
}

STEP State open_level(Reader *r, Bracket bracket) {
    if (r->level == r->first_level + MOST_LEVELS - 1)
        return UNKNOWN_ELEMENT;
    r->at++;
    (++r->level)->bracket = bracket;
    return bracket >= IN_CALL ? WANT_ITEM : start_element(r);
}

STEP State close_level(Reader *r) {
    if (r->level == r->first_level)
        return r->parser || r->at == r->text.length ? FINISHED : GIVEN_UP;
    r->at++;
    Bracket bracket = (r->level--)->bracket;
    if (bracket == IN_TEST)
        return start_element(r);
    return bracket == IN_GROUP ? AFTER_GROUP : AFTER_OPERAND;
}

// `__proto__` has rules of its own.
STEP bool skip_key(Reader *r, Char first) {
    if (peek(r, 1) == '_')
        return false;
    if (starts_name(first))
        read_name(r);
    else if ((first != '"' && first != '\'') || !skip_string(r))
        return false;
    if (peek(r, 0) != ':')
        return false;
    r->at++;
    return true;
}

STEP State read_item(Reader *r) {
    Char c = next_unit(r);
    if (c == CLOSERS[r->level->bracket])
        return close_level(r);
    if (r->level->bracket == IN_OBJECT ? !skip_key(r, c) : c == '.' || c == ',')
        return UNKNOWN_BRACKET;
    return start_element(r);
}

STEP void add_name(Reader *r, uint32_t start, ReferenceUse use) {
    if (!r->parser)
        return;
    Reference *reference = arena_alloc(r->parser->lexer.ctx, sizeof(Reference));
    *reference = (Reference){
        .name = str_slice(r->text, start, r->at), .start = start, .end = r->at, .use = use};
    r->last_reference = r->last_reference->next = reference;
}

STEP State read_word(Reader *r, Char first) {
    uint32_t start = r->at;
    // Half the names in generated code are calls of Vue's helpers.
    if (r->parser && first == '_' && peek(r, 2) == '(' && char_is_letter(peek(r, 1))) {
        r->at += 2;
        add_name(r, start, USE_CALL);
        return open_level(r, IN_CALL);
    }
    Keyword word = keyword_of(read_name(r));
    if (word)
        return keyword_is_value(word) ? AFTER_OPERAND : UNKNOWN_ELEMENT;
    add_name(r, start, USE_READ);
    return AFTER_NAME;
}

STEP State read_operand(Reader *r) {
    Char c = next_unit(r);
    if (starts_name(c))
        return read_word(r, c);
    if (c == '"' || c == '\'')
        return skip_string(r) ? AFTER_OPERAND : UNKNOWN_ELEMENT;
    if (c == '[' || c == '{' || c == '(')
        return open_level(r, c == '[' ? IN_ARRAY : c == '{' ? IN_OBJECT : IN_GROUP);
    if (char_is_digit(c))
        return skip_number(r) ? AFTER_OPERAND : UNKNOWN_ELEMENT;
    if (c == '!' || (c == '-' && peek(r, 1) != '-')) {
        r->at++;
        return WANT_OPERAND;
    }
    return c == ')' ? UNKNOWN_BRACKET : UNKNOWN_ELEMENT;
}

// Any longer operator, such as `+=` or `**`, leaves a rest that starts no operand.
STEP uint32_t binary_operator_length(const Reader *r, Char c) {
    Char second = peek(r, 1);
    if (c == '=' || c == '!')
        return second == '=' ? 2 + (peek(r, 2) == '=') : 0;
    if (c == '&' || c == '|')
        return second == c ? 2 : 0;
    if (c == '<' || c == '>')
        return 1 + (second == '=');
    return (c == '+' || c == '-' || c == '*' || c == '/' || c == '%') && second != c;
}

STEP State end_element(Reader *r, Char c) {
    if (c == CLOSERS[r->level->bracket])
        return close_level(r);
    if (c != ',' || r->level->bracket < IN_CALL)
        return UNKNOWN_BRACKET;
    r->at++;
    return WANT_ITEM;
}

STEP State read_after_operand(Reader *r, State state) {
    Char c = next_unit(r);
    if ((c == ',') | (c == CLOSERS[r->level->bracket]))
        return end_element(r, c);
    // `(f)()` calls a name too, which only the parser sees.
    if (c == '(' && state != AFTER_GROUP) {
        if (r->parser && state == AFTER_NAME)
            r->last_reference->use = USE_CALL;
        return open_level(r, IN_CALL);
    }
    bool is_optional = c == '?' && peek(r, 1) == '.';
    if (c == '.' || is_optional) {
        r->at += 1 + is_optional;
        if (!starts_name(peek(r, 0)))
            return UNKNOWN_ELEMENT;
        read_name(r);
        return AFTER_OPERAND;
    }
    if (c == '?' && peek(r, 1) != '?')
        return open_level(r, IN_TEST);
    if (c == '[')
        return open_level(r, IN_INDEX);
    uint32_t length = binary_operator_length(r, c);
    r->at += length;
    return length ? WANT_OPERAND : UNKNOWN_ELEMENT;
}

// Has the parser read the element of `level`, which lies `depth` brackets down.
OWN_FRAME static void parse_element(Parser *p, const Level *level, uint32_t depth) {
    p->last_reference = level->last_reference;
    p->last_reference->next = NULL;
    p->lexer.token = (Token){.kind = TOKEN_COMMA, .end = level->start};
    advance(p);
    p->depth_left -= depth;
    parse_assignment(p, AS_VALUE);
    p->depth_left += depth;
}

// What the parser has read may have opened scopes, so it cannot be read again.
STEP State hand_over(Reader *r) {
    if (!r->parser || r->level->start < r->parsed_end)
        return GIVEN_UP;
    parse_element(r->parser, r->level, (uint32_t)(r->level - r->first_level) + 1);
    r->last_reference = r->parser->last_reference;
    r->at = r->parsed_end = current(r->parser)->start;
    return r->parser->lexer.problem ? GIVEN_UP : AFTER_ELEMENT;
}

STEP State leave_bracket(Reader *r) {
    if (r->level == r->first_level)
        return GIVEN_UP;
    r->level--;
    return UNKNOWN_ELEMENT;
}

// The tests are in the order in which states follow one another, so they compile to plain jumps.
STEP bool read_from(Reader *r, State state) {
    while (state < FINISHED) {
        if (state == WANT_ITEM)
            state = read_item(r);
        if (state == WANT_OPERAND)
            state = read_operand(r);
        while (state >= AFTER_NAME && state <= AFTER_OPERAND)
            state = read_after_operand(r, state);
        if (state <= WANT_OPERAND)
            continue;
        if (state == UNKNOWN_BRACKET)
            state = leave_bracket(r);
        if (state == UNKNOWN_ELEMENT)
            state = hand_over(r);
        if (state == AFTER_ELEMENT)
            state = end_element(r, peek(r, 0));
    }
    return state == FINISHED;
}

OUT_OF_LINE static bool is_everyday(Str code) {
    Level levels[MOST_LEVELS];
    levels[0].bracket = IN_TOP;
    Reader r = {.text = code, .level = levels, .first_level = levels};
    return read_from(&r, WANT_OPERAND);
}

static Bytes is_dot(Bytes c) { return (Bytes)(c == '.'); }
static Bytes is_dot_or_digit(Bytes c) { return (Bytes)((Bytes)(c - '.') <= '9' - '.'); }

// Most expressions are a path that fits in a stride, which takes no loop.
static bool is_short_path(Str code) {
    if (code.length - 1 >= STRIDE_UNITS - 1)
        return false;
    uint32_t end = 1U << code.length;
    uint32_t others = stride_outside(code.chars, CHAR_SET(IS_IN_ASCII_NAME));
    uint32_t dots = stride_bits(code.chars, is_dot) & (end - 1);
    uint32_t bad_starts = stride_bits(code.chars, is_dot_or_digit) | end;
    if ((others & ~dots & (end - 1)) | ((dots << 1 | 1) & bad_starts))
        return false;
    Keyword word = keyword_of(str_slice(code, 0, (uint32_t)__builtin_ctz(dots | end)));
    return !word | keyword_is_value(word);
}

bool ecma_is_everyday(Str code) {
    return takes_short_cuts() ? is_short_path(code) || is_everyday(code) : ecma_is_plain_path(code);
}

OWN_FRAME bool skip_everyday_arguments(Parser *p) {
    if (p->depth_left <= p->postponing_depth + MOST_LEVELS)
        return false;
    Level levels[MOST_LEVELS];
    levels[0].bracket = IN_CALL;
    Reader r = {p->lexer.text, current(p)->end, levels, levels, p, p->last_reference, 0};
    if (read_from(&r, WANT_ITEM)) {
        p->last_reference = r.last_reference;
        p->lexer.token = (Token){.kind = TOKEN_CLOSE_PAREN, .start = r.at, .end = r.at + 1};
        advance(p);
    } else if (r.parsed_end) {
        fail(p, PROBLEM_UNEXPECTED);
    } else {
        p->last_reference->next = NULL;
        return false;
    }
    return true;
}
