// A style sheet is read as a flat run of statements, so nesting takes no stack.
#include "css/scope.h"

#include "base/map.h"
#include "base/output.h"
#include "css/selector.h"
#include "css/tokens.h"

// A declaration, or the head of a rule.
typedef struct {
    CssReader first; // at its first token, and reading no further than the statement
    Char end;        // `;`, `{`, `}`, or 0 at the end of the sheet
} Statement;

typedef struct {
    Context *ctx;
    Str id;
    Map keyframes; // of Str
} Scoper;

static Statement read_statement(CssReader *sheet) {
    uint32_t start = sheet->end;
    css_next_solid(sheet);
    // The value of a custom property may hold braces.
    bool is_custom = str_has_prefix(css_text(sheet), "--");
    for (; sheet->kind != CSS_END; css_next_solid(sheet)) {
        Char c = css_punctuation(sheet);
        if (c == ';' || c == '}' || (c == '{' && !is_custom))
            break;
        if (css_nesting(sheet) > 0)
            css_skip_brackets(sheet);
    }
    Statement statement = {{.css = str_slice(sheet->css, start, sheet->start)},
                           css_punctuation(sheet)};
    css_next_solid(&statement.first);
    return statement;
}

// If the statement starts keyframes, moves its reader to their name.
static bool enter_keyframes(Statement *statement) {
    CssReader r = statement->first;
    if (statement->end != '{' || css_punctuation(&r) != '@' || !css_next(&r) ||
        !CSS_IS_WORD(&r, "keyframes"))
        return false;
    css_next_solid(&r);
    statement->first = r;
    return true;
}

static void collect_keyframes(Scoper *s, Str css) {
    for (CssReader sheet = {.css = css}; sheet.end < css.length;) {
        Statement statement = read_statement(&sheet);
        if (enter_keyframes(&statement) && statement.first.kind == CSS_WORD)
            map_get_or_add(s->ctx, &s->keyframes, css_text(&statement.first), sizeof(Str));
    }
}

// Appends all of the reader's text. From its token on, the first name of keyframes in each item of
// a list gets the suffix.
static void put_with_keyframes(Scoper *s, CssReader r) {
    Str suffix = str_has_prefix(s->id, "data-v-") ? str_from(s->id, sizeof "data-v-" - 1) : s->id;
    uint32_t copied = 0;
    for (bool has_name = false; r.kind != CSS_END; css_next_solid(&r)) {
        has_name &= css_punctuation(&r) != ',';
        if (css_nesting(&r) > 0)
            css_skip_brackets(&r);
        if (has_name || r.kind != CSS_WORD || str_at(r.css, r.end) == '(' ||
            !map_get(&s->keyframes, css_text(&r)))
            continue;
        has_name = true;
        put_str(s->ctx, str_slice(r.css, copied, r.end));
        put_char(s->ctx, '-');
        put_str(s->ctx, suffix);
        copied = r.end;
    }
    put_str(s->ctx, str_from(r.css, copied));
}

static void put_statement(Scoper *s, Statement statement) {
    CssReader r = statement.first;
    if (statement.end == '{' && css_punctuation(&r) != '@') {
        put_scoped_selectors(s->ctx, r.css, s->id);
    } else if (CSS_IS_WORD(&r, "animation") || CSS_IS_WORD(&r, "animation-name")) {
        css_next(&r);
        put_with_keyframes(s, r);
    } else {
        put_str(s->ctx, r.css);
    }
}

Str css_scope(Context *ctx, Str css, Str id) {
    Scoper scoper = {.ctx = ctx, .id = id};
    collect_keyframes(&scoper, css);
    Mark mark = output_mark(ctx);
    for (CssReader sheet = {.css = css}; sheet.end < css.length;) {
        Statement statement = read_statement(&sheet);
        uint32_t ending = sheet.start;
        if (enter_keyframes(&statement)) {
            put_with_keyframes(&scoper, statement.first);
            // `from` and `50%` are no selectors.
            css_skip_brackets(&sheet);
        } else {
            put_statement(&scoper, statement);
        }
        put_str(ctx, str_slice(css, ending, sheet.end));
    }
    return output_cut(ctx, mark);
}
