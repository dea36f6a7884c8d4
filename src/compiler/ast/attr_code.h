// The values of attributes as written, as code. Each is read when it is first wanted, and only
// then.
#pragma once

#include "ast/attrs.h"

// The value, read with the grammar that the attribute's name asks for. That of a binding or a
// handler is trimmed, and a binding's filters are not yet applied.
Code attr_code(Context *ctx, Attr *attr);

// The same for an attribute of the map, or NO_CODE. An empty value is not read.
Code attrs_code(Context *ctx, const Node *element, AttrName name);

// The same, and removes the attribute from the list.
static inline Code attrs_take_code(Context *ctx, Node *element, AttrName name) {
    if (!attrs_has(element, name))
        return NO_CODE;
    Attr *attr = attrs_take_known(element, name);
    return attr->value.length ? attr_code(ctx, attr) : code_constant(attr->value);
}

// Takes `:name` or `v-bind:name`, and returns its code with the filters applied, or NO_CODE.
Code attrs_take_binding(Context *ctx, Node *element, AttrName name);

Code attrs_take_any_form(Context *ctx, Node *element, AttrName name);

// Like `attrs_take_binding`, falling back on a plain `name`, as a string literal.
static inline Code attrs_take_binding_or_literal(Context *ctx, Node *element, AttrName name) {
    return attrs_has_any_form(element, name) ? attrs_take_any_form(ctx, element, name) : NO_CODE;
}
