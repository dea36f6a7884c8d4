// The render tree: what each stretch of the render function is, recorded as it is written. `memo`
// plans from it. Nothing is recorded for other compiles, and nothing of the hoisted functions.
//
// The ops lie in preorder, so the first is the root and each is followed by those inside it. Text
// that no op covers is constant, or else is evaluated by the op around it, as the test of a v-if
// is.
#pragma once

#include "ast/node.h"
#include "code/description.h"

// Each kind, with its text and the ops inside it. "Nodes" are any of the first group.
typedef enum {
    RENDER_NODE,     // all the code of `node`, only when tracing: nodes
    RENDER_ELEMENT,  // `_c(…)`: RENDER_TAG, RENDER_DATA?, nodes
    RENDER_TEXT,     // what is inside the `_v(…)` of a text with interpolations
    RENDER_FRAGMENT, // the children of a <template>: nodes
    RENDER_LOOP,     // `_l(…)`: RENDER_VALUE of its source, RENDER_PARAMETERS, nodes
    RENDER_CHAIN,    // `(a)?…:…`: nodes
    RENDER_OUTLET,   // `_t(…)`: nodes of its fallback, among RENDER_VALUEs
    RENDER_SLOT,     // `{key:…,fn:…}`: RENDER_VALUE of a dynamic name, RENDER_PARAMETERS, nodes
    RENDER_STATIC_TREE, // `_m(…)`; `detail` is its index
    RENDER_ONCE,        // `_o(…)`: nodes
    RENDER_OPAQUE,      // what a hook made of an element

    RENDER_RESULT,     // what the function returns: nodes
    RENDER_TAG,        // `code` is its code, or under TRAIT_LITERAL_TAG its name
    RENDER_DATA,       // the data object with any calls around it: RENDER_MEMBERs
    RENDER_MEMBER,     // a member's value; `detail` is its Member: values, handlers or slots
    RENDER_VALUE,      // an expression that is not known to be constant; `code` is what was pasted
    RENDER_HANDLER,    // a function that the compiler wrote around a handler's code
    RENDER_PARAMETERS, // of a loop's or a slot's function
} RenderKind;

typedef enum {
    MEMBER_IDENTITY, // key and ref
    MEMBER_CLASS,
    MEMBER_STYLE,
    MEMBER_ATTRS,
    MEMBER_DOM_PROPS,
    MEMBER_DIRECTIVES,
    MEMBER_LISTENERS, // on and nativeOn
    MEMBER_SCOPED_SLOTS,
    MEMBER_OTHER,           // the model, the slot's name, and the static class and style
    MEMBER_BOUND_OBJECT,    // what `_b` adds to the data
    MEMBER_LISTENER_OBJECT, // what `_g` adds
    MEMBER_OPAQUE,          // what a hook wrote, which need not be an expression
} Member;

typedef enum {
    // Of an element, a fragment, an outlet or a slot
    TRAIT_OPTED_OUT = 1 << 0, // it has `no-memo`
    // Of a tag
    TRAIT_LITERAL_TAG = 1 << 1,
    TRAIT_RESERVED_TAG = 1 << 2, // of HTML or SVG
    // Of data
    TRAIT_PRE = 1 << 3,
    TRAIT_INLINE_TEMPLATE = 1 << 4,
    TRAIT_SYNCS_OBJECT = 1 << 5,   // v-bind.sync
    TRAIT_STATIC_DISPLAY = 1 << 6, // its `style` sets `display`
    // Of a member
    TRAIT_DYNAMIC_NAMES = 1 << 7, // it is a call of `_d`
    TRAIT_V_SHOW = 1 << 8,
    TRAIT_V_MODEL = 1 << 9,
    TRAIT_CUSTOM_DIRECTIVE = 1 << 10,
    // Of a chain, an outlet, and a static tree
    TRAIT_HAS_ELSE = 1 << 11,
    TRAIT_HAS_PROPS = 1 << 12,
    TRAIT_IN_LOOP = 1 << 13,
    TRAIT_V_ONCE = 1 << 14,
} Trait;

typedef struct RenderOp {
    uint8_t kind;    // RenderKind
    uint16_t traits; // of Trait
    uint32_t detail;
    uint32_t size;  // of its subtree, in ops, itself included
    uint32_t outer; // while it is open: the index of the op around it
    uint32_t start; // offsets in the `with` code
    uint32_t end;
    const Node *node;
    Code code;
} RenderOp;

// The ops directly inside one: `for (each = op + 1; each < op_after(op); each = op_after(each))`.
static inline const RenderOp *op_after(const RenderOp *op) { return op + op->size; }

// These two need `is_recording`. The pointer lasts until the next op is opened.
RenderOp *render_push(Context *ctx, RenderKind kind);
void render_pop(Context *ctx);

// What is appended between these two is the op's text.
static inline void render_open(Context *ctx, RenderKind kind, uint32_t detail) {
    if (is_recording(ctx))
        render_push(ctx, kind)->detail = detail;
}

static inline void render_close(Context *ctx) {
    if (is_recording(ctx))
        render_pop(ctx);
}

// Gives traits to the innermost open op.
static inline void render_add_traits(Context *ctx, uint32_t traits) {
    if (is_recording(ctx))
        ctx->render_tree.ops[ctx->render_tree.open].traits |= traits;
}

// Opens the op for an element's own code, inside its loop and its chain.
void render_push_element(Context *ctx, RenderKind kind, const Node *element);

static inline void render_open_element(Context *ctx, RenderKind kind, const Node *element) {
    if (is_recording(ctx))
        render_push_element(ctx, kind, element);
}

// Like `put_code`, and records the code as a RENDER_VALUE or a RENDER_TAG.
void put_recorded(Context *ctx, RenderKind kind, Code code);

static inline void put_value(Context *ctx, Code code) {
    if (is_recording(ctx) && code.record != &CONSTANT_RECORD)
        put_recorded(ctx, RENDER_VALUE, code);
    else
        put_code(ctx, code);
}

// The same in parentheses, which hide the code's form.
static inline void put_value_in_parentheses(Context *ctx, Code code) {
    render_open(ctx, RENDER_VALUE, 0);
    put_char(ctx, '(');
    put_code(ctx, code);
    put_char(ctx, ')');
    render_close(ctx);
}

// Code that was written out of order, with its ops.
typedef struct {
    Code code;
    const RenderOp *ops;
    uint32_t count;
    Mark origin; // where it stood
} Clipping;

// Like `code_cut` and `put_built`, for code that may have ops. All of them must be closed.
Clipping clipping_cut(Context *ctx, Mark mark);
void put_clipping(Context *ctx, Clipping clipping);

// Inserts built code at `mark`, by moving all that follows it.
void insert_before(Context *ctx, Mark mark, Code built);
