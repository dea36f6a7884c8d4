// The parts of code generation that other generators build on. Every `write_` function appends to
// the output buffer, and records what it wrote; see render_tree.h.
#pragma once

#include "ast/node.h"
#include "base/hooks.h"
#include "base/trace.h"
#include "code/description.h"
#include "code/render_code.h"
#include "codegen/render_tree.h"

typedef struct {
    Context *ctx;
    Node *root;
    List static_functions; // of Code
    uint32_t once_count;
    uint32_t depth;
    bool is_in_pre;
    struct BranchTwins *twins; // found when first asked for
} Generator;

typedef void (*NodeWriter)(Generator *g, Node *node);

// `with(this){return ...}` around what `write` makes of `root`, which may be NULL.
Code generate_function(Generator *g, Node *root, NodeWriter write);

// The functions for `root`, numbered from zero. `depth` is that of the element around it.
RenderCode generate_nested(Context *ctx, Node *root, uint32_t depth);

// Calls `write` one level deeper, and marks what it appends as the code of `node`.
void write_nested(Generator *g, Node *node, NodeWriter write);

// An element with its structural directives, a text or a comment.
void write_node(Generator *g, Node *node);

// `_v(...)`.
void write_text(Context *ctx, const Node *node);

// Whether the element's v-for or v-if has yet to be written.
static inline bool has_pending_for(const Node *element) {
    return node_has_for(element) && !NODE_IS(element, FOR_PROCESSED);
}

static inline bool has_pending_if(const Node *element) {
    return node_has_if(element) && !NODE_IS(element, IF_PROCESSED);
}

// `helper((source),function(names){return ...})`. `helper`, with its bracket, is a format.
void write_for(Generator *g, Node *element, const char *helper, NodeWriter write);

// `(test)?...:(test)?...:otherwise`, which is a format.
void write_if(Generator *g, Node *element, NodeWriter write, const char *otherwise);

typedef enum { CHILDREN_ALONE, CHILDREN_WITH_NORMALIZATION } ChildrenForm;

// An array of the children, which must not be empty, or the one child's `_l(...)`.
void write_children(Generator *g, Node *element, ChildrenForm form, NodeWriter write);

// The children as an array, or `void 0`: the code for a <template>.
void write_fragment(Generator *g, Node *element, NodeWriter write);

// `,` and the children as `_c` takes them; nothing if there are none.
void write_children_argument(Generator *g, Node *element, NodeWriter write);

// The data object of `_c`. Applies the element's directives first.
void write_data(Generator *g, Node *element);

static inline bool is_component(const Node *element) {
    return element->component.text.length || !tag_is_in(element->tag_info, TAG_GROUP_RESERVED);
}

static inline bool is_fragment(const Node *element) {
    return node_is_tag(element, TAG_TEMPLATE) && !element->slot_target.text.length;
}

// Whether it declares variables, as a loop or a scoped slot does.
static inline bool opens_scope(const Node *element) {
    return node_has_for(element) || code_is_set(node_slot_parameters(element));
}

// The mark of v-pre is handed down as elements are written.
static inline bool is_inside_pre(const Node *element) {
    return element->parent && NODE_IS(element->parent, PRE);
}

// Appends code that a hook wrote, which need not be a whole expression.
void put_hooks_text(Context *ctx, Hook hook, Str text);

// Hands the code since `mark` to a hook, and puts what the hook returns in its place.
void rewrite_with_hook(Context *ctx, Hook hook, Node *element, Mark mark);
