// Code that makes vnodes. Loops and conditions stay as they are, and are evaluated on every render;
// the elements in them become parts.
#include "memo/rewriter.h"

// A call of `_c`.
typedef struct {
    const Term *tag;
    const Term *data;     // or NULL
    const Term *children; // or NULL
    RemarkKind obstacle;
    Char letter; // of its kind of part
} Element;

// What a list of children can start as: an array, a loop, or either left out or made only once.
static bool is_children(const Rewriter *r, const Term *term) {
    Char helper = helper_called_by(r, term);
    return term->kind == TERM_ARRAY || term->kind == TERM_GROUP || helper == 'l' || helper == 'm';
}

static Element read_element(const Rewriter *r, const Term *call) {
    if (call->operands < 2)
        return (Element){.obstacle = REMARK_HOOK};
    const Term **operands = operands_of(r, call);
    Element element = {.tag = operands[1]};
    DataTraits traits = {0};
    uint32_t next = 2;
    if (next < call->operands && !is_children(r, operands[next])) {
        element.data = operands[next++];
        traits = read_data(r, element.data);
    }
    if (next < call->operands)
        element.children = operands[next];
    element.obstacle = traits.obstacle;
    // Vue takes the namespace from all that is inside it, which must be vnodes by then.
    if (str_has_prefix(text_of(r, element.tag), "'foreignObject'"))
        return (Element){.obstacle = REMARK_FOREIGN_OBJECT};
    // A bound object may hold `is`.
    element.letter = traits.binds_object || !is_reserved_tag(r, element.tag) ? 'c'
                     : traits.has_dom_props                                  ? 'd'
                                                                             : 'e';
    return element;
}

static void edit_nodes(Rewriter *r, const Term *term);
static void edit_call(Rewriter *r, const Term *call);

static void write_nodes(Rewriter *r, const Term *term) {
    put_ahead_of(r, term, "@_M.n(");
    edit_nodes(r, term);
    copy_until(r, term->end);
    put_char(r->ctx, ')');
}

// In a builder.
static void edit_child(Rewriter *r, const Term *term) {
    Char helper = r->depth > MOST_DEPTH ? '?' : helper_called_by(r, term);
    Element element = helper == 'c' ? read_element(r, term) : (Element){0};
    if (term->kind == TERM_ARRAY && !helper) {
        edit_operands(r, term, 0, edit_child);
    } else if (helper == 'v' || helper == 'e') {
        edit_operands(r, term, 1, edit_value);
    } else if (element.letter == 'e' && !element.obstacle) {
        write_part(r, term, 's', edit_call);
    } else if (helper != 'm' || term->operands < 3) {
        // Only `_m(0,true)`, a static tree in a loop, is sure to evaluate nothing.
        make_input(r, term, write_nodes);
    }
}

static void edit_call(Rewriter *r, const Term *call) {
    Element element = read_element(r, call);
    if (element.letter == 'c' && element.tag->kind == TERM_STRING)
        make_input(r, element.tag, NULL);
    else
        edit_value(r, element.tag);
    if (element.data)
        edit_data(r, element.data, element.tag);
    if (element.children)
        edit_child(r, element.children);
}

static void edit_element(Rewriter *r, const Term *call, bool is_lent) {
    Element element = read_element(r, call);
    if (element.obstacle) {
        note_barrier(r, call, element.obstacle);
        if (element.children)
            edit_lent_nodes(r, element.children);
        return;
    }
    put_ahead_of(r, call, is_lent ? "@_M.r(" : "");
    bool was_in_component = r->is_in_component;
    r->is_in_component |= !is_reserved_tag(r, element.tag);
    write_part(r, call, element.letter, edit_call);
    r->is_in_component = was_in_component;
    if (is_lent)
        put_char(r->ctx, ')');
}

// A <slot>. Its content is an input of the elements around it. But a component may have work to do
// with content that it has seen before, and a slot with props makes new content each time.
static void edit_outlet(Rewriter *r, const Term *call, bool is_lent) {
    enum { FALLBACK = 2 };
    bool is_input = !is_lent && !r->is_in_component && call->operands <= FALLBACK + 1;
    note_barrier(r, call, is_input ? REMARK_SLOT : REMARK_SLOT_OUTLET);
    put_ahead_of(r, call, is_input ? "@_M.t(" : "");
    const Term *fallback = call->operands > FALLBACK ? operands_of(r, call)[FALLBACK] : call;
    Editor edit = is_input ? edit_nodes : edit_lent_nodes;
    if (fallback->kind == TERM_FUNCTION)
        edit_returned(r, fallback, edit);
    else if (fallback != call)
        edit(r, fallback);
    copy_until(r, call->end);
    if (is_input)
        put_char(r->ctx, ')');
}

// `edit` is the caller, for what is inside.
static void edit_structure(Rewriter *r, const Term *term, Editor edit) {
    Char helper = helper_called_by(r, term);
    if (r->depth > MOST_DEPTH) {
        note_barrier(r, term, REMARK_TOO_DEEP);
    } else if (term->kind == TERM_ARRAY || term->kind == TERM_CONDITIONAL) {
        edit_operands(r, term, term->kind == TERM_CONDITIONAL, edit);
    } else if (helper == 'c') {
        edit_element(r, term, edit != edit_nodes);
    } else if (helper == 'l') {
        edit_returned(r, term_last_operand(term), edit);
    } else if (helper == 't') {
        edit_outlet(r, term, edit != edit_nodes);
    } else if (term->kind == TERM_GROUP) {
        note_barrier(r, term, REMARK_OPTED_OUT);
    } else if (term->kind == TERM_CALL && helper != 'v' && helper != 'e' && helper != 'm') {
        note_barrier(r, term, helper == 'o' ? REMARK_V_ONCE : REMARK_HOOK);
    } else if (helper == 'v' && term[-1].kind != TERM_STRING) {
        remark(r, term - 1, REMARK_EXPRESSION);
    }
}

static void edit_nodes(Rewriter *r, const Term *term) { edit_structure(r, term, edit_nodes); }

void edit_lent_nodes(Rewriter *r, const Term *term) { edit_structure(r, term, edit_lent_nodes); }

// The helper tells which slots there are by their names. That is enough for a lone v-if.
void edit_slots(Rewriter *r, const Term *term) {
    if (term->kind == TERM_OBJECT && term->operands > 1) {
        const Term **members = operands_of(r, term);
        r->barriers += members[0][-1].kind != TERM_STRING;
        edit_returned(r, term_last_operand(members[1]), edit_lent_nodes);
    } else if (term->kind != TERM_NULL) {
        r->barriers += term->kind != TERM_ARRAY &&
                       (term->kind != TERM_CONDITIONAL || term[-1].kind != TERM_NULL);
        edit_structure(r, term, edit_slots);
    }
}
