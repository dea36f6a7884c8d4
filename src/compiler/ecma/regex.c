// One pass over the pattern, with a stack of open groups. Without the `u` or `v` flag, the lenient
// grammar of web browsers applies.
#include "ecma/regex.h"

#include "base/arena.h"
#include "base/map.h"
#include "ecma/escape.h"

// What an escape stands for when it is not one character.
enum { CHARACTER_SET = -2 };

// Bits for the flags, in the order of FLAG_LETTERS.
#define FLAG_LETTERS "imsuvdgy"
enum { MODIFIER_FLAGS = 7, FLAG_UNICODE = 8, FLAG_SETS = 16 };

typedef struct {
    Str name;
    uint32_t alternative; // in which it was last defined, counting from 1; 0 if only referred to
} GroupName;

typedef struct {
    Context *ctx;
    Str text;
    uint32_t at;
    bool is_invalid;
    bool is_unicode;
    bool has_sets;
    bool has_named_group;
    bool has_stray_k;
    uint32_t alternative;
    uint32_t group_count;
    uint32_t highest_reference;
    Map names; // of GroupName
} Pattern;

static Char peek(const Pattern *pattern) { return str_at(pattern->text, pattern->at); }

static bool accept(Pattern *pattern, Char c) {
    bool matches = peek(pattern) == c;
    pattern->at += matches;
    return matches;
}

static void require(Pattern *pattern, bool condition) { pattern->is_invalid |= !condition; }

// The index of `c` in `letters`, or -1.
static int index_in(const char *letters, int32_t c) {
    for (int i = 0; letters[i]; i++)
        if (letters[i] == c)
            return i;
    return -1;
}

// Adds the flags that come next to `flags`. One that is there already ends them.
static uint32_t read_flags(Pattern *pattern, uint32_t flags) {
    for (;; pattern->at++) {
        int index = index_in(FLAG_LETTERS, peek(pattern));
        if (index < 0 || flags >> index & 1)
            return flags;
        flags |= 1U << index;
    }
}

// Stops growing at a value that no pattern can reach.
static uint32_t read_decimal(Pattern *pattern) {
    uint32_t value = 0;
    for (; char_is_digit(peek(pattern)); pattern->at++)
        if (value < UINT32_MAX / 16)
            value = value * 10 + (peek(pattern) - '0');
    return value;
}

// Reads `name>`. Returns NULL if that is not what comes next.
static GroupName *read_group_name(Pattern *pattern) {
    uint32_t start = pattern->at;
    while (read_name_character(pattern->text, &pattern->at, pattern->at == start) != NO_CODE_POINT)
        continue;
    Str name = str_slice(pattern->text, start, pattern->at);
    if (!name.length || !accept(pattern, '>'))
        return NULL;
    return map_get_or_add(pattern->ctx, &pattern->names, name, sizeof(GroupName));
}

static int32_t read_character(Pattern *pattern) {
    if (pattern->is_unicode)
        return read_code_point(pattern->text, &pattern->at);
    return str_at(pattern->text, pattern->at++);
}

// What follows `\u`. In Unicode mode, two escapes may be one surrogate pair.
static int32_t read_unicode(Pattern *pattern) {
    Str text = pattern->text;
    if (pattern->is_unicode && peek(pattern) == '{')
        return read_unicode_escape(text, &pattern->at);
    int32_t lead = read_hex_digits(text, &pattern->at, 4);
    uint32_t next = pattern->at + 2;
    if (!pattern->is_unicode || lead >> 10 != 0xD800 >> 10 ||
        !str_has_prefix(str_from(text, pattern->at), "\\u"))
        return lead;
    int32_t trail = read_hex_digits(text, &next, 4);
    if (trail >> 10 != 0xDC00 >> 10)
        return lead;
    pattern->at = next;
    return 0x10000 + ((lead & 0x3FF) << 10) + (trail & 0x3FF);
}

static int32_t read_control(Pattern *pattern, bool in_class) {
    Char c = peek(pattern);
    if (in_class && !pattern->is_unicode ? char_is_word(c) : char_is_letter(c))
        return read_character(pattern) % 32;
    require(pattern, !pattern->is_unicode);
    pattern->at--;
    return '\\';
}

static int32_t read_octal(Pattern *pattern, int32_t value) {
    require(pattern, !pattern->is_unicode || (!value && !char_is_digit(peek(pattern))));
    for (int i = 0; i < 2 && value < 32 && (peek(pattern) | 7) == '7'; i++)
        value = value * 8 + (read_character(pattern) - '0');
    return value;
}

static void read_property(Pattern *pattern) {
    require(pattern, accept(pattern, '{') && char_is_letter(peek(pattern)));
    while (char_is_word(peek(pattern)) || peek(pattern) == '=')
        pattern->at++;
    require(pattern, accept(pattern, '}'));
}

// What follows a backslash, other than a reference to a group.
static int32_t read_escape(Pattern *pattern, bool in_class) {
    int32_t c = read_character(pattern);
    int control = index_in("btnvfr", c);
    if (control >= 0)
        return '\b' + control;
    if (c == 'c')
        return read_control(pattern, in_class);
    if ((c | 7) == '7')
        return read_octal(pattern, c - '0');
    bool is_property = pattern->is_unicode && (c | 0x20) == 'p';
    if (is_property)
        read_property(pattern);
    if (is_property || index_in("dsw", c | 0x20) >= 0)
        return CHARACTER_SET;
    int32_t value = c == 'x'   ? read_hex_digits(pattern->text, &pattern->at, 2)
                    : c == 'u' ? read_unicode(pattern)
                               : NO_CODE_POINT;
    if (value != NO_CODE_POINT)
        return value;
    bool is_syntax = index_in("^$\\.*+?()[]{}|/", c) >= 0 || (in_class && c == '-');
    require(pattern, is_syntax || !pattern->is_unicode);
    return c;
}

