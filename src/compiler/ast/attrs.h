// An element's attributes. `attrs_map` keeps all that were written; `attrs_list` holds those that
// no stage has taken yet; `attrs`, `dynamic_attrs` and `props` hold what goes into the code.
#pragma once

#include "ast/node.h"

static inline bool attrs_has(const Node *element, AttrName name) {
    return (element->known_attrs >> name & 1) != 0;
}

// The attribute in the map, which must have it.
Attr *attrs_known(const Node *element, AttrName name);

// Its value, or NO_STR.
static inline Str attrs_value(const Node *element, AttrName name) {
    return attrs_has(element, name) ? attrs_known(element, name)->value : NO_STR;
}

// Like `attrs_known`, and removes the first of that name from the list.
Attr *attrs_take_known(Node *element, AttrName name);

// The same for its value, or NO_STR.
static inline Str attrs_take(Node *element, AttrName name) {
    return attrs_has(element, name) ? attrs_take_known(element, name)->value : NO_STR;
}

// Takes it from the list and the map, and returns it, or NULL.
Attr *attrs_forget(Context *ctx, Node *element, AttrName name);

// attr_names.json lists a name that can be bound as `name`, `:name`, `v-bind:name`.
static inline AttrName attr_short_binding(AttrName name) { return name + 1; }
static inline AttrName attr_long_binding(AttrName name) { return name + 2; }

static inline bool attrs_has_any_form(const Node *element, AttrName name) {
    return (element->known_attrs >> name & 7) != 0;
}

// Whether `:name` or `v-bind:name` has a value.
bool attrs_is_bound(const Node *element, AttrName name);

// Where to report a finding about an attribute of the map.
Place attrs_place_of(const Node *element, const Attr *attr);
Place attrs_place(const Node *element, AttrName name);

// The same for `:name`, else `v-bind:name`, else `name`.
Place attrs_binding_place(const Node *element, AttrName name);

// Adds an attribute as if it had been written.
void attrs_add_written(Context *ctx, Node *element, Str name, Str value);

// The value of an attribute in `attrs`, `dynamic_attrs` or `props`.
static inline Code attr_output(const Attr *attr) { return (Code){attr->value, attr->record}; }

// These add to the code. A dynamic `name` is code too.
Attr *element_add_attr(Context *ctx, Node *element, Str name, Code value, Dynamism dynamic,
                       const Place *place);
void element_add_prop(Context *ctx, Node *element, Str name, Code value, Dynamism dynamic,
                      const Place *place);
