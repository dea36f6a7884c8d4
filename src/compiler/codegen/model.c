#include "codegen/model.h"

#include "ast/attr_code.h"
#include "ast/events.h"
#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/text.h"
#include "code/assignment.h"
#include "code/description.h"
#include "codegen/generator.h"

typedef struct {
    Context *ctx;
    Node *element;
    const Directive *directive;
    const ModelControl *control;
    Target target;
} Model;

#define MODEL_IS(model, modifier) HAS_MODIFIER((model)->directive->modifiers, modifier)

static Code as_number_if_asked(const Model *m, Code code) {
    return MODEL_IS(m, "number") ? CODE_AROUND(m->ctx, "@_n(%0)", code) : code;
}

// Ends the text since `mark`, and makes it a prop or a listener.
static void add_prop(const Model *m, Str name, Mark mark) {
    element_add_prop(m->ctx, m->element, name, code_cut(m->ctx, mark), DYNAMIC_UNSET, &NOWHERE);
}

static void add_listener(const Model *m, Str event, Mark mark, HandlerOrder order) {
    Handler handler = {.value = code_cut(m->ctx, mark), .place = NOWHERE};
    element_add_handler(m->ctx, m->element, event, handler, order);
}

// In `format`, %0 is the model's code, and %1 to %3 the control's value, true value and false
// value.
static void write_format(const Model *m, const char *format) {
    const ModelControl *c = m->control;
    put_format(m->ctx, format,
               (Code[]){m->directive->value, c->value, c->true_value, c->false_value});
}

static void apply_to_component(const Model *m) {
    Context *ctx = m->ctx;
    Code value =
        MODEL_IS(m, "trim") ? CODE("(typeof $$v === 'string'? $$v.trim(): $$v)") : CODE("$$v");
    ComponentModel *model = arena_alloc(ctx, sizeof(ComponentModel));
    model->value = CODE_AROUND(ctx, "(%0)", m->directive->value);
    model->expression = code_constant(text_json(ctx, m->directive->value.text));
    Mark mark = output_mark(ctx);
    PUT(ctx, "function ($$v) {");
    scope_enter(ctx);
    scope_declare(ctx, STR("$$v"));
    put_assignment(ctx, &m->target, as_number_if_asked(m, value));
    scope_leave(ctx);
    put_char(ctx, '}');
    model->callback = code_cut(ctx, mark);
    node_set_model(m->element, model);
}

static void apply_to_checkbox(const Model *m) {
    Context *ctx = m->ctx;
    Mark mark = output_mark(ctx);
    write_format(m, "@Array.isArray(%0)?@_i(%0,%1)>-1:");
    write_format(m, STR_IS(m->control->true_value.text, "true") ? "(%0)" : "@_q(%0,%2)");
    add_prop(m, STR("checked"), mark);

    write_format(m, "var $$a=%0,$$el=$event.target,$$c=$$el.checked?(%2):(%3);"
                    "if(@Array.isArray($$a)){var $$v=");
    put_code(ctx, as_number_if_asked(m, m->control->value));
    write_format(m, ",$$i=@_i($$a,$$v);if($$el.checked){$$i<0&&(");
    put_assignment(ctx, &m->target, CODE("$$a.concat([$$v])"));
    PUT(ctx, ")}else{$$i>-1&&(");
    put_assignment(ctx, &m->target, CODE("$$a.slice(0,$$i).concat($$a.slice($$i+1))"));
    PUT(ctx, ")}}else{");
    put_assignment(ctx, &m->target, CODE("$$c"));
    put_char(ctx, '}');
    add_listener(m, STR("change"), mark, HANDLER_FIRST);
}

static void apply_to_radio(const Model *m) {
    Code value = as_number_if_asked(m, m->control->value);
    Mark mark = output_mark(m->ctx);
    write_format(m, "@_q(%0,");
    put_code(m->ctx, value);
    put_char(m->ctx, ')');
    add_prop(m, STR("checked"), mark);
    put_assignment(m->ctx, &m->target, value);
    add_listener(m, STR("change"), mark, HANDLER_FIRST);
}

static void apply_to_select(const Model *m) {
    Mark mark = output_mark(m->ctx);
    write_format(m, "var $$selectedVal = @Array.prototype.filter"
                    ".call($event.target.options,function(o){return o.selected})"
                    ".map(function(o){var val = \"_value\" in o ? o._value : o.value;return ");
    put_code(m->ctx, as_number_if_asked(m, CODE("val")));
    PUT(m->ctx, "}); ");
    put_assignment(m->ctx, &m->target,
                   CODE("$event.target.multiple ? $$selectedVal : $$selectedVal[0]"));
    add_listener(m, STR("change"), mark, HANDLER_FIRST);
}