static int32_t read_class_atom(Pattern *pattern) {
    return accept(pattern, '\\') ? read_escape(pattern, true) : read_character(pattern);
}

static void read_class(Pattern *pattern) {
    accept(pattern, '^');
    while (pattern->at < pattern->text.length && !accept(pattern, ']')) {
        int32_t first = read_class_atom(pattern);
        if (!accept(pattern, '-') || peek(pattern) == ']')
            continue;
        int32_t last = read_class_atom(pattern);
        bool has_set = first == CHARACTER_SET || last == CHARACTER_SET;
        require(pattern, has_set ? !pattern->is_unicode : first <= last);
    }
}

// A class under the `v` flag. Only its brackets are checked.
static void read_nested_class(Pattern *pattern) {
    uint32_t depth = 1;
    while (depth && pattern->at < pattern->text.length) {
        int32_t c = read_character(pattern);
        depth += (c == '[') - (c == ']');
        pattern->at += c == '\\';
    }
    require(pattern, !depth);
}

// What follows a backslash outside a class. Returns whether it can be repeated.
static bool read_atom_escape(Pattern *pattern) {
    if (accept(pattern, 'b') || accept(pattern, 'B'))
        return false;
    if (accept(pattern, 'k')) {
        pattern->has_stray_k |= !accept(pattern, '<') || !read_group_name(pattern);
    } else if (peek(pattern) != '0' && char_is_digit(peek(pattern))) {
        uint32_t number = read_decimal(pattern);
        if (number > pattern->highest_reference)
            pattern->highest_reference = number;
    } else {
        read_escape(pattern, false);
    }
    return true;
}

static void define_group_name(Pattern *pattern) {
    GroupName *name = read_group_name(pattern);
    require(pattern, name && name->alternative != pattern->alternative);
    if (name)
        name->alternative = pattern->alternative;
    pattern->has_named_group = true;
    pattern->group_count++;
}

// `ims-ims:`, where all but the colon may be left out.
static void read_modifiers(Pattern *pattern) {
    uint32_t flags = read_flags(pattern, 0);
    if (accept(pattern, '-')) {
        flags = read_flags(pattern, flags);
        require(pattern, flags);
    }
    require(pattern, flags <= MODIFIER_FLAGS && accept(pattern, ':'));
}

// What follows `(`, up to the group's content. Returns whether the group can be repeated.
static bool read_group_head(Pattern *pattern) {
    if (!accept(pattern, '?')) {
        pattern->group_count++;
        return true;
    }
    bool has_angle = accept(pattern, '<');
    if (accept(pattern, '=') || accept(pattern, '!'))
        return !has_angle && !pattern->is_unicode;
    if (has_angle)
        define_group_name(pattern);
    else
        read_modifiers(pattern);
    return true;
}

// What follows `{`. Returns whether it is `n}`, `n,}` or `n,m}`.
static bool read_bounds(Pattern *pattern) {
    if (!char_is_digit(peek(pattern)))
        return false;
    uint32_t least = read_decimal(pattern);
    bool has_most = accept(pattern, ',') && char_is_digit(peek(pattern));
    uint32_t most = has_most ? read_decimal(pattern) : least;
    if (!accept(pattern, '}'))
        return false;
    require(pattern, least <= most);
    return true;
}

// Anything that starts with `c` but a group or a quantifier. Returns whether it can be repeated.
static bool read_atom(Pattern *pattern, int32_t c) {
    if (c == '\\')
        return read_atom_escape(pattern);
    if (c == '[' && pattern->has_sets)
        read_nested_class(pattern);
    else if (c == '[')
        read_class(pattern);
    pattern->alternative += c == '|';
    require(pattern, !pattern->is_unicode || index_in("]{}", c) < 0);
    return index_in("^$|", c) < 0;
}

static void read_terms(Pattern *pattern) {
    bool *open_groups = arena_alloc(pattern->ctx, pattern->text.length); // can each be repeated?
    uint32_t depth = 0;
    bool can_repeat = false;
    while (pattern->at < pattern->text.length) {
        int32_t c = read_character(pattern);
        if (c == '(') {
            open_groups[depth++] = read_group_head(pattern);
            can_repeat = false;
        } else if (c == ')') {
            require(pattern, depth);
            can_repeat = depth && open_groups[--depth];
        } else if (index_in("*+?", c) >= 0 || (c == '{' && read_bounds(pattern))) {
            require(pattern, can_repeat);
            accept(pattern, '?');
            can_repeat = false;
        } else {
            can_repeat = read_atom(pattern, c);
        }
    }
    require(pattern, !depth);
}

static void check_references(Pattern *pattern) {
    require(pattern, !pattern->is_unicode || pattern->highest_reference <= pattern->group_count);
    if (!pattern->is_unicode && !pattern->has_named_group)
        return;
    require(pattern, !pattern->has_stray_k);
    for (uint32_t i = 0; i < pattern->names.entries.count; i++)
        require(pattern, ((const GroupName *)pattern->names.entries.items[i])->alternative);
}

bool regex_is_valid(Context *ctx, Str pattern, Str flags) {
    Pattern reader = {.ctx = ctx, .text = flags, .alternative = 1};
    uint32_t modes = read_flags(&reader, 0) & (FLAG_UNICODE | FLAG_SETS);
    require(&reader, reader.at == flags.length && modes != (FLAG_UNICODE | FLAG_SETS));
    reader.is_unicode = modes != 0;
    reader.has_sets = modes == FLAG_SETS;
    reader.text = pattern;
    reader.at = 0;
    read_terms(&reader);
    check_references(&reader);
    return !reader.is_invalid;
}
