#include "sfc/url.h"

#include "base/list.h"
#include "base/output.h"
#include "base/text.h"

static bool is_padding(Char c) { return c <= ' ' || c == 0xA0 || c == 0xFEFF; }

static Str without_padding(Str text) {
    while (text.length && is_padding(text.chars[0]))
        text = str_from(text, 1);
    while (text.length && is_padding(str_last(text)))
        text.length--;
    return text;
}

static uint32_t find_any(Str text, uint32_t from, Str wanted) {
    while (from < text.length && !str_contains(wanted, text.chars[from]))
        from++;
    return from;
}

static void put_percent_encoded(Context *ctx, Char c) {
    put_char(ctx, '%');
    put_char(ctx, (Char) "0123456789ABCDEF"[c >> 4]);
    put_char(ctx, (Char) "0123456789ABCDEF"[c & 0xF]);
}

// Before the query, a backslash counts as a slash.
static Str escaped(Context *ctx, Str text) {
    uint32_t query = find_any(text, 0, STR("?#"));
    Mark mark = output_mark(ctx);
    for (uint32_t i = 0; i < text.length; i++) {
        Char c = text.chars[i];
        if (c == '\\' && i < query)
            put_char(ctx, '/');
        else if (str_contains(STR("\t\n\r \"'<>\\^`{|}"), c))
            put_percent_encoded(ctx, c);
        else
            put_char(ctx, c);
    }
    return output_cut(ctx, mark);
}

static bool is_scheme_char(Char c) {
    return char_is_letter(c) || char_is_digit(c) || c == '.' || c == '+' || c == '-';
}

static uint32_t scheme_length(Str text) {
    uint32_t length = 0;
    while (is_scheme_char(str_at(text, length)))
        length++;
    return length && str_at(text, length) == ':' ? length + 1 : 0;
}

Url url_parse(Context *ctx, Str text) {
    text = escaped(ctx, without_padding(text));
    Url url = {.scheme = str_slice(text, 0, scheme_length(text))};
    Str rest = str_from(text, url.scheme.length);
    bool has_slashes = str_has_prefix(rest, "//");
    if (has_slashes || url.scheme.length) {
        uint32_t start = has_slashes ? 2 : 0;
        uint32_t end = find_any(rest, start, STR("/?#"));
        Str authority = str_slice(rest, start, end);
        url.host = str_from(authority, str_after_last(authority, '@'));
        rest = str_from(rest, end);
    }
    uint32_t hash = str_find_char(rest, 0, '#');
    url.path = str_slice(rest, 0, hash);
    url.hash = str_from(rest, hash);
    return url;
}

void put_url_origin(Context *ctx, Url url) {
    if (!url.host.length)
        return;
    put_str(ctx, text_lower_case(ctx, url.scheme));
    PUT(ctx, "//");
    put_str(ctx, text_lower_case(ctx, url.host));
}

// Each item points at the first unit of a segment.
static List kept_segments(Context *ctx, Str path) {
    List kept = {0};
    uint32_t leading_parents = 0;
    for (uint32_t start = 0, end = 0; start < path.length; start = end + 1) {
        end = str_find_char(path, start, '/');
        Str segment = str_slice(path, start, end);
        bool is_parent = STR_IS(segment, "..");
        if (!segment.length || STR_IS(segment, "."))
            continue;
        if (is_parent && kept.count > leading_parents) {
            kept.count--;
        } else if (!is_parent || path.chars[0] != '/') {
            list_push(ctx, &kept, (void *)segment.chars);
            leading_parents += is_parent;
        }
    }
    return kept;
}

Str url_normalize_path(Context *ctx, Str path) {
    List segments = kept_segments(ctx, path);
    Mark mark = output_mark(ctx);
    if (str_at(path, 0) == '/')
        put_char(ctx, '/');
    else if (!segments.count)
        PUT(ctx, "./");
    for (uint32_t i = 0; i < segments.count; i++) {
        uint32_t start = (uint32_t)((const Char *)segments.items[i] - path.chars);
        put_str(ctx, str_slice(path, start, str_find_char(path, start, '/')));
        put_char(ctx, '/');
    }
    Str normal = output_cut(ctx, mark);
    bool keeps_last_slash = str_last(path) == '/' || normal.length == 1;
    return str_slice(normal, 0, normal.length - !keeps_last_slash);
}
