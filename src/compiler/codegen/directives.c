#include "codegen/directives.h"

#include "ast/attrs.h"
#include "ast/events.h"
#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/hooks.h"
#include "base/output.h"
#include "base/text.h"
#include "codegen/render_tree.h"

// `after` is the text since `mark`, in which the directive's value is `object`.
static Wrapper *new_wrapper(Context *ctx, const char *before, Mark mark, Range object) {
    Wrapper *wrapper = ARENA_NEW(ctx, Wrapper);
    wrapper->after = code_cut(ctx, mark);
    wrapper->before = code_format(ctx, before, NULL);
    wrapper->object = str_slice(wrapper->after.text, object.start - mark, object.end - mark);
    return wrapper;
}

static Range put_object(Context *ctx, const Directive *directive) {
    Mark start = output_mark(ctx);
    put_code(ctx, directive->value);
    return range_of(start, output_mark(ctx));
}

// v-on="object"
static void apply_on(Context *ctx, Node *element, const Directive *directive) {
    if (directive->modifiers)
        report_error(ctx, DIAGNOSTIC_LISTENER_OBJECT_MODIFIERS, &directive->place,
                     directive->raw_name);
    Mark mark = output_mark(ctx);
    put_char(ctx, ',');
    Range object = put_object(ctx, directive);
    put_char(ctx, ')');
    node_set_wrap_listeners(element, new_wrapper(ctx, "@_g(", mark, object));
}

static bool has_bind_after(const DirectiveTurn *turn) {
    for (uint32_t i = turn->index + 1; i < turn->all.count; i++)
        if (STR_IS(((const Directive *)turn->all.items[i])->name, "bind"))
            return true;
    return false;
}

// v-bind="object". Only the last counts, and each would copy the tag.
static void apply_bind(Context *ctx, Node *element, const DirectiveTurn *turn) {
    if (has_bind_after(turn))
        return;
    const Directive *directive = turn->directive;
    Mark mark = output_mark(ctx);
    PUT(ctx, ",'");
    put_str(ctx, element->tag);
    PUT(ctx, "',");
    Range object = put_object(ctx, directive);
    bool is_sync = HAS_MODIFIER(directive->modifiers, "sync");
    put_ascii(ctx, HAS_MODIFIER(directive->modifiers, "prop") ? ",true" : ",false");
    put_ascii(ctx, is_sync ? ",true)" : ")");
    node_set_wrap_data(element, new_wrapper(ctx, "@_b(", mark, object));
    element->wrap_data->is_sync = is_sync;
}

// v-text and v-html
static void apply_content(Context *ctx, Node *element, const Directive *directive, Str prop) {
    if (code_is_set(directive->value))
        element_add_prop(ctx, element, prop, CODE_AROUND(ctx, "@_s(%0)", directive->value),
                         DYNAMIC_UNSET, &directive->place);
}

bool directive_apply(Context *ctx, Node *element, DirectiveTurn *turn, ModelControl *control) {
    if (hook_is_set(ctx, HOOK_DIRECTIVE)) {
        DirectiveOutcome outcome = (uintptr_t)hook_call(HOOK_DIRECTIVE, element, turn);
        if (outcome != DIRECTIVE_NOT_OVERRIDDEN)
            return outcome == DIRECTIVE_NEEDS_RUNTIME;
    }
    const Directive *directive = turn->directive;
    Str name = directive->name;
    if (STR_IS(name, "model"))
        return model_apply(ctx, element, directive, control);
    if (STR_IS(name, "on"))
        apply_on(ctx, element, directive);
    else if (STR_IS(name, "bind"))
        apply_bind(ctx, element, turn);
    else if (STR_IS(name, "text"))
        apply_content(ctx, element, directive, STR("textContent"));
    else if (STR_IS(name, "html"))
        apply_content(ctx, element, directive, STR("innerHTML"));
    else
        return !STR_IS(name, "cloak");
    return false;
}

static void write_modifiers(Context *ctx, const Modifiers *modifiers) {
    List names = map_in_js_order(ctx, modifiers);
    PUT(ctx, ",modifiers:{");
    for (uint32_t i = 0; i < names.count; i++) {
        const Modifier *modifier = names.items[i];
        put_json(ctx, modifier->name);
        put_char(ctx, ':');
        put_str(ctx, modifier->json.length ? modifier->json : STR("true"));
        put_char(ctx, ',');
    }
    put_list_end(ctx, '}');
}

static Trait trait_of(Str directive) {
    if (STR_IS(directive, "show"))
        return TRAIT_V_SHOW;
    return STR_IS(directive, "model") ? TRAIT_V_MODEL : TRAIT_CUSTOM_DIRECTIVE;
}

static void write_directive(Context *ctx, const Directive *directive) {
    if (is_recording(ctx))
        render_add_traits(ctx, trait_of(directive->name));
    PUT(ctx, "{name:");
    put_quoted(ctx, directive->name);
    PUT(ctx, ",rawName:");
    put_quoted(ctx, directive->raw_name);
    if (code_is_set(directive->value)) {
        PUT(ctx, ",value:");
        put_value_in_parentheses(ctx, directive->value);
        PUT(ctx, ",expression:");
        put_json(ctx, directive->value.text);
    }
    if (directive->arg.length) {
        PUT(ctx, ",arg:");
        if (directive->is_dynamic_arg)
            put_value(ctx, code_unread(directive->arg));
        else
            put_quoted(ctx, directive->arg);
    }
    if (directive->modifiers)
        write_modifiers(ctx, directive->modifiers);
    PUT(ctx, "},");
}

void write_directives(Context *ctx, Node *element) {
    ModelControl control = {0};
    bool has_any = false;
    for (DirectiveTurn turn = {.all = element->directives}; turn.index < turn.all.count;
         turn.index++) {
        turn.directive = turn.all.items[turn.index];
        if (!directive_apply(ctx, element, &turn, &control))
            continue;
        if (!has_any) {
            PUT(ctx, "directives:");
            render_open(ctx, RENDER_MEMBER, MEMBER_DIRECTIVES);
            put_char(ctx, '[');
        }
        has_any = true;
        write_directive(ctx, turn.directive);
    }
    if (has_any) {
        put_list_end(ctx, ']');
        render_close(ctx);
        put_char(ctx, ',');
    }
}
