// Whole compiles, for the template and SSR targets.
#include "base/arena.h"
#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/map.h"
#include "base/trace.h"
#include "ecma/record.h"
#include "fuzz/harness.h"
#include "memo/explain.h"
#include "wasm/full/compile_template.h"

// The export of src/compiler/wasm/full/compile.c.
Compiled *compile(Context *ctx);

enum {
    VARIANT_DELIMITERS = 7,
    VARIANT_SCOPE_ID = 8,
    VARIANT_MODULE = 16,
    VARIANT_ABSOLUTE = 32,
    VARIANT_RULES = 64,
    VARIANT_BASE = 128,
};

static void set_delimiters(Options *options, uint8_t variant) {
    const Str pairs[][2] = {
        {STR("[["), STR("]]")}, {STR("${"), STR("}")}, {STR("%"), STR("%")}, {STR(""), STR("")}};
    uint32_t choice = variant & VARIANT_DELIMITERS;
    if (choice < 4)
        return;
    options->open_delimiter = pairs[choice - 4][0];
    options->close_delimiter = pairs[choice - 4][1];
}

static void bind(Context *ctx, Str name, BindingKind kind) {
    Binding *binding = map_get_or_add(ctx, &ctx->options.bindings, name, sizeof(Binding));
    binding->kind = kind;
}

static void set_options(Context *ctx, Choices choices, uint32_t flags) {
    flags |= (uint32_t)(choices.flags[0] | choices.flags[1] << 8) & ~(uint32_t)OPTION_SSR;
    ctx->options.flags = flags & (OPTION_SOURCE_MAP | OPTION_RANGES) ? flags | OPTION_TRACE : flags;
    set_delimiters(&ctx->options, choices.variant);
    if (choices.variant & VARIANT_SCOPE_ID && flags & OPTION_SSR)
        ctx->options.scope_id = STR("data-v-1");
    if (flags & OPTION_SCRIPT_SETUP) {
        bind(ctx, STR("a"), BINDING_REF);
        bind(ctx, STR("XA"), BINDING_CONST);
    }
}

static bool has_errors(const Context *ctx) {
    for (uint32_t i = 0; i < ctx->diagnostics.count; i++)
        if (((const Diagnostic *)ctx->diagnostics.items[i])->severity >= SEVERITY_ERROR)
            return true;
    return false;
}

static void check_spans(const Context *ctx, Str code) {
    Spans spans = trace_spans_of(ctx, code);
    for (uint32_t i = 0; i < spans.count; i++) {
        const Span *span = &spans.items[i];
        REQUIRE(span->length <= code.length - span_offset(span, code));
        REQUIRE(span->kind != SPAN_COPY || span->source + span->length <= ctx->source.length);
        REQUIRE(!i || span->at >= span[-1].at);
    }
}

static void check_code(Context *ctx, Str code) {
    require_readable(code);
    check_spans(ctx, code);
    if (has_errors(ctx))
        return;
    const Record *record = ecma_read(ctx, code, GOAL_BODY, LIMIT_CODE_DEPTH);
    REQUIRE((!record->problem || record->is_too_deep) && "code without errors parses");
}

static void check_explanations(Context *ctx, const Plan *plan) {
    List all = memo_explain(ctx, plan);
    for (uint32_t i = 0; i < all.count; i++) {
        Range source = ((const MemoExplanation *)all.items[i])->source;
        REQUIRE(source.start >= 0 && source.start <= source.end);
        REQUIRE((uint32_t)source.end <= ctx->source.length);
    }
}

static void fuzz_functions(Context *ctx) {
    const Compiled *compiled = compile(ctx);
    check_explanations(ctx, &compiled->memo);
    check_code(ctx, compiled->code.render.text);
    for (uint32_t i = 0; i < compiled->code.static_functions.count; i++)
        check_code(ctx, *(const Str *)compiled->code.static_functions.items[i]);
    for (uint32_t i = 0; i < compiled->mappings.count; i++)
        require_readable(*(const Str *)compiled->mappings.items[i]);
}

static void fuzz_module(Context *ctx, uint8_t variant) {
    const AssetRule rules[] = {{STR("*"), STR("a")}, {STR("img"), STR("b")}};
    AssetOptions assets = {rules, variant & VARIANT_RULES ? 2 : 0, STR(""),
                           variant & VARIANT_ABSOLUTE};
    if (variant & VARIANT_BASE)
        assets.base = variant & VARIANT_RULES ? STR("https://example.com/a") : STR("/a/../b/");
    const CompiledModule *module = compile_template(ctx, &assets);
    REQUIRE(module->code.chars || has_errors(ctx));
    check_code(ctx, module->code);
    require_readable(module->mappings);
}

void fuzz_compile(Context *ctx, Choices choices, uint32_t flags) {
    set_options(ctx, choices, flags);
    if (choices.variant & VARIANT_MODULE)
        fuzz_module(ctx, choices.variant);
    else
        fuzz_functions(ctx);
}
