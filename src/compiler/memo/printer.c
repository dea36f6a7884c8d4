#include "memo/printer.h"

#include "base/trace.h"
#include "code/render_code.h"
#include "memo/token.h"

typedef struct {
    Context *ctx;
    Code plain;
    uint32_t helper_suffix;
} Printer;

static const char LETTERS[] =
#define X(name, letter) letter
    MEMO_METHODS(X);
#undef X

static void put_member(const Printer *p, Method method) {
    put_helper_name(p->ctx, p->helper_suffix);
    put_char(p->ctx, '.');
    put_char(p->ctx, (Char)LETTERS[method]);
}

static void put_method(const Printer *p, Method method) {
    put_member(p, method);
    put_char(p->ctx, '(');
}

static void copy(const Printer *p, uint32_t start, uint32_t end) {
    if (start < end)
        put_from_function(p->ctx, p->plain, start, end);
}

static void print_step(const Printer *p, const Step *step);

// The step's text, with the steps inside it.
static void print_inside(const Printer *p, const Step *step) {
    uint32_t copied = step->start;
    for (const Step *inner = step->first; inner; inner = inner->next) {
        copy(p, copied, inner->start);
        print_step(p, inner);
        copied = inner->end;
    }
    copy(p, copied, step->end);
}

static void print_as_node(const Printer *p, const Step *step) {
    bool is_traced = is_tracing(p->ctx) && step->node;
    if (is_traced)
        trace_node_start(p->ctx, (uint32_t)step->node->place.exact.start);
    print_inside(p, step);
    if (is_traced)
        trace_node_end(p->ctx);
}

static void print_input(const Printer *p, const Step *input, const Step *part) {
    Mark mark = output_mark(p->ctx);
    if (input->kind == STEP_WORD)
        put_str(p->ctx, input->word);
    // It has left the code of its own node, and must still lead back there.
    else if (input->node != part->node)
        print_as_node(p, input);
    else
        print_inside(p, input);
    if (input->kind == STEP_SHORTHAND)
        note_not_shorthand(p->ctx, mark);
}

static void print_part(const Printer *p, const Step *part) {
    Context *ctx = p->ctx;
    put_method(p, part->method);
    if (part->method == METHOD_SCOPED_SLOTS) {
        print_inside(p, part);
    } else {
        PUT(ctx, "function(){return ");
        print_inside(p, part);
        PUT(ctx, "},");
        put_number(ctx, part->number);
    }
    if (part->method == METHOD_INNER_ELEMENT) {
        put_char(ctx, ',');
        put_number(ctx, part->input_count);
    } else if (part->inputs.count) {
        PUT(ctx, ",[");
        for (uint32_t i = 0; i < part->inputs.count; i++) {
            print_input(p, part->inputs.items[i], part);
            put_char(ctx, ',');
        }
        put_list_end(ctx, ']');
    }
}

// Written out as a plain key, `__proto__` would set the prototype.
static void put_key(Context *ctx, Str name) {
    put_str(ctx, STR_IS(name, "__proto__") ? STR("[\"__proto__\"]") : name);
    put_char(ctx, ':');
}

static void print_step(const Printer *p, const Step *step) {
    switch (step->kind) {
    case STEP_NODE:
        print_as_node(p, step);
        return;
    case STEP_CALL:
        put_method(p, step->method);
        print_inside(p, step);
        break;
    case STEP_PART:
        print_part(p, step);
        break;
    case STEP_STATIC_TREE:
        put_method(p, METHOD_STATIC_TREE);
        put_number(p->ctx, step->number);
        break;
    default:
        if (step->kind == STEP_SHORTHAND)
            put_key(p->ctx, step->word);
        put_reader_name(p->ctx, p->helper_suffix);
        put_char(p->ctx, '(');
    }
    put_char(p->ctx, ')');
}

static void print_variables(const Printer *p, const List *static_functions) {
    Context *ctx = p->ctx;
    PUT(ctx, "var ");
    put_helper_name(ctx, p->helper_suffix);
    put_char(ctx, '=');
    PUT_CALL(ctx, MEMO_HELPER_FOR, "this,\"");
    put_template_token(ctx, p->plain.text, static_functions);
    PUT(ctx, "\"),");
    put_reader_name(ctx, p->helper_suffix);
    put_char(ctx, '=');
    put_member(p, METHOD_NEXT_INPUT);
    put_char(ctx, ';');
}

Code print_plan(Context *ctx, const Plan *plan, Code plain, const List *static_functions) {
    Printer printer = {ctx, plain, plan->helper_suffix};
    Mark mark = function_start(ctx);
    if (plan->part_count)
        print_variables(&printer, static_functions);
    PUT(ctx, "return ");
    print_inside(&printer, plan->root);
    return function_end(ctx, mark);
}
