// The plan's entry, and how its steps are put together.
#include "base/arena.h"
#include "base/list.h"
#include "base/map.h"
#include "base/trace.h"
#include "memo/planner.h"

static Step *new_step(const Planner *p, StepKind kind) {
    Step *step = ARENA_NEW(p->ctx, Step);
    step->kind = kind;
    step->node = p->node;
    return step;
}

Step *open_step(Planner *p, StepKind kind, uint32_t start, uint32_t end) {
    Step *step = new_step(p, kind);
    step->start = start;
    step->end = end;
    *p->link = step;
    p->link = &step->first;
    return step;
}

void close_step(Planner *p, Step *step) { p->link = &step->next; }

Step *open_call(Planner *p, Method method, uint32_t start, uint32_t end) {
    Step *step = open_step(p, STEP_CALL, start, end);
    step->method = method;
    return step;
}

Step *open_input(Planner *p, uint32_t start, uint32_t end) {
    Step *step = open_step(p, STEP_INPUT, start, end);
    list_push(p->ctx, &p->lister->inputs, step);
    return step;
}

void add_word_input(Planner *p, Str word) {
    Step *step = new_step(p, STEP_WORD);
    step->word = word;
    list_push(p->ctx, &p->lister->inputs, step);
}

OpenPart open_part(Planner *p, Method method, uint32_t start, uint32_t end) {
    Step *step = open_step(p, STEP_PART, start, end);
    step->method = method;
    step->number = p->plan.part_count++;
    OpenPart part = {step, p->lister, 0, p->captured_aliases};
    // So an unchanged row costs one part, however many plain elements it has.
    if (method != METHOD_INNER_ELEMENT)
        p->lister = step;
    part.inputs_before = p->lister->inputs.count;
    p->captured_aliases = 0;
    return part;
}

void add_captured_aliases(Planner *p) {
    for (uint32_t i = 0; i < p->alias_count; i++) {
        if (!(p->captured_aliases >> i & 1))
            continue;
        add_word_input(p, p->aliases[i].spelling);
        remark(p, REMARK_ALIAS, p->aliases[i].spelling);
    }
    p->captured_aliases = 0;
}

void close_part(Planner *p, OpenPart part) {
    add_captured_aliases(p);
    part.step->input_count = p->lister->inputs.count - part.inputs_before;
    p->lister = part.outer_lister;
    p->captured_aliases = part.outer_captured;
    close_step(p, part.step);
}

void remark(Planner *p, RemarkKind kind, Str code) {
    if (!is_tracing(p->ctx) || !p->node)
        return;
    Remark *made = arena_alloc(p->ctx, sizeof(Remark));
    *made = (Remark){kind, p->node, code};
    list_push(p->ctx, &p->plan.remarks, made);
}

static uint32_t choose_helper_suffix(Context *ctx, Code function) {
    const Record *record = function.record;
    Map taken = {0};
    for (const Term *term = record->terms; term < record->terms + record->count; term++) {
        bool may_clash =
            str_at(record->text, term->start + 1) == 'M' || term->flags & TERM_HAS_ESCAPE;
        if (term->kind == TERM_NAME && may_clash)
            map_get_or_add(ctx, &taken, term_name(ctx, record->text, term), sizeof(Str));
    }
    for (uint32_t suffix = 0;; suffix++) {
        Mark mark = output_mark(ctx);
        put_reader_name(ctx, suffix);
        Str reader = output_cut(ctx, mark);
        if (!map_get(&taken, reader) && !map_get(&taken, str_slice(reader, 0, reader.length - 1)))
            return suffix;
    }
}

Plan plan_reuse(Context *ctx, Code function, RemarkKind refusal) {
    Planner planner = {.ctx = ctx, .function = function, .plan = {.refusal = refusal}};
    Planner *p = &planner;
    const RenderOp *result = ctx->render_tree.ops;
    p->link = &p->plan.root;
    open_step(p, STEP_NODE, result->start, result->end);
    plan_nodes(p, result, result + 1, refusal ? UNTOUCHED : LENT);
    p->plan.helper_suffix = choose_helper_suffix(ctx, function);
    return p->plan;
}
