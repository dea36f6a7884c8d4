// What the files that make the plan share. They walk the render tree once, in the order of the
// text.
#pragma once

#include "codegen/render_tree.h"
#include "memo/plan.h"

enum {
    MOST_ALIASES = 64, // one bit each
    // Of elements and literals. Deeper code stays as it is, which bounds the stack and the work.
    MOST_DEPTH = 64,
};

// A variable of a loop or of a scoped slot.
typedef struct {
    Str name;
    Str spelling; // where it is declared in the plain code
} Alias;

typedef uint64_t AliasSet;

typedef struct {
    Context *ctx;
    Code function; // its record has the names in it, as notes or as terms
    Plan plan;

    Step **link;      // where the next step goes
    Step *lister;     // the part that lists the inputs of the current builder
    const Node *node; // the innermost, when tracing
    uint32_t depth;
    uint32_t slot_barriers; // how many things were met that stop the scoped slots around them
    bool is_in_component;
    bool is_slot_content; // the current builder is a component's

    Alias aliases[MOST_ALIASES]; // of the loops and slots around
    uint32_t alias_count;
    AliasSet written_aliases;
    AliasSet captured_aliases; // by the functions in the current builder
} Planner;

// plan.c

static inline Str plain_text(const Planner *p, uint32_t start, uint32_t end) {
    return str_slice(p->function.text, start, end);
}

// The steps that are added between these two are inside this one.
Step *open_step(Planner *p, StepKind kind, uint32_t start, uint32_t end);
void close_step(Planner *p, Step *step);

Step *open_call(Planner *p, Method method, uint32_t start, uint32_t end);

// An input of the current part.
Step *open_input(Planner *p, uint32_t start, uint32_t end);

// The same for text that is not in the plain code, and is only compared.
void add_word_input(Planner *p, Str word);

// What `close_part` puts back.
typedef struct {
    Step *step;
    Step *outer_lister;
    uint32_t inputs_before;
    AliasSet outer_captured;
} OpenPart;

OpenPart open_part(Planner *p, Method method, uint32_t start, uint32_t end);

// No builder reads the aliases that it captured, so they come last. `close_part` adds them too.
void add_captured_aliases(Planner *p);
void close_part(Planner *p, OpenPart part);

// About the current node. `code` is absent for a reason.
void remark(Planner *p, RemarkKind kind, Str code);

// aliases.c

// Declares the names of a RENDER_PARAMETERS, and notes which of them `function` writes to. Returns
// false if there are too many. The caller puts back `alias_count` and `written_aliases`.
bool declare_aliases(Planner *p, const RenderOp *parameters, const RenderOp *function);

// The aliases that a stretch of the plain code names.
AliasSet aliases_in(const Planner *p, uint32_t start, uint32_t end);

// Whether a function does the same as last render's, if the aliases that it names are the same.
bool can_keep_function(Planner *p, uint32_t start, uint32_t end);

// plan_values.c. These take a RENDER_VALUE or a RENDER_TAG in a builder.

// What is between the quotes of a string, or NO_STR for any other value.
Str string_in(Planner *p, const RenderOp *op);
bool is_constant_value(Planner *p, const RenderOp *op);

// Makes it an input, unless it is a constant.
void plan_value(Planner *p, const RenderOp *op);

// Leaves its literals and functions in the builder, and makes inputs of what is in them.
void plan_by_parts(Planner *p, const RenderOp *op);

// The same for the `class` of an element of HTML or SVG.
void plan_class(Planner *p, const RenderOp *op);

// plan_data.c

// What an element is, by its tag and its data.
typedef struct {
    const RenderOp *op;
    const RenderOp *tag;
    const RenderOp *data;     // or NULL
    const RenderOp *children; // the first, or the end of its ops
    bool has_reserved_tag;
    Method method;       // of its part
    RemarkKind obstacle; // to having a builder
    RemarkKind duty;     // why every render must patch it
} Element;

Element read_element(Planner *p, const RenderOp *op);
void plan_tag_and_data(Planner *p, const Element *element);

// plan_nodes.c

// What becomes of the vnodes that some code makes.
typedef enum {
    IN_BUILDER, // they are children in a builder
    COMPARED,   // the helper gets them as an input, so they may be parts
    LENT,       // other code gets them: they are a render's result, or a slot's
    AS_SLOTS,   // they are the scoped slots that `_u` takes
    UNTOUCHED,  // `memo` leaves them as they are
} Destination;

// Plans the ops from `first` to the end of `parent`.
void plan_nodes(Planner *p, const RenderOp *parent, const RenderOp *first, Destination to);
