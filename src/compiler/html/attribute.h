// Attributes, from the tokenizer to the generated code.
#pragma once

#include "base/context.h"
#include "base/range.h"
#include "generated/attr_names.h"

// The reference's `dynamic` key, which has three states.
typedef enum { DYNAMIC_UNSET, DYNAMIC_NO, DYNAMIC_YES } Dynamism;

typedef enum {
    DIRECTIVE_NONE, // a plain attribute
    DIRECTIVE_BIND, // `:x` or `v-bind:x`
    DIRECTIVE_ON,   // `@x` or `v-on:x`
    DIRECTIVE_SLOT, // `#x`, `v-slot` or `v-slot:x`
    DIRECTIVE_OTHER,
} DirectiveKind;

// In `attrs`, `dynamic_attrs` and `props` of a node, `value` is code. Records are shared between
// lists, so replace one rather than changing it.
typedef struct {
    Str name;
    Str value;
    const struct Record *record; // of the value, once it has been read as code
    Place place;
    uint8_t known;   // AttrName; set only for attributes as written, like the next
    uint8_t kind;    // DirectiveKind
    uint8_t dynamic; // Dynamism: whether `name` is code
    bool is_json;    // a hook gave a value that is no string, and `value` is its JSON
    // Seen by the tokenizer, to spare later scans.
    bool has_ampersand;
    bool has_bracketed_name;
    // The name is a usual one without a dot, and the value stands in double quotes in the source,
    // is printable ASCII, and has none of `"&/\{|`. So neither needs decoding or escaping, and the
    // value has no comment, filter or `{{`. Where `value` is code, it and the name can be copied as
    // they are.
    bool is_plain;
} Attr;

// The value of a plain attribute with its quotes, which is its JSON.
static inline Str attr_quoted_value(const Attr *attr) {
    return (Str){attr->value.chars - 1, attr->value.length + 2};
}

// A classified record.
Attr *attr_new(Context *ctx, Str name, Str value, Place place);

// The value of an attribute as written, as a JavaScript literal.
Str attr_literal(Context *ctx, const Attr *attr);

// Sets `known` and `kind` from the name. No later stage looks at the name for those.
void attr_classify(Attr *attr);

// The attribute of that name in a map of Attr, or NULL.
Attr *attr_look_up(const Map *attrs, AttrName name);

// Decodes the few references that Vue decodes in code.
Str attr_decode(Context *ctx, Str value, bool decode_newlines);
