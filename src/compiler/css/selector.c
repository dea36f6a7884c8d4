#include "css/selector.h"

#include "base/output.h"
#include "css/tokens.h"

typedef enum { STAYS_INSIDE, DEEP_COMBINATOR, DEEP_PSEUDO, GLOBAL_PSEUDO } Escape;

// A selector, cut where the attribute goes and around what takes it out of the component.
typedef struct {
    Str own;     // up to the attribute's place
    Str between; // pseudo-classes and combinators
    Escape escape;
    Str argument; // of the escape, or NO_STR
    Str rest;
} Selector;

// Takes the text up to the next comma outside brackets off `*list`, which is NO_STR after the last.
static Str take_item(Str *list) {
    CssReader r = {.css = *list};
    while (css_next(&r) && css_punctuation(&r) != ',')
        if (css_nesting(&r) > 0)
            css_skip_brackets(&r);
    *list = r.kind == CSS_END ? NO_STR : str_from(r.css, r.end);
    return str_slice(r.css, 0, r.start);
}

static bool accept_text(CssReader *r, const char *text, uint32_t length) {
    bool is_there = str_has_prefix(str_from(r->css, r->start), text);
    r->end = is_there ? r->start + length : r->end;
    return is_there;
}

#define ACCEPT(r, literal) accept_text(r, literal, sizeof(literal) - 1)

// From its first colon, moves to the end of a pseudo-class or a pseudo-element.
static Escape read_pseudo(CssReader *r, Str *argument) {
    uint32_t start = r->start;
    r->end += str_at(r->css, r->end) == ':';
    css_next(r);
    Str name = str_slice(r->css, start, r->end);
    *argument = NO_STR;
    if (str_at(r->css, r->end) == '(') {
        uint32_t inside = ++r->end;
        css_skip_brackets(r);
        *argument = str_slice(r->css, inside, r->start);
    }
    if (STR_IS(name, ":deep") || STR_IS(name, "::v-deep"))
        return DEEP_PSEUDO;
    bool is_global = STR_IS(name, ":global") || STR_IS(name, "::v-global");
    return is_global && argument->chars ? GLOBAL_PSEUDO : STAYS_INSIDE;
}

static Selector read_selector(Str text) {
    Selector selector = {0};
    CssReader r = {.css = text};
    css_next_solid(&r);
    uint32_t own_end = r.start;
    uint32_t between_end = text.length;
    for (; r.kind != CSS_END; css_next_solid(&r)) {
        uint32_t start = r.start;
        Char c = css_punctuation(&r);
        if (ACCEPT(&r, ">>>") || ACCEPT(&r, "/deep/")) {
            selector.escape = DEEP_COMBINATOR;
            selector.argument = NO_STR;
        } else if (c == ':') {
            selector.escape = read_pseudo(&r, &selector.argument);
        } else if (c != '>' && c != '+' && c != '~') {
            if (css_nesting(&r) > 0)
                css_skip_brackets(&r);
            own_end = r.end;
        }
        if (selector.escape) {
            between_end = start;
            break;
        }
    }
    selector.own = str_slice(text, 0, own_end);
    selector.between = str_slice(text, own_end, between_end);
    selector.rest = str_from(text, r.end);
    return selector;
}

static void put_own_part(Context *ctx, const Selector *selector, Str id) {
    put_str(ctx, selector->own);
    put_char(ctx, '[');
    put_str(ctx, id);
    put_char(ctx, ']');
    Str between = selector->between;
    while (selector->escape && char_is_space(str_last(between)))
        between.length--;
    put_str(ctx, between);
}

static void put_scoped_selector(Context *ctx, Str text, Str id) {
    Selector selector = read_selector(text);
    if (selector.escape == GLOBAL_PSEUDO) {
        put_str(ctx, selector.argument);
        return;
    }
    // Each selector in `:deep(a, b)` gets all that is around it.
    Str arguments = selector.escape ? selector.argument : NO_STR;
    do {
        put_own_part(ctx, &selector, id);
        if (arguments.chars || selector.escape == DEEP_COMBINATOR)
            put_char(ctx, ' ');
        if (arguments.chars)
            put_str(ctx, str_trim(take_item(&arguments)));
        put_str(ctx, selector.rest);
        if (arguments.chars)
            put_char(ctx, ',');
    } while (arguments.chars);
}

void put_scoped_selectors(Context *ctx, Str selectors, Str id) {
    while (selectors.chars) {
        Str text = take_item(&selectors);
        // An empty selector makes the browser drop the rule, and one of the attribute alone would
        // not.
        if (css_next_solid(&(CssReader){.css = text}))
            put_scoped_selector(ctx, text, id);
        else
            put_str(ctx, text);
        if (selectors.chars)
            put_char(ctx, ',');
    }
}
