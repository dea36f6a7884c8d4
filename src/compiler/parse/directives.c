#include "parse/directives.h"

#include "ast/attr_code.h"
#include "ast/events.h"
#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/list.h"
#include "base/output.h"
#include "base/text.h"
#include "base/vue_version.h"
#include "code/assignment.h"
#include "code/description.h"
#include "code/filters.h"
#include "code/soundness.h"
#include "parse/directive_name.h"
#include "parse/interpolation.h"

// One attribute, on its way into the element.
typedef struct {
    Context *ctx;
    Node *element;
    Str input_type; // the element's `type` attribute
    Attr *attr;
    Str name; // without its modifiers
    Modifiers *modifiers;
} Reading;

static Dynamism read_argument(const Reading *r, Str *argument) {
    *argument = directive_argument(r->name);
    return directive_unwrap_dynamic(r->ctx, r->attr, argument) ? DYNAMIC_YES : DYNAMIC_NO;
}

static bool needs_prop(const Reading *r, Str name) {
    const Node *element = r->element;
    return !element->component.text.length &&
           tag_needs_prop(r->ctx, element->tag, element->tag_info, r->input_type, name);
}

static void add_sync_handlers(const Reading *r, Str name, Code value, Dynamism dynamic) {
    Context *ctx = r->ctx;
    Target target = target_of(ctx, value);
    if (target.is_unassignable && r->element->type_branch <= 1)
        report(ctx, SEVERITY_SUSPECT, DIAGNOSTIC_UNASSIGNABLE_TARGET, r->attr->place, STR(".sync"),
               r->attr->value);
    Mark mark = output_mark(ctx);
    put_assignment(ctx, &target, CODE("$event"));
    Handler handler = {.value = code_cut(ctx, mark), .place = r->attr->place};
    if (dynamic == DYNAMIC_YES) {
        handler.dynamic = DYNAMIC_YES;
        Str event = text_wrap(ctx, "\"update:\"+(", name, ")");
        element_add_handler(ctx, r->element, event, handler, HANDLER_LAST);
        return;
    }
    Str spellings[] = {text_camelize(ctx, name), text_hyphenate(ctx, name)};
    bool has_both = vue_has(ctx, VUE_HYPHENATED_SYNC) && !str_equals(spellings[0], spellings[1]);
    for (int i = 0; i <= has_both; i++) {
        Str event = text_wrap(ctx, "update:", spellings[i], "");
        element_add_handler(ctx, r->element, event, handler, HANDLER_LAST);
    }
}

static Str respell_bound_name(const Reading *r, Str name) {
    if (HAS_MODIFIER(r->modifiers, "prop")) {
        name = text_camelize(r->ctx, name);
        if (STR_IS(name, "innerHtml"))
            name = STR("innerHTML");
    }
    return HAS_MODIFIER(r->modifiers, "camel") ? text_camelize(r->ctx, name) : name;
}

static void read_binding(const Reading *r) {
    Str name;
    Dynamism dynamic = read_argument(r, &name);
    Code value = filters_apply(r->ctx, attr_code(r->ctx, r->attr));
    if (!code_is_set(value))
        report_error(r->ctx, DIAGNOSTIC_EMPTY_BINDING, &(Place){NO_RANGE, r->attr->place.exact},
                     r->attr->name);
    if (dynamic == DYNAMIC_NO)
        name = respell_bound_name(r, name);
    if (HAS_MODIFIER(r->modifiers, "sync"))
        add_sync_handlers(r, name, value, dynamic);
    if (HAS_MODIFIER(r->modifiers, "prop") || needs_prop(r, name))
        element_add_prop(r->ctx, r->element, name, value, dynamic, &r->attr->place);
    else
        element_add_attr(r->ctx, r->element, name, value, dynamic, &r->attr->place);
}

static void read_listener(const Reading *r) {
    Str name;
    Dynamism dynamic = read_argument(r, &name);
    Handler handler = {attr_code(r->ctx, r->attr), r->modifiers, dynamic, r->attr->place, NULL};
    element_add_handler(r->ctx, r->element, name, handler, HANDLER_LAST);
}

static void reject_model_on_alias(const Reading *r, Str target) {
    const Node *loop = reports_findings() ? r->element : NULL;
    for (uint32_t steps = 0; loop && steps <= LIMIT_ELEMENT_DEPTH; steps++, loop = loop->parent) {
        if (!node_has_for(loop) || !str_equals(loop->alias.text, target))
            continue;
        Place place = {attrs_place(r->element, ATTR_V_MODEL).reported, r->attr->place.exact};
        report_error(r->ctx, DIAGNOSTIC_MODEL_ON_ALIAS, &place, target);
    }
}

