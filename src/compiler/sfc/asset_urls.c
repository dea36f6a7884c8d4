// An attribute's value is code by now, so a "URL" below is the inside of a string literal, escapes
// and all.
#include "sfc/asset_urls.h"

#include "base/arena.h"
#include "base/output.h"
#include "sfc/url.h"

static bool is_remote(Str url) {
    return str_has_prefix(url, "//") || str_has_prefix(url, "http://") ||
           str_has_prefix(url, "https://") ||
           str_has_prefix_any_case(str_from(url, str_skip_spaces(url, 0)), "data:");
}

static bool names_no_file(Str url) {
    static const char *const SCHEMES[] = {
        "about:", "blob:", "cid:", "http:", "https:", "javascript:", "mailto:", "tel:"};
    url = str_trim(url);
    bool is_found = !url.length || is_remote(url);
    for (size_t i = 0; i < sizeof SCHEMES / sizeof SCHEMES[0]; i++)
        is_found = is_found || str_has_prefix_any_case(url, SCHEMES[i]);
    return is_found;
}

// `~` and `~/` mark a module request.
static Str without_tilde(Str url) {
    if (str_at(url, 0) != '~')
        return url;
    return str_from(url, str_at(url, 1) == '/' ? 2 : 1);
}

static void put_literal(Context *ctx, Str text) {
    put_char(ctx, '"');
    put_traced(ctx, text);
    put_char(ctx, '"');
}

// Vue prints a missing path as JavaScript does.
static Str printed_path(Url url) { return url.path.length ? url.path : STR("null"); }

static void put_joined(Context *ctx, Url base, Url url) {
    Mark mark = output_mark(ctx);
    put_str(ctx, base.path);
    put_char(ctx, '/');
    put_str(ctx, printed_path(url));
    put_str(ctx, url.hash);
    Str path = url_normalize_path(ctx, output_cut(ctx, mark));
    put_char(ctx, '"');
    put_url_origin(ctx, base);
    put_str(ctx, path);
    put_char(ctx, '"');
}

// A hash is no part of the file's name, so it is added to what the bundler returns.
static void put_require(Context *ctx, Str request) {
    Url url = str_contains(request, '#') ? url_parse(ctx, request) : (Url){.path = request};
    PUT(ctx, "require(");
    put_literal(ctx, url.hash.length ? printed_path(url) : request);
    put_char(ctx, ')');
    if (url.hash.length) {
        PUT(ctx, " + ");
        put_literal(ctx, url.hash);
    }
}

static void put_asset(Context *ctx, Str url, const AssetOptions *options) {
    Char first = str_at(url, 0);
    Str request = without_tilde(url);
    bool is_relative = first == '.' || first == '~';
    bool is_wanted = is_relative || first == '@' || (options->include_absolute && first != '#');
    if (!is_wanted || names_no_file(request))
        put_literal(ctx, url);
    else if (is_relative && options->base.length)
        put_joined(ctx, url_parse(ctx, options->base), url_parse(ctx, request));
    else
        put_require(ctx, request);
}

static bool is_escaped_space(Str text, uint32_t at) {
    return text.chars[at] == '\\' && str_contains(STR("tnfr"), str_at(text, at + 1));
}

// The text with each run of white space, escaped or not, as one space.
static Str with_plain_spaces(Context *ctx, Str text) {
    Mark mark = output_mark(ctx);
    for (uint32_t at = 0, width = 0; at < text.length; at += width) {
        width = text.chars[at] == '\\' && at + 1 < text.length ? 2 : 1;
        if (text.chars[at] != ' ' && !is_escaped_space(text, at))
            put_str(ctx, str_slice(text, at, at + width));
        else if (str_last(output_since(ctx, mark)) != ' ')
            put_char(ctx, ' ');
    }
    return output_cut(ctx, mark);
}

// candidate: a URL, and perhaps a descriptor such as `2x`. Vue drops any further words.
static void put_candidate(Context *ctx, Str text, bool is_last, const AssetOptions *options) {
    uint32_t url_end = str_find_char(text, 0, ' ');
    put_asset(ctx, str_slice(text, 0, url_end), options);
    bool has_descriptor = url_end < text.length;
    if (is_last && !has_descriptor)
        return;
    PUT(ctx, " + \"");
    if (has_descriptor)
        put_str(ctx, str_slice(text, url_end, str_find_char(text, url_end + 1, ' ')));
    put_ascii(ctx, is_last ? "\"" : ", \" + ");
}

static bool ends_with_extension(Str url) {
    uint32_t at = url.length;
    while (at && char_is_word(url.chars[at - 1]))
        at--;
    return at && url.chars[at - 1] == '.' && char_is_letter(str_at(url, at));
}

