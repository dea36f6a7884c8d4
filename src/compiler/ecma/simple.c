// Fast paths for the expressions that fill templates: names, properties, calls, plain literals,
// arrays, objects and the usual operators. One loop with no tokens alternates between an operand
// and what follows it. It only ever accepts; what is wrong, and why, is left to the parser.
#include "base/char_set.h"
#include "ecma/grammar.h"

// Each function here is a part of the one loop, whose state must stay in registers.
#define STEP static inline __attribute__((always_inline))

typedef enum { IN_TOP, IN_GROUP, IN_INDEX, IN_TEST, IN_CALL, IN_ARRAY, IN_OBJECT } Bracket;

static const char CLOSERS[] = {0, ')', ']', ':', ')', ']', '}'};

enum { MOST_LEVELS = 32, MOST_NAMES = 32 };

// The variables that an expression reads. There may be more than are kept.
typedef struct {
    uint32_t count;
    Str kept[MOST_NAMES];
} Names;

typedef struct {
    Str text;
    uint32_t at;
    uint8_t *level; // the innermost open Bracket
    uint8_t *first_level;
    bool may_have_types;
    Names *names;
} Reader;

typedef enum {
    WANT_ITEM, // after an opening bracket or a comma
    WANT_OPERAND,
    AFTER_OPERAND,
    FINISHED,
    GIVEN_UP,
} State;

#define IS_BLANK(c) (((c) == ' ') | ((c) == '\n') | ((c) == '\r') | ((c) == '\t'))

STEP Char peek(const Reader *r, uint32_t ahead) { return str_at(r->text, r->at + ahead); }

