// An element's data: what stays in the builder, and what becomes an input.
#include "html/tags.h"
#include "memo/rewriter.h"

// The members that the compiler writes. Of any other, nothing is known.
typedef enum {
    MEMBER_KEY,
    MEMBER_REF,
    MEMBER_CLASS,
    MEMBER_STYLE,
    MEMBER_ATTRS,
    MEMBER_DOM_PROPS,
    MEMBER_SCOPED_SLOTS,
    MEMBER_DIRECTIVES,
    MEMBER_ON,
    MEMBER_NATIVE_ON,
    MEMBER_MODEL,
    MEMBER_SLOT,
    MEMBER_TAG,
    MEMBER_REF_IN_FOR,
    MEMBER_STATIC_CLASS,
    MEMBER_STATIC_STYLE,
    MEMBER_UNKNOWN,
} Member;

static const char *const MEMBER_STARTS[] = {
    "key:",         "ref:",         "class:",    "style:", "attrs:", "domProps:", "scopedSlots:_u(",
    "directives:[", "on:",          "nativeOn:", "model:", "slot:",  "tag:",      "refInFor:",
    "staticClass:", "staticStyle:",
};

static Member member_of(const Rewriter *r, const Term *property) {
    Member member = 0;
    while (member < MEMBER_UNKNOWN && !str_has_prefix(text_of(r, property), MEMBER_STARTS[member]))
        member++;
    return member;
}

static RemarkKind obstacle_in(Str unknown_member) {
    if (str_has_prefix(unknown_member, "pre:"))
        return REMARK_V_PRE;
    return str_has_prefix(unknown_member, "inlineTemplate:") ? REMARK_INLINE_TEMPLATE : REMARK_HOOK;
}

enum { OPERANDS_OF_SYNC_BINDING = 6 };

// The place of the object among the operands of `_b(data,tag,object)` or `_g(data,object)`, or 0.
static uint32_t place_of_object(const Rewriter *r, const Term *data) {
    Char helper = helper_called_by(r, data);
    uint32_t place = helper == 'b' ? 3 : helper == 'g' ? 2 : 0;
    return place < data->operands ? place : 0;
}

DataTraits read_data(const Rewriter *r, const Term *data) {
    DataTraits traits = {0};
    for (uint32_t place; (place = place_of_object(r, data)); data = operands_of(r, data)[1]) {
        traits.binds_object |= place == 3;
        // Its listeners write to the object itself, where a builder would have a copy.
        if (data->operands == OPERANDS_OF_SYNC_BINDING)
            traits.obstacle = REMARK_SYNC_OBJECT;
    }
    if (data->kind != TERM_OBJECT)
        return (DataTraits){.obstacle = REMARK_HOOK};
    const Term **members = operands_of(r, data);
    for (uint32_t i = 0; i < data->operands; i++) {
        Member member = member_of(r, members[i]);
        traits.has_dom_props |= member == MEMBER_DOM_PROPS;
        if (member == MEMBER_UNKNOWN)
            traits.obstacle = obstacle_in(text_of(r, members[i]));
    }
    return traits;
}

bool is_reserved_tag(const Rewriter *r, const Term *tag) {
    Str name = str_slice(r->plain.text, tag->start + 1, tag->end - 1);
    return tag->kind == TERM_STRING && tag_is_in(tag_info_of(r->ctx, name), TAG_GROUP_RESERVED);
}

static bool is_constant(const Term *term) {
    return term->kind == TERM_EMPTY || (term->kind >= TERM_NULL && term->kind <= TERM_NUMBER);
}

static bool makes_object(const Term *term) {
    return term->kind == TERM_ARRAY || term->kind == TERM_OBJECT || term->kind == TERM_FUNCTION ||
           term->kind == TERM_REGEX;
}

static void write_expression(Rewriter *r, const Term *term) {
    bool is_new = makes_object(term) || term->kind == TERM_NEW;
    if (!is_constant(term))
        remark(r, term, is_new ? REMARK_NEW_VALUE : REMARK_EXPRESSION);
}

void edit_value(Rewriter *r, const Term *term) {
    if (!is_constant(term))
        make_input(r, term, write_expression);
}

// Whether a builder can make the value from its parts.
static bool is_literal(Rewriter *r, const Term *term) {
    if (!makes_object(term) || r->depth > MOST_DEPTH)
        return false;
    if (term->kind == TERM_FUNCTION)
        return can_keep_function(r, term);
    const Term **items = operands_of(r, term);
    for (uint32_t i = 0; i < term->operands; i++) {
        const Term *item = items[i];
        if (item->kind == TERM_SPREAD)
            return false;
        // A method cannot be an input, and a key is turned into a string as the object is made.
        if (item->kind == TERM_PROPERTY &&
            (term_first_operand(item)->kind == TERM_COMPUTED ||
             (item->detail != PROPERTY_VALUE && !can_keep_function(r, term_last_operand(item)))))
            return false;
    }
    return true;
}

static void write_prop(Rewriter *r, const Term *term);

static void edit_by_parts(Rewriter *r, const Term *term) {
    bool is_method = term->kind == TERM_PROPERTY && term->detail != PROPERTY_VALUE;
    if (term->kind == TERM_PROPERTY && !is_method) {
        edit_by_parts(r, term_last_operand(term));
    } else if (!is_method && !is_literal(r, term)) {
        if (!is_constant(term))
            make_input(r, term, write_prop);
    } else if (is_method || term->kind == TERM_FUNCTION) {
        r->captured_aliases |= aliases_in(r, term);
    } else {
        edit_operands(r, term, 0, edit_by_parts);
    }
}