static void apply_to_text_field(const Model *m) {
    Context *ctx = m->ctx;
    const Attr *rival = m->control->rival;
    if (rival)
        report(ctx, SEVERITY_ERROR, DIAGNOSTIC_MODEL_WITH_VALUE, attrs_place_of(m->element, rival),
               rival->name, NO_STR);
    Mark mark = output_mark(ctx);
    write_format(m, "(%0)");
    add_prop(m, STR("value"), mark);

    // The runtime replaces `__r` with the event that the browser has for a slider.
    Str event = STR_IS(m->control->type, "range") ? STR("__r") : STR("input");
    if (MODEL_IS(m, "lazy"))
        event = STR("change");
    if (STR_IS(event, "input"))
        PUT(ctx, "if($event.target.composing)return;");
    Code value =
        MODEL_IS(m, "trim") ? CODE("$event.target.value.trim()") : CODE("$event.target.value");
    put_assignment(ctx, &m->target, as_number_if_asked(m, value));
    add_listener(m, event, mark, HANDLER_FIRST);

    if (MODEL_IS(m, "trim") || MODEL_IS(m, "number")) {
        PUT_CALL(ctx, "$forceUpdate", ")");
        add_listener(m, STR("blur"), mark, HANDLER_LAST);
    }
}

static Code take_code_or(Context *ctx, Node *element, AttrName name, Code fallback) {
    Code code = attrs_take_binding_or_literal(ctx, element, name);
    return code_is_set(code) ? code : fallback;
}

static bool is_input_of_type(const Node *element, const ModelControl *control, Str type) {
    return node_is_tag(element, TAG_INPUT) && str_equals(control->type, type);
}

static void read_control(Context *ctx, Node *element, ModelControl *control) {
    control->is_read = true;
    control->type = attrs_value(element, ATTR_TYPE);
    control->reported = attrs_place(element, ATTR_V_MODEL).reported;
    if (attrs_is_bound(element, ATTR_VALUE) && !attrs_is_bound(element, ATTR_TYPE)) {
        bool is_long = attrs_value(element, ATTR_V_BIND_VALUE).length != 0;
        control->rival = attrs_known(element, is_long ? ATTR_V_BIND_VALUE : ATTR_COLON_VALUE);
    }
    if (element->component.text.length)
        return;
    bool is_checkbox = is_input_of_type(element, control, STR("checkbox"));
    if (is_checkbox || is_input_of_type(element, control, STR("radio")))
        control->value = take_code_or(ctx, element, ATTR_VALUE, CODE("null"));
    if (is_checkbox) {
        control->true_value = take_code_or(ctx, element, ATTR_TRUE_VALUE, CODE("true"));
        control->false_value = take_code_or(ctx, element, ATTR_FALSE_VALUE, CODE("false"));
    }
}

static bool is_form_control(const Node *element) {
    return !element->component.text.length &&
           (node_is_tag(element, TAG_INPUT) || node_is_tag(element, TAG_TEXTAREA) ||
            node_is_tag(element, TAG_SELECT));
}

bool model_apply(Context *ctx, Node *element, const Directive *directive, ModelControl *control) {
    if (!control->is_read)
        read_control(ctx, element, control);
    if (is_input_of_type(element, control, STR("file")))
        report_error(ctx, DIAGNOSTIC_MODEL_ON_FILE,
                     &(Place){control->reported, directive->place.exact}, NO_STR);
    if (has_option(ctx, OPTION_IN_PAGE) && !is_form_control(element) && !is_component(element)) {
        report_error(ctx, DIAGNOSTIC_MODEL_ON_ELEMENT, &directive->place, element->tag);
        return true;
    }
    Target target = target_of(ctx, directive->value);
    if (target.is_unassignable && element->type_branch <= 1)
        report(ctx, SEVERITY_SUSPECT, DIAGNOSTIC_UNASSIGNABLE_TARGET, directive->place,
               STR("v-model"), directive->value.text);
    Model model = {ctx, element, directive, control, target};
    if (!is_form_control(element))
        apply_to_component(&model);
    else if (node_is_tag(element, TAG_SELECT))
        apply_to_select(&model);
    else if (code_is_set(control->true_value))
        apply_to_checkbox(&model);
    else if (code_is_set(control->value))
        apply_to_radio(&model);
    else
        apply_to_text_field(&model);
    return is_form_control(element);
}