// Skips blanks, and returns the unit after them.
STEP Char next_unit(Reader *r) {
    r->at += peek(r, 0) == ' ';
    Char c = peek(r, 0);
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
static uint32_t string_end(Str text, uint32_t at) {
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

STEP State open_level(Reader *r, Bracket bracket) {
    if (r->level == r->first_level + MOST_LEVELS - 1)
        return GIVEN_UP;
    r->at++;
    *++r->level = bracket;
    return bracket >= IN_CALL ? WANT_ITEM : WANT_OPERAND;
}

STEP State close_level(Reader *r) {
    if (r->level == r->first_level)
        return r->at == r->text.length ? FINISHED : GIVEN_UP;
    r->at++;
    return *r->level-- == IN_TEST ? WANT_OPERAND : AFTER_OPERAND;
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
    if (c == CLOSERS[*r->level])
        return close_level(r);
    if (*r->level == IN_OBJECT ? !skip_key(r, c) : c == '.' || c == ',')
        return GIVEN_UP;
    return WANT_OPERAND;
}

STEP State read_word(Reader *r) {
    Str name = read_name(r);
    Keyword word = keyword_of(name);
    r->names->kept[r->names->count % MOST_NAMES] = name;
    r->names->count += !word;
    return !word || keyword_is_value(word) ? AFTER_OPERAND : GIVEN_UP;
}

STEP State read_operand(Reader *r) {
    Char c = next_unit(r);
    if (starts_name(c))
        return read_word(r);
    if (c == '"' || c == '\'')
        return skip_string(r) ? AFTER_OPERAND : GIVEN_UP;
    if (c == '[' || c == '{' || c == '(')
        return open_level(r, c == '[' ? IN_ARRAY : c == '{' ? IN_OBJECT : IN_GROUP);
    if (char_is_digit(c))
        return skip_number(r) ? AFTER_OPERAND : GIVEN_UP;
    if (c == '!' || (c == '-' && peek(r, 1) != '-')) {
        r->at++;
        return WANT_OPERAND;
    }
    return GIVEN_UP;
}

// Any longer operator, such as `+=` or `**`, leaves a rest that starts no operand.
STEP uint32_t binary_operator_length(const Reader *r, Char c) {
    Char second = peek(r, 1);
    if (c == '=' || c == '!')
        return second == '=' ? 2 + (peek(r, 2) == '=') : 0;
    if (c == '&' || c == '|')
        return second == c ? 2 : 0;
    if (c == '>' || (c == '<' && !r->may_have_types))
        return 1 + (second == '=');
    return (c == '+' || c == '-' || c == '*' || c == '/' || c == '%') && second != c;
}

STEP State end_element(Reader *r, Char c) {
    if (c == CLOSERS[*r->level])
        return close_level(r);
    if (c != ',' || *r->level < IN_CALL)
        return GIVEN_UP;
    r->at++;
    return WANT_ITEM;
}

// `ecma_read_names` knows a call by the unit after its name, which `f (a)` and `(f)(a)` hide.
STEP State open_call(Reader *r) {
    Char before = r->text.chars[r->at - 1];
    return before <= ' ' || before == ')' ? GIVEN_UP : open_level(r, IN_CALL);
}

STEP State read_after_operand(Reader *r) {
    Char c = next_unit(r);
    if ((c == ',') | (c == CLOSERS[*r->level]))
        return end_element(r, c);
    if (c == '(')
        return open_call(r);
    bool is_optional = c == '?' && peek(r, 1) == '.';
    if (c == '.' || is_optional) {
        r->at += 1 + is_optional;
        if (!starts_name(peek(r, 0)))
            return GIVEN_UP;
        read_name(r);
        return AFTER_OPERAND;
    }
    if (c == '?' && peek(r, 1) != '?')
        return open_level(r, IN_TEST);
    if (c == '[')
        return open_level(r, IN_INDEX);
    uint32_t length = binary_operator_length(r, c);
    r->at += length;
    return length ? WANT_OPERAND : GIVEN_UP;
}

// The tests are in the order in which states follow one another, so they compile to plain jumps.
OUT_OF_LINE static bool is_simple(const Context *ctx, Str code, Names *names) {
    uint8_t levels[MOST_LEVELS];
    levels[0] = IN_TOP;
    names->count = 0;
    Reader r = {code, 0, levels, levels, has_option(ctx, OPTION_TYPESCRIPT), names};
    State state = WANT_OPERAND;
    while (state < FINISHED) {
        if (state == WANT_ITEM)
            state = read_item(&r);
        if (state == WANT_OPERAND)
            state = read_operand(&r);
        while (state == AFTER_OPERAND)
            state = read_after_operand(&r);
    }
    return state == FINISHED;
}

// If `text` is a path such as `a.b.c`, the length of its first name. Otherwise 0.
static uint32_t path_head(Str text) {
    for (uint32_t start = 0, head = 0;;) {
        uint32_t end = str_span(text, start, CHAR_SET(IS_IN_ASCII_NAME));
        if (end == start || char_is_digit(text.chars[start]))
            return 0;
        head = head ? head : end;
        if (str_at(text, end) != '.')
            return end == text.length ? head : 0;
        start = end + 1;
    }
}

bool ecma_is_simple(const Context *ctx, Str text) {
    uint32_t head = path_head(text);
    Names names;
    if (!head)
        return is_simple(ctx, text, &names);
    Keyword word = keyword_of(str_slice(text, 0, head));
    return !word | keyword_is_value(word);
}

const Record *ecma_read_names(Context *ctx, Str text) {
    Names names;
    uint32_t head = path_head(text);
    if (head && !keyword_of(str_slice(text, 0, head))) {
        names.count = 1;
        names.kept[0] = str_slice(text, 0, head);
    } else if (!is_simple(ctx, text, &names) || names.count >= MOST_NAMES) {
        return NULL;
    }
    Record *record = record_new(ctx, text, GOAL_BUILT, names.count);
    record->is_simple = true;
    Term *terms = (Term *)(record + 1);
    for (uint32_t i = 0; i < names.count; i++) {
        if (STR_IS(names.kept[i], "eval"))
            return NULL;
        uint32_t start = (uint32_t)(names.kept[i].chars - text.chars);
        uint32_t end = start + names.kept[i].length;
        NameUse use = str_at(text, end) == '(' ? USE_CALL : USE_READ;
        terms[i] = (Term){.kind = TERM_NAME, .detail = use, .size = 1, .start = start, .end = end};
    }
    return record;
}
