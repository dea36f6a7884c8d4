// The tree. It has the reference's fields, because hooks and the public `ast` show them.
#pragma once

#include "ast/fields.h"
#include "base/context.h"
#include "base/range.h"
#include "code/code.h"
#include "html/attribute.h"
#include "html/tags.h"

typedef struct Node Node;

typedef enum { NODE_ELEMENT = 1, NODE_EXPRESSION = 2, NODE_TEXT = 3 } NodeType;

// A piece of a text with interpolations.
typedef struct {
    Code value; // literal text, or code with its filters applied
    Str source; // the code as written; absent for literal text
} TextToken;

// One branch of a v-if chain. `test` is absent for v-else.
typedef struct {
    Code test;
    Node *block;
} Branch;

typedef struct {
    Str name; // code: a string literal, or a dynamic argument
    Node *content;
} ScopedSlot;

// Only a hook gives a modifier a value other than true.
typedef struct {
    Str name;
    Str json;    // absent for true
    bool is_off; // the value is falsy
} Modifier;

typedef Map Modifiers; // of Modifier

typedef struct Handler {
    Code value;
    Modifiers *modifiers; // NULL differs from empty: the code then has no wrapper
    Dynamism dynamic;
    Place place;
    struct Handler *next;
} Handler;

typedef struct {
    Str name;
    Handler *first;
    Handler *last;
    bool is_array; // there are several handlers, or a hook gave an array of any length
} Event;

typedef struct {
    Str name;
    Str raw_name;
    Code value;
    Str arg;
    Modifiers *modifiers;
    bool is_dynamic_arg;
    Place place;
} Directive;

// v-model on a component.
typedef struct {
    Code value;
    Code expression;
    Code callback;
} ComponentModel;

// A call around an element's data object. `before` is absent if a hook gave a function instead.
typedef struct {
    Code before;
    Code after;
    Str object;   // the part of `after` that is the directive's value
    bool is_sync; // v-bind.sync
} Wrapper;

typedef Str FieldType_STRING;
typedef Code FieldType_CODE;
typedef Node *FieldType_NODE;
typedef List FieldType_NODES;      // of Node
typedef List FieldType_TOKENS;     // of TextToken
typedef List FieldType_ATTRS;      // of Attr
typedef List FieldType_BRANCHES;   // of Branch
typedef List FieldType_DIRECTIVES; // of Directive
typedef Map FieldType_VALUE_MAP;   // of Attr; JavaScript sees only the values
typedef Map FieldType_ATTR_MAP;    // of Attr
typedef Map FieldType_SLOT_MAP;    // of ScopedSlot
typedef Map FieldType_EVENT_MAP;   // of Event
typedef ComponentModel *FieldType_MODEL;
typedef Wrapper *FieldType_WRAPPER;

struct Node {
    uint64_t present; // a bit for each Field that JavaScript would list as a key
    uint64_t truthy;  // a bit for each flag that is true, and each list, map or record that is set
    Place place;
    uint8_t type;      // NodeType
    uint8_t ssr_grade; // SsrGrade
    uint32_t view;     // the glue's number for this node; 0 until JavaScript has seen it
#define X(constant, member, key, kind) FieldType_##kind member;
    TEXT_FIELDS(X)
    // A text node ends here, unless a hook could turn it into an element.
    TagInfo tag_info;
    uint64_t known_attrs; // a bit for each AttrName in `attrs_map`
    uint8_t type_branch;  // 1 to 3 for the copies that <input v-model :type> becomes
    // What the attributes as written spare later stages. Any change to them resets these.
    bool has_distinct_attrs; // each in `attrs_list` is the one in `attrs_map`
    bool lacks_v_slot;
    ELEMENT_FIELDS(X)
#undef X
};

// Whether JavaScript may read the nodes, during this compile or after it.
bool tree_is_shown(const Context *ctx);

// An element whose `attrs_list` is `attrs`. Reports duplicate attributes.
Node *node_new_element(Context *ctx, Str tag, TagInfo tag_info, List attrs, Node *parent);

Node *node_new_text(Context *ctx, NodeType type, Str text, Place place);

// Recomputes what is derived from an element's fields, after the host has written those whose
// bits are in `written`.
void node_refresh(Context *ctx, Node *element, uint64_t written);

#define NODE_IS(node, constant) (((node)->truthy & FIELD_BIT(constant)) != 0)

static inline void node_set_bit(Node *node, uint64_t bit, bool value) {
    node->present |= bit;
    node->truthy = value ? node->truthy | bit : node->truthy & ~bit;
}

#define NODE_SET_FLAG(node, constant, value) node_set_bit(node, FIELD_BIT(constant), value)

// `node_set_<member>(node, value)` for each field, to keep `present` in step.
#define X(constant, member, key, kind)                                                             \
    static inline void node_set_##member(Node *node, FieldType_##kind value) {                     \
        node->member = value;                                                                      \
        NODE_SET_FLAG(node, constant, true);                                                       \
    }
TEXT_FIELDS(X)
ELEMENT_FIELDS(X)
#undef X

static inline bool node_is_tag(const Node *element, TagName name) {
    return element->tag_info.name == name;
}

static inline bool node_has_for(const Node *element) {
    return element->for_source.text.length != 0;
}

static inline bool node_has_if(const Node *element) { return element->if_test.text.length != 0; }

static inline bool node_is_scoped_slot(const Node *node) {
    return node->type == NODE_ELEMENT && node->slot_scope.text.length;
}

static inline Node *node_branch(const Node *element, uint32_t index) {
    return ((const Branch *)element->branches.items[index])->block;
}

// The `slotScope` of a v-slot that takes no props.
#define EMPTY_SLOT_SCOPE "_empty_"

// The parameters of a scoped slot; empty if it has none or `element` is no scoped slot.
Code node_slot_parameters(const Node *element);

// `element` or its nearest ancestor that passes `test`, or NULL.
Node *node_closest(Node *element, bool (*test)(const Node *));

// Call on going one level down a tree. Hooks can build trees deeper than the parser allows, or with
// cycles; this abandons the compile for those.
void node_check_depth(Context *ctx, const Node *node, uint32_t depth);

void node_add_branch(Context *ctx, Node *element, Code test, Node *block);
