// Parts: `_M.e(builder,site,[inputs])`. A plain element inside another takes its inputs from that
// one's list, as `_M.s(builder,site,count)`, so that an unchanged row costs one part.
#include "base/arena.h"
#include "base/list.h"
#include "memo/rewriter.h"

typedef struct {
    const Term *term;
    Editor write; // NULL to copy it
    uint32_t depth;
} Input;

static void add_input(Rewriter *r, const Term *term, Editor write) {
    Input *input = arena_alloc(r->ctx, sizeof(Input));
    *input = (Input){term, write, r->depth};
    list_push(r->ctx, &r->inputs, input);
}

void make_input(Rewriter *r, const Term *term, Editor write) {
    // In `{ a }` the name is the key too, and its note would make a printer repeat the key.
    if (term->kind == TERM_NAME && term->flags & TERM_IS_SHORTHAND) {
        r->ctx->has_unsound_code = true;
        copy_until(r, term->end);
        put_char(r->ctx, ':');
        r->copied = term->start;
    }
    put_ahead_of(r, term, "@_M.v()");
    r->copied = term->end;
    add_input(r, term, write);
}

static void write_inputs(Rewriter *r, List inputs) {
    for (uint32_t i = 0; i < inputs.count; i++) {
        const Input *input = inputs.items[i];
        r->copied = input->term->start;
        r->depth = input->depth;
        if (input->write)
            input->write(r, input->term);
        copy_until(r, input->term->end);
        put_char(r->ctx, ',');
    }
}

// Equal code builds equal vnodes, in any template. Engines hold 30 bits without allocating.
static uint32_t site_of(Str code) {
    uint32_t hash = 0;
    for (uint32_t i = 0; i < code.length; i++)
        hash = ((hash << 5 | hash >> 27) ^ code.chars[i]) * 0x9E3779B1;
    return hash >> 2;
}

// No builder reads these, so they come last.
static void add_captured_aliases(Rewriter *r, const Term *term) {
    for (uint32_t i = 0; i < r->alias_count; i++) {
        if (!(r->captured_aliases >> i & 1))
            continue;
        add_input(r, r->aliases[i], NULL);
        // The first says whose input it is.
        remark(r, term, REMARK_NONE);
        remark(r, r->aliases[i], REMARK_ALIAS);
    }
}

void write_part(Rewriter *r, const Term *term, Char letter, Editor edit) {
    Context *ctx = r->ctx;
    List outer_inputs = r->inputs;
    uint64_t outer_captured = r->captured_aliases;
    uint32_t barriers = r->barriers;
    uint32_t depth = r->depth++;
    bool is_inner = letter == 's';
    // Scoped slots are made on every render, and need no builder.
    bool is_slots = letter == 'u';
    if (!is_inner)
        r->inputs = (List){0};
    r->captured_aliases = is_slots ? aliases_in(r, term) : 0;
    put_ahead_of(r, term, "@_M.");
    put_char(ctx, letter);
    put_ascii(ctx, is_slots ? "(" : "(function(){return ");
    edit(r, term);
    copy_until(r, term->end);
    put_ascii(ctx, is_slots ? "," : "},");
    put_number(ctx, site_of(text_of(r, term)));
    add_captured_aliases(r, term);
    if (is_inner) {
        put_char(ctx, ',');
        put_number(ctx, r->inputs.count - outer_inputs.count);
    } else {
        put_ascii(ctx, ",[");
        write_inputs(r, r->inputs);
        if (is_slots) {
            bool must_run = r->barriers != barriers || r->captured_aliases & r->written_aliases;
            if (must_run)
                remark(r, term, REMARK_DYNAMIC_SLOTS);
            // They may read the instance's own slots, which are not reactive.
            put_format(ctx, must_run ? "{}" : "@$slots", NULL);
        }
        put_list_end(ctx, ']');
        r->inputs = outer_inputs;
    }
    put_format(ctx, letter == 'c' ? ",@_self)" : ")", NULL);
    r->copied = term->end;
    r->captured_aliases = outer_captured;
    r->depth = depth;
    r->report->uses_helper = true;
}