// A literal that goes to a component is a part of its own, which the helper can compare.
static void write_prop(Rewriter *r, const Term *term) {
    if (is_literal(r, term)) {
        write_part(r, term, 'l', edit_by_parts);
    } else if (term->kind == TERM_CONDITIONAL && r->depth <= MOST_DEPTH) {
        remark(r, term_first_operand(term), REMARK_EXPRESSION);
        edit_operands(r, term, 1, write_prop);
    } else {
        write_expression(r, term);
    }
}

static void edit_prop(Rewriter *r, const Term *property) {
    if (!is_constant(property - 1))
        make_input(r, property - 1, write_prop);
}

static void edit_attribute(Rewriter *r, const Term *property) { edit_value(r, property - 1); }

// The same object may hold new content, so the input is a copy.
static void write_copy(Rewriter *r, const Term *term, const char *start, const char *end) {
    remark(r, term, REMARK_EXPRESSION);
    put_ahead_of(r, term, start);
    copy_until(r, term->end);
    put_format(r->ctx, end, NULL);
}

static void write_class_or_style(Rewriter *r, const Term *term) {
    write_copy(r, term, "@_M.o(", ",@_c)");
}
static void write_style_under_show(Rewriter *r, const Term *term) {
    write_copy(r, term, "@_M.w(", ",@_c)");
}
static void write_bound_object(Rewriter *r, const Term *term) {
    write_copy(r, term, "@_M.o(", ")");
}

static void write_class_switch(Rewriter *r, const Term *term) {
    write_copy(r, term, "@_M.k(", ",@_c)");
}

// `{ on: a }` and `[b, { on: a }]` need no copy if the builder makes them.
static void edit_class(Rewriter *r, const Term *term) {
    if (is_constant(term))
        return;
    if (term->kind == TERM_PROPERTY && term->detail == PROPERTY_VALUE)
        make_input(r, term - 1, write_class_switch);
    else if (term->kind == TERM_PROPERTY)
        edit_by_parts(r, term);
    else if ((term->kind == TERM_OBJECT || term->kind == TERM_ARRAY) && is_literal(r, term))
        edit_operands(r, term, 0, edit_class);
    else
        make_input(r, term, write_class_or_style);
}

static void edit_slots_call(Rewriter *r, const Term *call) {
    edit_slots(r, operands_of(r, call)[1]);
}
static void write_slots(Rewriter *r, const Term *call) {
    write_part(r, call, 'u', edit_slots_call);
}

static bool has_text(Str code, Str wanted) { return str_find(code, 0, wanted) < code.length; }

// Of Vue's own two, v-show acts only on a change, and v-model on every render of a <select>.
static RemarkKind obstacle_in_directives(const Rewriter *r, const Term *list, const Term *data,
                                         const Term *tag) {
    const Term **directives = operands_of(r, list);
    for (uint32_t i = 0; i < list->operands; i++) {
        Str text = text_of(r, directives[i]);
        if (str_has_prefix(text, "{name:\"model\"")) {
            if (str_has_prefix(text_of(r, tag), "'select'"))
                return REMARK_SELECT_MODEL;
            // Since Vue 2.7.15 each render sets every style again, and so undoes v-show.
        } else if (!str_has_prefix(text, "{name:\"show\"") ||
                   has_text(text_of(r, data), STR("\"display\":"))) {
            return REMARK_DIRECTIVE;
        }
    }
    return REMARK_NONE;
}

static void edit_member(Rewriter *r, const Term *property, const Term *data, const Term *tag) {
    const Term *value = term_last_operand(property);
    Member member = member_of(r, property);
    RemarkKind obstacle =
        member == MEMBER_DIRECTIVES ? obstacle_in_directives(r, value, data, tag) : REMARK_NONE;
    if (helper_called_by(r, value) == 'd')
        obstacle = REMARK_DYNAMIC_ARGUMENT;
    if (obstacle) {
        // An input that is new on every render.
        note_barrier(r, value, obstacle);
        make_input(r, value, NULL);
    } else if (member == MEMBER_STYLE && has_text(text_of(r, data), STR("{name:\"show\""))) {
        make_input(r, value, write_style_under_show);
    } else if (member == MEMBER_CLASS && is_reserved_tag(r, tag)) {
        edit_class(r, value);
    } else if (member == MEMBER_CLASS || member == MEMBER_STYLE) {
        make_input(r, value, write_class_or_style);
    } else if (member == MEMBER_SCOPED_SLOTS) {
        make_input(r, value, write_slots);
    } else if (member > MEMBER_SCOPED_SLOTS) {
        edit_by_parts(r, value);
    } else if (member >= MEMBER_ATTRS && is_literal(r, value)) {
        bool are_props = member == MEMBER_ATTRS && !is_reserved_tag(r, tag);
        edit_operands(r, value, 0, are_props ? edit_prop : edit_attribute);
    } else {
        edit_value(r, value);
    }
}

void edit_data(Rewriter *r, const Term *data, const Term *tag) {
    const Term **operands = operands_of(r, data);
    uint32_t place = place_of_object(r, data);
    if (place) {
        edit_data(r, operands[1], tag);
        make_input(r, operands[place], write_bound_object);
        return;
    }
    for (uint32_t i = 0; i < data->operands; i++)
        edit_member(r, operands[i], data, tag);
}
