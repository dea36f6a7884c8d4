#include "code/description.h"

#include "base/arena.h"
#include "base/list.h"
#include "base/map.h"
#include "base/trace.h"
#include "code/guards.h"
#include "ecma/skim.h"

typedef struct {
    Str name;
    uint32_t open_scopes; // that declare it
} Variable;

static uint32_t fingerprint_of(Str name) { return 1U << ((name.chars[0] + 5 * name.length) & 31); }

static bool is_declared(const Context *ctx, Str name) {
    const Scopes *scopes = &ctx->notes.scopes;
    if (!(scopes->fingerprints & fingerprint_of(name)))
        return false;
    const Variable *variable = map_get(&scopes->variables, name);
    return variable && variable->open_scopes;
}

void scope_enter(Context *ctx) {
    if (is_noting(ctx))
        list_push(ctx, &ctx->notes.scopes.open, NULL);
}

void scope_declare(Context *ctx, Str name) {
    if (!is_noting(ctx))
        return;
    Scopes *scopes = &ctx->notes.scopes;
    Variable *variable = map_get_or_add(ctx, &scopes->variables, name, sizeof(Variable));
    variable->open_scopes++;
    scopes->fingerprints |= fingerprint_of(name);
    list_push(ctx, &scopes->open, variable);
}

void scope_leave(Context *ctx) {
    List *open = &ctx->notes.scopes.open;
    for (Variable *variable; is_noting(ctx) && (variable = open->items[--open->count]);)
        variable->open_scopes--;
}

static void push_note(Context *ctx, Term note) {
    Notes *notes = &ctx->notes;
    if (__builtin_expect(notes->count == notes->capacity, 0)) {
        notes->capacity = 2 * notes->capacity + ctx->source.length / 8 + 16;
        notes->items = arena_enlarge(ctx, notes->items, notes->count * sizeof(Term),
                                     notes->capacity * sizeof(Term));
    }
    notes->items[notes->count++] = note;
}

void note_name(Context *ctx, Mark start, uint32_t length, NameUse use) {
    if (!is_declared(ctx, (Str){ctx->output.start + start, length}))
        push_note(ctx,
                  (Term){.kind = TERM_NAME, .detail = use, .start = start, .end = start + length});
}

void note_since(Context *ctx, Mark start, TermKind kind) {
    if (is_noting(ctx))
        push_note(ctx, (Term){.kind = kind, .start = start, .end = output_mark(ctx)});
}

static Term *last_note_since(Context *ctx, Mark start) {
    Notes *notes = &ctx->notes;
    Term *last = notes->count ? &notes->items[notes->count - 1] : NULL;
    return last && last->start >= start ? last : NULL;
}

void note_written(Context *ctx, Mark start) {
    Term *note = last_note_since(ctx, start);
    if (note)
        note->detail = USE_WRITE;
}

void note_not_shorthand(Context *ctx, Mark start) {
    Term *note = last_note_since(ctx, start);
    if (note)
        note->flags &= ~TERM_IS_SHORTHAND;
}

// Whether a function that the compiler wrote declares the name: a loop's, a slot's or a handler's.
static bool is_variable(const Context *ctx, const Record *record, const Term *term, Str name) {
    if (!(term->flags & TERM_IS_LOCAL))
        return is_declared(ctx, name);
    return term->flags & TERM_IS_EXPORTED || record->goal == GOAL_BUILT;
}

// `shift` leads from an offset in the record to one in the buffer.
static void note_term_name(Context *ctx, const Record *record, const Term *term, uint32_t shift) {
    Str name = term_name(ctx, record->text, term);
    if (term->flags & TERM_IS_EXPORTED)
        scope_declare(ctx, name);
    uint16_t flags = term->flags & ~TERM_IS_EXPORTED;
    bool is_wanted = !(flags & TERM_IS_LOCAL);
    if (is_variable(ctx, record, term, name)) {
        flags |= TERM_IS_LOCAL;
        is_wanted = is_recording(ctx);
    }
    if (is_wanted)
        push_note(ctx, (Term){.kind = TERM_NAME,
                              .detail = term->detail,
                              .flags = flags,
                              .start = term->start + shift,
                              .end = term->end + shift});
}

