#include "css/links.h"

#include "base/arena.h"
#include "base/list.h"
#include "css/tokens.h"

static CssLink *add_link(Context *ctx, List *links, CssLinkKind kind, const CssReader *r) {
    CssLink *link = ARENA_NEW(ctx, CssLink);
    link->kind = kind;
    link->range = range_of(r->start, r->end);
    list_push(ctx, links, link);
    return link;
}

static bool is_address(const CssReader *r) {
    return r->kind == CSS_BARE_URL || (r->kind == CSS_STRING && !r->is_unclosed);
}

static Str address_at(const CssReader *r) {
    return r->kind == CSS_STRING ? str_slice(r->css, r->start + 1, r->end - 1)
                                 : str_trim(css_text(r));
}

// At `@`. If an import starts here, moves to its last token.
static void read_import(Context *ctx, List *links, CssReader *at) {
    CssReader r = *at;
    if (!css_next(&r) || !CSS_IS_WORD(&r, "import") || !css_next_solid(&r))
        return;
    bool is_call = CSS_IS_WORD(&r, "url") && css_next(&r) && css_next_solid(&r);
    if (!is_address(&r))
        return;
    CssLink *link = add_link(ctx, links, CSS_LINK_IMPORT, at);
    link->url = address_at(&r);
    if (is_call)
        css_next_solid(&r);
    uint32_t start = r.end;
    for (*at = r; css_next(&r) && !str_contains(STR(";{}"), css_punctuation(&r));)
        *at = r;
    link->conditions = str_trim(str_slice(r.css, start, at->end));
    if (css_punctuation(&r) == ';')
        *at = r;
    link->range.end = (int32_t)at->end;
}

List css_links(Context *ctx, Str css) {
    List links = {0};
    int depth = 0;
    CssReader outermost = {0};
    // The strings right inside `url(` and `image-set(` are addresses, unlike that of `type("…")`.
    int set_depth = -1;
    bool is_in_url = false;
    for (CssReader r = {.css = css}; css_next(&r);) {
        bool is_function = str_at(css, r.end) == '(';
        if (!depth)
            outermost = r;
        depth += css_nesting(&r);
        if (r.is_unclosed || depth < 0) {
            add_link(ctx, &links, CSS_LINK_UNBALANCED, &r);
            depth += depth < 0;
        } else if (is_address(&r) && (is_in_url || depth == set_depth)) {
            add_link(ctx, &links, CSS_LINK_URL, &r)->url = address_at(&r);
        } else if (is_function && CSS_IS_WORD(&r, "v-bind")) {
            add_link(ctx, &links, CSS_LINK_BINDING, &r);
        } else if (is_function && CSS_IS_WORD(&r, "url")) {
            is_in_url = true;
        } else if (is_function && CSS_IS_WORD(&r, "image-set")) {
            set_depth = depth + 1;
        } else if (css_nesting(&r) < 0) {
            is_in_url = false;
            set_depth = depth < set_depth ? -1 : set_depth;
        } else if (css_punctuation(&r) == '@' && !depth) {
            read_import(ctx, &links, &r);
        }
    }
    if (depth)
        add_link(ctx, &links, CSS_LINK_UNBALANCED, &outermost);
    return links;
}
