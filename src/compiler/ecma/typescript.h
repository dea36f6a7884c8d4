// Where TypeScript adds to the grammar. A text with types is parsed twice. The first parse only
// notes what to erase, and ignores early errors; the second reads the JavaScript that is left. So
// no term and no later stage knows of types.
//
// Call these only if `reads_types`. Each does nothing unless its syntax comes next.
#pragma once

#include "ecma/grammar.h"

// A build without the option links none of the type_ files.
static inline bool knows_types(void) { return (possible_options() & OPTION_TYPESCRIPT) != 0; }
static inline bool reads_types(const Parser *p) { return knows_types() && p->erasure; }

// At `<`, or at `<<` as in `f<<T>() => T>()`.
static inline bool at_type_list(const Parser *p) {
    return reads_types(p) && (at_sign(p, OPERATOR_LESS) || at_sign(p, OPERATOR_SHIFT_LEFT));
}

typedef enum { EDIT_KEEP, EDIT_ERASE, EDIT_SPACE, EDIT_SEMICOLON } Edit;

// What is known of one unit of the text.
typedef struct {
    uint32_t edit : 2;   // of Edit
    uint32_t closes : 1; // a `)` goes after it
    uint32_t opens : 29; // so many `(` go before it
    // Whether `<` starts types, or `:` a return type, shows only by trying. So that nothing is
    // tried twice, a `<` remembers where its list ends, and a `=>` where its body does.
    uint32_t known_end;
} Unit;

typedef struct Erasure {
    bool is_used;
    bool ends_at_filter;      // the type being read follows `as` or `satisfies`
    bool prefers_comparisons; // see type_or_comparison.c
    bool took_comparisons;
    Str possible_filter; // the first name that was taken for a type, and could be a filter's
    Unit units[];
} Erasure;

// type_erasure.c

Erasure *erasure_new(Context *ctx, uint32_t length, bool prefers_comparisons);
// A traced copy of the text without its types.
Str erasure_apply(Context *ctx, const Erasure *erasure, Str text);
// Call where a statement ends without a semicolon, in case only its type ended it.
void keep_statements_apart(Parser *p);

// type_expressions.c

// `: T`
void erase_annotation(Parser *p);
// `<T>`, where nothing else may start with `<`.
void erase_type_list(Parser *p);
// `<T>` before an operand. Returns whether it had to parse the operand too.
bool erase_prefix(Parser *p, Mode mode);
// `!` or `<T>` after an operand. Returns whether there was one.
bool erase_suffix(Parser *p);
// `as T` and `satisfies T`. `base` is that of the expression's pending operators.
void erase_assertions(Parser *p, uint32_t base);
// Whether the `?` that comes next marks a parameter as optional.
bool at_optional_mark(const Parser *p);
// `?` and `: T` after what may be a parameter, and any default after them.
void erase_parameter_type(Parser *p, Mode mode);
// Fails if any of those, from the term `first` on, turned out to be no parameter.
void check_typed_parameters(Parser *p, uint32_t first);
// `: T`, if `=>` follows it. The terms since `list` would be the parameters.
void erase_arrow_type(Parser *p, Opening list, Surroundings kind, Mode mode);
// After `=>`: moves past a body that `erase_arrow_type` has parsed, and returns whether it did.
bool skip_known_body(Parser *p);

// type_declarations.c

// `!` and `: T` after a variable.
void erase_variable_type(Parser *p);
// Parses a statement that starts with one of TypeScript's words, and returns whether there was one.
bool parse_typed_statement(Parser *p);
// Erases the last term, a function, if it has no body.
void erase_if_overload(Parser *p, Opening opening);
// The type arguments of a base class, and `implements`.
void erase_heritage(Parser *p);
// Erases modifiers such as `private`. Returns whether the member is a type alone, as after
// `abstract`.
bool erase_modifiers(Parser *p);
// Moves past `[key: T]: U`, and returns whether it was there.
bool skip_index_signature(Parser *p);
// `?` or `!` after a member's key.
void erase_member_mark(Parser *p);
// After a class's member: erases it if it `is_type` or an overload.
void finish_member(Parser *p, uint32_t start, bool is_type, bool follows_open_end);
// A field's `: T`.
void erase_field_type(Parser *p);
