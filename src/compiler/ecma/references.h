// The names that a function body uses, and which of them it declares itself.
#pragma once

#include "ecma/parser.h"
#include "ecma/record.h"

// A NameUse, or one of these. They are not names, but they change what names mean.
typedef uint32_t ReferenceUse;
enum {
    USE_WITH_START = USE_DECLARE + 1, // from `with` to the end of the first token of its body
    USE_WITH_END,                     // the last token of that body
};

typedef struct Reference {
    struct Reference *next; // in the order of the text
    Str name;               // with escapes decoded
    uint32_t start;
    uint32_t end;
    uint8_t use;                     // of ReferenceUse
    uint8_t word;                    // of Keyword
    bool is_local : 1;               // the body declares it, or it is a label
    bool is_shorthand : 1;           // `{ x }`: it is a property's key too
    bool lacks_semicolon_before : 1; // it starts a statement that only a line break sets apart

    // The parser's own.
    struct Reference *below;
    struct Reference *below_unwritten;
} Reference;

typedef struct {
    Reference *first;
    Map declared; // every name that is declared anywhere, and every label
    // The first thing that strict mode rejects, whatever becomes of free names and of `with`.
    const char *strict_problem;
    Str strict_culprit;
    // Outside strict mode such a function's name may or may not leak out of its block.
    bool has_function_in_block;
} References;

// Like `ecma_parse` for ECMA_BODY. If the body is valid, fills `references`, in the arena.
void ecma_find_references(Context *ctx, Str body, uint32_t depth_limit, EcmaResult *result,
                          References *references);
