#include "codegen/props.h"

#include "ast/attrs.h"
#include "base/limits.h"
#include "base/output.h"
#include "base/text.h"
#include "base/trace.h"
#include "codegen/render_tree.h"
#include "ecma/skim.h"

void write_key(Context *ctx, Str name) {
    // Written plainly, this one name would set the object's prototype.
    if (STR_IS(name, "__proto__"))
        PUT(ctx, "[\"__proto__\"]");
    else
        put_quoted(ctx, name);
    put_char(ctx, ':');
}

// A template literal holds code too, where an escape cannot stand.
static void write_template_literal(Context *ctx, Str literal) {
    Mark mark = output_mark(ctx);
    put_without_separators(ctx, literal);
    Str escaped = output_cut(ctx, mark);
    bool is_broken = ecma_read(ctx, escaped, GOAL_EXPRESSION, LIMIT_EXPRESSION_DEPTH)->problem;
    put_traced(ctx, is_broken ? literal : escaped);
}

// Vue escapes U+2028 and U+2029 in values. Between tokens they are line breaks, and must stay so.
static void write_with_separators(Context *ctx, Str code) {
    Mark mark = output_mark(ctx);
    for (Skimmer s = {.code = code}; skim_next(&s);) {
        Str piece = str_slice(code, s.start, s.end);
        if (s.kind == SKIM_SPACE)
            put_traced(ctx, piece);
        else if (piece.chars[0] == '`')
            write_template_literal(ctx, piece);
        else
            put_without_separators(ctx, piece);
    }
    put_value(ctx, code_unread(output_cut(ctx, mark)));
}

static void write_value(Context *ctx, Code code) {
    if (!simd_any(code.text, lanes_separators))
        put_value(ctx, code);
    else
        write_with_separators(ctx, code.text);
    put_char(ctx, ',');
}

static void write_plain_member(Context *ctx, const Attr *attr) {
    Char *to = output_extend(ctx, attr->name.length + attr->value.length + 4);
    *to++ = '"';
    simd_copy(to, attr->name, hits_nothing);
    to += attr->name.length;
    *to++ = '"';
    *to++ = ':';
    simd_copy(to, attr->value, hits_nothing);
    to[attr->value.length] = ',';
}

static bool is_dynamic(const Attr *attr) { return attr->dynamic == DYNAMIC_YES; }

void write_props(Context *ctx, const List *attrs) {
    bool has_dynamic = false;
    Mark mark = output_mark(ctx);
    put_char(ctx, '{');
    for (uint32_t i = 0; i < attrs->count; i++) {
        const Attr *attr = attrs->items[i];
        if (takes_fast_paths() && attr->is_plain && !is_tracing(ctx) &&
            (!is_noting(ctx) || attr->record == &CONSTANT_RECORD)) {
            write_plain_member(ctx, attr);
        } else if (!is_dynamic(attr)) {
            write_key(ctx, attr->name);
            write_value(ctx, attr_output(attr));
        } else {
            has_dynamic = true;
        }
    }
    put_list_end(ctx, '}');
    if (!has_dynamic)
        return;
    render_add_traits(ctx, TRAIT_DYNAMIC_NAMES);
    insert_before(ctx, mark, code_format(ctx, "@_d(", NULL));
    PUT(ctx, ",[");
    for (uint32_t i = 0; i < attrs->count; i++) {
        const Attr *attr = attrs->items[i];
        if (!is_dynamic(attr))
            continue;
        put_value(ctx, code_unread(attr->name));
        put_char(ctx, ',');
        write_value(ctx, attr_output(attr));
    }
    put_list_end(ctx, ']');
    put_char(ctx, ')');
}
