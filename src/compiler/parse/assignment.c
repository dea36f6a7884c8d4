#include "parse/assignment.h"

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/output.h"
#include "ecma/parser.h"
#include "ecma/skim.h"

static Target split_at_last_dot(Str code, Str trimmed) {
    uint32_t after_dot = str_after_last(trimmed, '.');
    if (!after_dot)
        return (Target){code, NO_STR, false};
    return (Target){str_slice(trimmed, 0, after_dot - 1), str_from(trimmed, after_dot), true};
}

// For code that is not JavaScript, such as TypeScript, which a later tool may accept.
static Target split_by_punctuation(Str code, Str trimmed) {
    if (str_last(trimmed) != ']' || !str_contains(trimmed, '['))
        return split_at_last_dot(code, trimmed);
    uint32_t open = 0;
    int depth = 0;
    for (Skimmer s = {.code = trimmed}; skim_next(&s); depth += skim_nesting(&s))
        if (depth == 0 && skim_punctuation(&s) == '[')
            open = s.start;
    return (Target){str_slice(trimmed, 0, open), str_slice(trimmed, open + 1, trimmed.length - 1),
                    false};
}

Target target_read(Context *ctx, Str code, const Node *element, Str directive, const Place *place) {
    Str trimmed = str_trim(code);
    if (ecma_is_plain_path(trimmed))
        return split_at_last_dot(code, trimmed);
    EcmaResult parsed;
    ecma_parse(ctx, code, ECMA_EXPRESSION, LIMIT_EXPRESSION_DEPTH, &parsed);
    if (parsed.problem)
        return split_by_punctuation(code, trimmed);
    if (parsed.shape == ECMA_NAME)
        return (Target){code, NO_STR, false};
    if (parsed.shape == ECMA_MEMBER && !parsed.key_is_optional) {
        Str key = parsed.key_is_sequence ? code_wrap(ctx, "(", parsed.key, ")") : parsed.key;
        return (Target){parsed.object, key, !parsed.key_is_computed};
    }
    if (element->type_branch <= 1)
        report(ctx, SEVERITY_SUSPECT, DIAGNOSTIC_UNASSIGNABLE_TARGET, *place, directive, code);
    return split_by_punctuation(code, trimmed);
}

void put_assignment(Context *ctx, const Target *target, Str value) {
    if (!target->key.chars) {
        put_code(ctx, target->object);
        put_char(ctx, '=');
        put_code(ctx, value);
        return;
    }
    PUT(ctx, "$set(");
    put_code(ctx, target->object);
    PUT(ctx, ", ");
    if (target->key_is_name) {
        put_char(ctx, '"');
        put_traced(ctx, target->key);
        put_char(ctx, '"');
    } else {
        put_code(ctx, target->key);
    }
    PUT(ctx, ", ");
    put_code(ctx, value);
    put_char(ctx, ')');
}