// The first colon on the last line of the name.
static uint32_t argument_colon(Str name) {
    uint32_t colon = name.length;
    for (uint32_t at = name.length; at-- > 0 && !char_is_line_break(name.chars[at]);)
        if (name.chars[at] == ':')
            colon = at;
    return colon;
}

static Code directive_value(const Reading *r, Str name) {
    Attr *attr = r->attr;
    // A second v-slot or v-for is left over as a directive, whose value is an expression.
    if (attr->kind == DIRECTIVE_SLOT || attr->known == ATTR_V_FOR)
        return code_raw(r->ctx, attr->value);
    bool needs_value = STR_IS(name, "bind") || STR_IS(name, "model");
    return attr->value.length || needs_value ? attr_code(r->ctx, attr) : code_unread(attr->value);
}

static void read_directive(const Reading *r) {
    Directive *directive = arena_alloc(r->ctx, sizeof(Directive));
    Str name = str_from(r->name, r->name.chars[0] == 'v' ? 2 : 1);
    *directive = (Directive){.name = name,
                             .raw_name = r->attr->name,
                             .modifiers = r->modifiers,
                             .place = r->attr->place};
    uint32_t colon = argument_colon(name);
    if (colon < name.length)
        directive->arg = str_from(name, colon + 1);
    if (directive->arg.length) {
        directive->name.length = colon;
        directive->is_dynamic_arg = directive_unwrap_dynamic(r->ctx, r->attr, &directive->arg);
    }
    directive->value = directive_value(r, directive->name);
    list_push(r->ctx, &r->element->directives, directive);
    NODE_SET_FLAG(r->element, DIRECTIVES, true);
    NODE_SET_FLAG(r->element, PLAIN, false);
    if (STR_IS(directive->name, "model"))
        reject_model_on_alias(r, directive->value.text);
}

static void read_plain_attr(const Reading *r) {
    const Attr *attr = r->attr;
    interpolation_reject(r->ctx, attr, NULL);
    Code literal = code_constant(attr_literal(r->ctx, attr));
    element_add_attr(r->ctx, r->element, attr->name, literal, DYNAMIC_UNSET, &attr->place);
    // Firefox mutes a video only through the property.
    if (attr->known == ATTR_MUTED && needs_prop(r, attr->name))
        element_add_prop(r->ctx, r->element, attr->name, CODE("true"), DYNAMIC_UNSET, &attr->place);
}

OUT_OF_LINE static void read_attr(Reading *r) {
    r->name = r->attr->name;
    DirectiveKind kind = r->attr->kind;
    if (kind == DIRECTIVE_NONE) {
        read_plain_attr(r);
        return;
    }
    NODE_SET_FLAG(r->element, HAS_BINDINGS, true);
    r->modifiers = directive_take_modifiers(r->ctx, &r->name);
    if (kind == DIRECTIVE_BIND)
        read_binding(r);
    else if (kind == DIRECTIVE_ON)
        read_listener(r);
    else
        read_directive(r);
}

// A fast path for `name="text"` and `:name="code"`. Returns false if there is more to do.
static bool read_simple_attr(Context *ctx, Node *element, Attr *attr) {
    bool is_bound = attr->name.chars[0] == ':';
    if (!attr->is_plain | (attr->kind != is_bound))
        return false;
    Str name = str_from(attr->name, is_bound);
    if (!is_bound) {
        Code literal = code_constant(attr_quoted_value(attr));
        element_add_attr(ctx, element, name, literal, DYNAMIC_UNSET, &attr->place)->is_plain = true;
        return true;
    }
    Code value = attr_code(ctx, attr);
    if (!code_is_set(value))
        return false;
    NODE_SET_FLAG(element, HAS_BINDINGS, true);
    element_add_attr(ctx, element, name, value, DYNAMIC_NO, &attr->place)->is_plain = true;
    return true;
}

void parse_remaining_attrs(Context *ctx, Node *element) {
    Reading reading = {.ctx = ctx, .element = element};
    reading.input_type = attrs_value(element, ATTR_TYPE);
    bool may_be_simple = takes_fast_paths() && !tag_may_need_prop(ctx, element->tag_info) &&
                         interpolation_needs_brace(ctx);
    for (uint32_t i = 0; i < element->attrs_list.count; i++) {
        reading.attr = element->attrs_list.items[i];
        if (!may_be_simple || !read_simple_attr(ctx, element, reading.attr))
            read_attr(&reading);
    }
}
