// Scoping, and the links of a style sheet.
#include "css/links.h"
#include "css/scope.h"
#include "fuzz/harness.h"

static void check_links(Context *ctx) {
    List links = css_links(ctx, ctx->source);
    int32_t replaced_to = 0;
    for (uint32_t i = 0; i < links.count; i++) {
        const CssLink *link = links.items[i];
        REQUIRE(link->range.start >= 0 && link->range.start < link->range.end);
        REQUIRE(link->range.end <= (int32_t)ctx->source.length);
        if (link->kind != CSS_LINK_URL && link->kind != CSS_LINK_IMPORT)
            continue;
        REQUIRE(link->range.start >= replaced_to);
        replaced_to = link->range.end;
        require_readable(link->url);
        require_readable(link->conditions);
    }
}

// Only these take text out.
static bool may_leave_component(Str css) {
    return str_find(css, 0, STR(">>>")) < css.length ||
           str_find(css, 0, STR("deep")) < css.length ||
           str_find(css, 0, STR("global")) < css.length;
}

static bool is_subsequence(Str part, Str whole) {
    uint32_t found = 0;
    for (uint32_t at = 0; at < whole.length && found < part.length; at++)
        found += whole.chars[at] == part.chars[found];
    return found == part.length;
}

void fuzz_target(Context *ctx, Choices choices) {
    check_links(ctx);
    Str scoped = css_scope(ctx, ctx->source, choices.variant % 2 ? STR("data-v-1") : STR("x"));
    require_readable(scoped);
    REQUIRE(may_leave_component(ctx->source) || is_subsequence(ctx->source, scoped));
}
