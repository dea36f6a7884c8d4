#include "codegen/listeners.h"

#include "base/map.h"
#include "base/output.h"
#include "base/vue_version.h"
#include "code/description.h"
#include "code/handler_form.h"
#include "codegen/modifiers.h"
#include "codegen/props.h"
#include "codegen/render_tree.h"

static void write_arguments(Context *ctx) {
    put_ascii(ctx,
              vue_has(ctx, VUE_HANDLERS_PASS_ARGUMENTS) ? ".apply(null, arguments)" : "($event)");
}

static void write_body(Context *ctx, Code code, HandlerForm form) {
    switch (form) {
    case FORM_PATH:
        PUT(ctx, "return ");
        put_code(ctx, code);
        write_arguments(ctx);
        break;
    case FORM_FUNCTION:
        PUT(ctx, "return (");
        put_code(ctx, code);
        put_char(ctx, ')');
        write_arguments(ctx);
        break;
    case FORM_REFERENCE:
        // Vue evaluates it on each event and ignores the value, so a non-function must not throw.
        PUT(ctx, "var $$f=");
        put_code(ctx, code);
        PUT(ctx, ";if(typeof $$f===\"function\")return $$f.apply(null, arguments)");
        break;
    case FORM_CALL:
        if (vue_has(ctx, VUE_HANDLERS_RETURN))
            PUT(ctx, "return ");
        put_code(ctx, code);
        break;
    default:
        put_code(ctx, code);
    }
}

static void write_handler(Context *ctx, const Handler *handler) {
    Code code = handler->value;
    HandlerForm form = handler_form(ctx, &code);
    if (!handler->modifiers && (form == FORM_PATH || form == FORM_FUNCTION)) {
        put_value(ctx, code);
        return;
    }
    render_open(ctx, RENDER_HANDLER, 0);
    PUT(ctx, "function($event){");
    scope_enter(ctx);
    scope_declare(ctx, STR("$event"));
    if (handler->modifiers)
        write_modifier_guards(ctx, handler->modifiers);
    write_body(ctx, code, form);
    scope_leave(ctx);
    put_char(ctx, '}');
    render_close(ctx);
}

// `@a` and `@[a]` share an entry, so each handler says for itself which kind of name it has.
static bool is_of_kind(const Handler *handler, bool is_dynamic) {
    return (handler->dynamic == DYNAMIC_YES) == is_dynamic;
}

static bool has_kind(const Event *event, bool is_dynamic) {
    for (const Handler *handler = event->first; handler; handler = handler->next)
        if (is_of_kind(handler, is_dynamic))
            return true;
    return !event->first && !is_dynamic;
}

static void write_handlers(Context *ctx, const Event *event, bool is_dynamic) {
    if (!event->is_array) {
        if (event->first)
            write_handler(ctx, event->first);
        else
            PUT(ctx, "function(){}");
        return;
    }
    put_char(ctx, '[');
    for (const Handler *handler = event->first; handler; handler = handler->next) {
        if (!is_of_kind(handler, is_dynamic))
            continue;
        write_handler(ctx, handler);
        put_char(ctx, ',');
    }
    put_list_end(ctx, ']');
}

static void write_events(Context *ctx, const List *events, bool is_dynamic) {
    for (uint32_t i = 0; i < events->count; i++) {
        const Event *event = events->items[i];
        if (!has_kind(event, is_dynamic))
            continue;
        if (is_dynamic) {
            put_value(ctx, code_unread(event->name));
            put_char(ctx, ',');
        } else {
            write_key(ctx, event->name);
        }
        write_handlers(ctx, event, is_dynamic);
        put_char(ctx, ',');
    }
}

void write_listeners(Context *ctx, const Map *events) {
    List ordered = map_in_js_order(ctx, events);
    bool has_dynamic = false;
    for (uint32_t i = 0; i < ordered.count; i++)
        has_dynamic |= has_kind(ordered.items[i], true);
    if (has_dynamic) {
        render_add_traits(ctx, TRAIT_DYNAMIC_NAMES);
        PUT_CALL(ctx, "_d");
    }
    put_char(ctx, '{');
    write_events(ctx, &ordered, false);
    put_list_end(ctx, '}');
    if (!has_dynamic)
        return;
    PUT(ctx, ",[");
    write_events(ctx, &ordered, true);
    put_list_end(ctx, ']');
    put_char(ctx, ')');
}
