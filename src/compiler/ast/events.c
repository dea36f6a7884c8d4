#include "ast/events.h"

#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/output.h"
#include "base/text.h"

// Browsers send no `click` for the right and middle buttons.
static Str rename_click(Context *ctx, Str name, bool is_dynamic, Str replacement) {
    if (!is_dynamic)
        return STR_IS(name, "click") ? replacement : name;
    Mark mark = output_mark(ctx);
    put_char(ctx, '(');
    put_traced(ctx, name);
    PUT(ctx, ")==='click'?'");
    put_str(ctx, replacement);
    PUT(ctx, "':(");
    put_traced(ctx, name);
    put_char(ctx, ')');
    return output_cut(ctx, mark);
}

// The runtime reads listener options from a symbol before the event's name.
static Str with_symbol(Context *ctx, Str name, bool is_dynamic, char symbol) {
    if (is_dynamic)
        return text_wrap(ctx, "_p(", name, (char[]){',', '"', symbol, '"', ')', 0});
    return text_wrap(ctx, (char[]){symbol, 0}, name, "");
}

static Str fold_modifiers(Context *ctx, Str name, const Handler *handler) {
    Modifiers *modifiers = handler->modifiers;
    bool is_dynamic = handler->dynamic == DYNAMIC_YES;
    if (HAS_MODIFIER(modifiers, "prevent") && HAS_MODIFIER(modifiers, "passive"))
        report_error(ctx, DIAGNOSTIC_PASSIVE_PREVENT, &handler->place, NO_STR);
    if (HAS_MODIFIER(modifiers, "right")) {
        if (!is_dynamic && STR_IS(name, "click"))
            map_remove(ctx, modifiers, STR("right"));
        name = rename_click(ctx, name, is_dynamic, STR("contextmenu"));
    } else if (HAS_MODIFIER(modifiers, "middle")) {
        name = rename_click(ctx, name, is_dynamic, STR("mouseup"));
    }
    if (map_remove(ctx, modifiers, STR("capture")))
        name = with_symbol(ctx, name, is_dynamic, '!');
    if (map_remove(ctx, modifiers, STR("once")))
        name = with_symbol(ctx, name, is_dynamic, '~');
    if (map_remove(ctx, modifiers, STR("passive")))
        name = with_symbol(ctx, name, is_dynamic, '&');
    return name;
}

static void link_handler(Event *event, Handler *handler, HandlerOrder order) {
    if (!event->first) {
        event->first = event->last = handler;
        return;
    }
    event->is_array = true;
    if (order == HANDLER_FIRST) {
        handler->next = event->first;
        event->first = handler;
    } else {
        event->last = event->last->next = handler;
    }
}

void element_add_handler(Context *ctx, Node *element, Str name, Handler handler,
                         HandlerOrder order) {
    bool is_native = false;
    if (handler.modifiers) {
        name = fold_modifiers(ctx, name, &handler);
        is_native = map_remove(ctx, handler.modifiers, STR("native"));
    }
    Handler *record = arena_alloc(ctx, sizeof(Handler));
    *record = handler;
    record->value.text = str_trim(handler.value.text);
    Map *events = is_native ? &element->native_events : &element->events;
    link_handler(map_get_or_add(ctx, events, name, sizeof(Event)), record, order);
    node_set_bit(element, is_native ? FIELD_BIT(NATIVE_EVENTS) : FIELD_BIT(EVENTS), true);
    NODE_SET_FLAG(element, PLAIN, false);
}