// Notes the names of code that is about to be appended.
static void note_code(Context *ctx, Code code) {
    const Record *record = code.record;
    if (!record->count)
        return;
    uint32_t start = (uint32_t)(code.text.chars - record->text.chars);
    uint32_t shift = output_mark(ctx) - start;
    const Term *end = record->terms + record->count;
    for (const Term *term = record_first_after(record, start);
         term < end && term->start < start + code.text.length; term++) {
        if (term->kind == TERM_NAME) {
            if (term->start >= start)
                note_term_name(ctx, record, term, shift);
        } else if (term->kind == TERM_WITH_START || term->kind == TERM_WITH_END) {
            push_note(
                ctx,
                (Term){.kind = term->kind, .start = term->start + shift, .end = term->end + shift});
        }
    }
}

static bool ends_in_line_comment(Str code) {
    if (str_find(code, 0, STR("//")) == code.length)
        return false;
    Skimmer s = {.code = code};
    while (skim_next(&s) && s.end < code.length)
        continue;
    return s.kind == SKIM_LINE_COMMENT;
}

static Bytes is_slash(Bytes c) { return (Bytes)(c == '/'); }

OUT_OF_LINE void put_unguarded(Context *ctx, Code code) {
    if (!code.text.chars)
        return;
    if (!code.record)
        code = code_read(ctx, code.text, GOAL_EXPRESSION);
    if (is_noting(ctx) && code.record != &CONSTANT_RECORD)
        note_code(ctx, code);
    if (is_tracing(ctx))
        trace_copy(ctx, code.text);
    if (put_scanning(ctx, code.text, is_slash) && ends_in_line_comment(code.text))
        put_char(ctx, '\n');
}

void put_code(Context *ctx, Code code) {
    put_unguarded(ctx, has_option(ctx, OPTION_GUARDS) ? put_guarded(ctx, code) : code);
}

void put_built(Context *ctx, Code built) {
    if (is_noting(ctx) && code_is_set(built))
        note_code(ctx, built);
    put_traced(ctx, built.text);
}

void put_from_function(Context *ctx, Code function, uint32_t start, uint32_t end) {
    const Record *record = function.record;
    uint32_t shift = output_mark(ctx) - start;
    for (const Term *each = record_first_after(record, start);
         each < record->terms + record->count && each->end <= end; each++) {
        Term note = *each;
        note.start += shift;
        note.end += shift;
        if (!(note.flags & TERM_IS_LOCAL))
            push_note(ctx, note);
    }
    put_traced(ctx, str_slice(function.text, start, end));
}

void put_parameters(Context *ctx, Code parameters) {
    if (code_is_set(parameters))
        put_code(ctx,
                 parameters.record ? parameters : code_read(ctx, parameters.text, GOAL_PARAMETERS));
}

OUT_OF_LINE Code code_cut(Context *ctx, Mark mark) {
    Str text = output_cut(ctx, mark);
    if (!is_noting(ctx))
        return (Code){text, &BUILT_RECORD};
    Notes *notes = &ctx->notes;
    uint32_t first = mark ? notes->count : 0;
    while (first && notes->items[first - 1].start >= mark)
        first--;
    uint32_t count = notes->count - first;
    Record *record = arena_alloc(ctx, sizeof(Record));
    Term *terms = arena_alloc(ctx, count * sizeof(Term));
    for (uint32_t i = 0; i < count; i++) {
        terms[i] = notes->items[first + i];
        terms[i].start -= mark;
        terms[i].end -= mark;
    }
    notes->count = first;
    *record = (Record){.text = text, .terms = terms, .count = count, .goal = GOAL_BUILT};
    return (Code){text, record};
}

// Returns the rest of the format.
static const char *put_free_name(Context *ctx, const char *format) {
    Mark start = output_mark(ctx);
    for (; char_is_word((Char)*format) || *format == '$'; format++)
        put_char(ctx, (Char)*format);
    if (is_noting(ctx))
        note_name(ctx, start, output_mark(ctx) - start, *format == '(' ? USE_CALL : USE_READ);
    return format;
}

// Appends up to the next `%` or `@`, and returns the rest of the format.
static const char *put_plain_run(Context *ctx, const char *format) {
    uint32_t length = 0;
    while (format[length] && format[length] != '%' && format[length] != '@')
        length++;
    for (Char *to = output_extend(ctx, length); length--;)
        *to++ = (Char)*format++;
    return format;
}

OUT_OF_LINE void put_format(Context *ctx, const char *format, const Code *parts) {
    while (*(format = put_plain_run(ctx, format))) {
        if (*format++ == '%')
            put_code(ctx, parts[*format++ - '0']);
        else if (is_noting(ctx))
            format = put_free_name(ctx, format);
    }
}

Code code_format(Context *ctx, const char *format, const Code *parts) {
    Mark mark = output_mark(ctx);
    put_format(ctx, format, parts);
    return code_cut(ctx, mark);
}
