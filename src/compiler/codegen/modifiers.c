#include "codegen/modifiers.h"

#include "base/map.h"
#include "base/text.h"
#include "base/vue_version.h"
#include "code/description.h"
#include "generated/modifier_names.h"
#include "generated/modifier_names_table.h"

typedef struct {
    const char *action;   // a statement to run
    const char *rejects;  // a condition under which the event is ignored
    const char *key_code; // for a key: its `keyCode` and its `key`, old spellings included
    const char *key_name;
} Meaning;

static const Meaning MEANINGS[] = {
    [MODIFIER_STOP] = {.action = "$event.stopPropagation();"},
    [MODIFIER_PREVENT] = {.action = "$event.preventDefault();"},
    [MODIFIER_SELF] = {.rejects = "$event.target !== $event.currentTarget"},
    [MODIFIER_CTRL] = {.rejects = "!$event.ctrlKey"},
    [MODIFIER_SHIFT] = {.rejects = "!$event.shiftKey"},
    [MODIFIER_ALT] = {.rejects = "!$event.altKey"},
    [MODIFIER_META] = {.rejects = "!$event.metaKey"},
    [MODIFIER_MIDDLE] = {.rejects = "'button' in $event && $event.button !== 1"},
    [MODIFIER_LEFT] = {NULL, "'button' in $event && $event.button !== 0", "37",
                       "[\"Left\",\"ArrowLeft\"]"},
    [MODIFIER_RIGHT] = {NULL, "'button' in $event && $event.button !== 2", "39",
                        "[\"Right\",\"ArrowRight\"]"},
    [MODIFIER_UP] = {NULL, NULL, "38", "[\"Up\",\"ArrowUp\"]"},
    [MODIFIER_DOWN] = {NULL, NULL, "40", "[\"Down\",\"ArrowDown\"]"},
    [MODIFIER_ESC] = {NULL, NULL, "27", "[\"Esc\",\"Escape\"]"},
    [MODIFIER_TAB] = {NULL, NULL, "9", "\"Tab\""},
    [MODIFIER_ENTER] = {NULL, NULL, "13", "\"Enter\""},
    [MODIFIER_SPACE] = {NULL, NULL, "32", "[\" \",\"Spacebar\"]"},
    [MODIFIER_DELETE] = {NULL, NULL, "[8,46]", "[\"Backspace\",\"Delete\",\"Del\"]"},
    [MODIFIER_UNKNOWN] = {NULL, NULL, "@undefined", "@undefined"},
};

static ModifierName name_at(const List *names, uint32_t index) {
    return word_find(&MODIFIERS, map_key(names->items[index]));
}

// The digits that `parseInt` reads, without leading zeros: empty if it gives 0 or NaN.
static Str significant_digits(Str key) {
    uint32_t start = str_at(key, 0) == '-' || str_at(key, 0) == '+';
    while (str_at(key, start) == '0')
        start++;
    uint32_t end = start;
    while (char_is_digit(str_at(key, end)))
        end++;
    return str_slice(key, start, end);
}

static void write_key_test(Context *ctx, Str key, const Meaning *meaning) {
    Str digits = significant_digits(key);
    if (digits.length) {
        put_ascii(ctx, key.chars[0] == '-' ? "&&$event.keyCode!==-" : "&&$event.keyCode!==");
        put_str(ctx, digits);
        return;
    }
    put_format(ctx, "&&@_k($event.keyCode,", NULL);
    put_json(ctx, key);
    put_char(ctx, ',');
    put_format(ctx, meaning->key_code, NULL);
    PUT(ctx, ",$event.key,");
    put_format(ctx, meaning->key_name, NULL);
    put_char(ctx, ')');
}

// A guard returns null, which tells the runtime not to count the call for `.once`.
static void end_guard(Context *ctx) { PUT(ctx, ")return null;"); }

static const char *is_key_event(const Context *ctx) {
    if (vue_has(ctx, VUE_KEY_GUARD_BY_TYPE))
        return "if(!$event.type.indexOf('key')";
    return vue_has(ctx, VUE_KEY_GUARD_BY_KEY_CODE) ? "if(('keyCode' in $event)"
                                                   : "if(!('button' in $event)";
}

static void write_key_guard(Context *ctx, const List *names) {
    bool has_keys = false;
    for (uint32_t i = 0; i < names->count; i++) {
        const Meaning *meaning = &MEANINGS[name_at(names, i)];
        if (!meaning->key_code)
            continue;
        if (!has_keys)
            put_ascii(ctx, is_key_event(ctx));
        has_keys = true;
        write_key_test(ctx, map_key(names->items[i]), meaning);
    }
    if (has_keys)
        end_guard(ctx);
}

// Rejects the system keys that are not among the modifiers. With all four named, there are none.
static void write_exact_guard(Context *ctx, const List *names) {
    uint32_t named = 0;
    for (uint32_t i = 0; i < names->count; i++)
        if (!((const Modifier *)names->items[i])->is_off)
            named |= 1U << name_at(names, i);
    bool is_open = false;
    for (uint32_t key = MODIFIER_CTRL; key <= MODIFIER_META; key++) {
        if (named >> key & 1)
            continue;
        put_ascii(ctx, is_open ? "||" : "if(");
        put_ascii(ctx, MEANINGS[key].rejects + 1);
        is_open = true;
    }
    if (is_open)
        end_guard(ctx);
}

void write_modifier_guards(Context *ctx, const Modifiers *modifiers) {
    List names = map_in_js_order(ctx, modifiers);
    write_key_guard(ctx, &names);
    for (uint32_t i = 0; i < names.count; i++) {
        ModifierName name = name_at(&names, i);
        if (name == MODIFIER_EXACT) {
            write_exact_guard(ctx, &names);
        } else if (MEANINGS[name].action) {
            put_ascii(ctx, MEANINGS[name].action);
        } else if (MEANINGS[name].rejects) {
            PUT(ctx, "if(");
            put_ascii(ctx, MEANINGS[name].rejects);
            end_guard(ctx);
        }
    }
}