// As in HTML, a comma inside a URL is part of it. But Vue splits at every comma, so apps have
// `./a.png,./b.png 2x`: a comma also ends a URL that is plainly whole.
static uint32_t candidate_end(Str text, uint32_t start) {
    start += str_at(text, start) == ' ';
    bool is_local = !is_remote(str_from(text, start));
    uint32_t at = start;
    for (; at < text.length && text.chars[at] != ' '; at++) {
        if (text.chars[at] != ',')
            continue;
        Char next = str_at(text, at + 1);
        if (at == start || !next || next == ' ')
            return at;
        bool starts_url =
            next == '.' || next == '~' || next == '@' || is_remote(str_from(text, at + 1));
        if ((is_local || starts_url) && ends_with_extension(str_slice(text, start, at)))
            return at;
    }
    return str_find_char(text, at, ',');
}

static void put_srcset(Context *ctx, Str text, const AssetOptions *options) {
    text = with_plain_spaces(ctx, text);
    for (uint32_t start = 0, end = 0; start <= text.length; start = end + 1) {
        end = candidate_end(text, start);
        put_candidate(ctx, str_trim(str_slice(text, start, end)), end == text.length, options);
    }
}

// As in Vue, this takes a binding such as `"./" + name + ".png"` too, which webpack can follow.
static bool is_quoted(Str code) {
    return code.length >= 2 && code.chars[0] == '"' && str_last(code) == '"';
}

// Whether such a binding has a space or a comma between its literals, where a split would break it.
static bool has_separator_in_code(Str code) {
    bool is_in_string = false;
    for (uint32_t i = 0; i < code.length; i++) {
        Char c = code.chars[i];
        if (c == '\\')
            i++;
        else if (c == '"')
            is_in_string = !is_in_string;
        else if (!is_in_string && (c == ',' || char_is_space(c)))
            return true;
    }
    return false;
}

typedef void Rewrite(Context *ctx, Str text, const AssetOptions *options);

static void rewrite_attr(Context *ctx, void **slot, Rewrite *put, const AssetOptions *options) {
    Attr *attr = ARENA_NEW(ctx, Attr);
    *attr = *(const Attr *)*slot;
    attr->is_plain = false;
    attr->record = NULL;
    Mark mark = output_mark(ctx);
    put(ctx, str_slice(attr->value, 1, attr->value.length - 1), options);
    attr->value = output_cut(ctx, mark);
    *slot = attr;
}

static void transform_url(Context *ctx, Node *element, Str name, const AssetOptions *options) {
    for (uint32_t i = 0; i < element->attrs.count; i++) {
        const Attr *attr = element->attrs.items[i];
        if (str_equals(attr->name, name) && is_quoted(attr->value)) {
            rewrite_attr(ctx, &element->attrs.items[i], put_asset, options);
            return;
        }
    }
}

static void transform_srcsets(Context *ctx, Node *element, const AssetOptions *options) {
    for (uint32_t i = 0; i < element->attrs.count; i++) {
        const Attr *attr = element->attrs.items[i];
        if (STR_IS(attr->name, "srcset") && is_quoted(attr->value) &&
            !has_separator_in_code(attr->value))
            rewrite_attr(ctx, &element->attrs.items[i], put_srcset, options);
    }
}

// Returns whether a rule names the element's tag.
static bool apply_user_rules(Context *ctx, Node *element, const AssetOptions *options) {
    bool is_named = false;
    for (uint32_t i = 0; i < options->rule_count; i++) {
        const AssetRule *rule = &options->rules[i];
        bool is_for_tag = str_equals(rule->tag, element->tag);
        if (is_for_tag || STR_IS(rule->tag, "*"))
            transform_url(ctx, element, rule->attribute, options);
        is_named |= is_for_tag;
    }
    return is_named;
}

static void apply_built_in_rules(Context *ctx, Node *element, const AssetOptions *options) {
    Str tag = element->tag;
    if (STR_IS(tag, "img") || STR_IS(tag, "source") || STR_IS(tag, "audio")) {
        transform_url(ctx, element, STR("src"), options);
    } else if (STR_IS(tag, "video")) {
        transform_url(ctx, element, STR("src"), options);
        transform_url(ctx, element, STR("poster"), options);
    } else if (STR_IS(tag, "image") || STR_IS(tag, "use")) {
        transform_url(ctx, element, STR("xlink:href"), options);
        transform_url(ctx, element, STR("href"), options);
    }
}

void transform_asset_urls(Context *ctx, Node *element, const AssetOptions *options) {
    if (!element->attrs.count)
        return;
    if (!apply_user_rules(ctx, element, options))
        apply_built_in_rules(ctx, element, options);
    if (STR_IS(element->tag, "img") || STR_IS(element->tag, "source"))
        transform_srcsets(ctx, element, options);
}
