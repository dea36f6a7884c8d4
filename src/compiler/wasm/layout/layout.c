// Not shipped. Lists the offsets and constants that the glue needs; tools/generate-layout.mjs runs
// this and writes them out as TypeScript.
#include "ast/node.h"
#include "base/diagnostics.h"
#include "base/hooks.h"
#include "base/host.h"
#include "base/limits.h"
#include "base/trace.h"
#include "base/vue_version.h"
#include "codegen/directives.h"
#include "css/links.h"
#include "html/tokenizer.h"
#include "memo/explain.h"
#include "optimize/explain.h"
#include "print/program_ops.h"
#include "sfc/blocks.h"
#include "wasm/export.h"
#include "wasm/full/compile_template.h"
#include "wasm/pipeline.h"

HOST_IMPORT(constant) void constant(const char *group, const char *name, uint32_t value);
HOST_IMPORT(word) void word(const char *group, const char *name, const char *value);
HOST_IMPORT(field) void field(const char *key, const char *kind, uint32_t offset);

#define AT(Type, member) constant(#Type, #member, offsetof(Type, member))
#define SIZE(Type) constant(#Type, "SIZE", sizeof(Type))
#define VALUE(name) constant("C", #name, name)

static void list_base(void) {
    SIZE(Str), AT(Str, length), AT(Code, record);
    AT(List, count), AT(List, capacity);
    SIZE(Map);
    AT(Place, exact), AT(Range, end);
    AT(Context, arena.top), AT(Context, source), AT(Context, diagnostics);
    AT(Context, options.flags), AT(Context, options.hooks), AT(Context, options.static_keys);
    AT(Context, options.open_delimiter), AT(Context, options.close_delimiter);
    AT(Context, options.vue_version), AT(Context, options.scope_id), AT(Context, options.bindings);
    VALUE(VUE_WHITESPACE_OPTION);
    SIZE(Binding), AT(Binding, kind);
    VALUE(BINDING_CONST), VALUE(BINDING_REACTIVE_CONST), VALUE(BINDING_LET), VALUE(BINDING_REF);
    VALUE(BINDING_MAYBE_REF), VALUE(BINDING_OTHER_SETUP);
    AT(Diagnostic, severity), AT(Diagnostic, place), AT(Diagnostic, format),
        AT(Diagnostic, details);
    VALUE(SEVERITY_ERROR), VALUE(SEVERITY_FATAL);
    VALUE(LIMIT_INPUT);
    VALUE(DIAGNOSTIC_LIMIT_INPUT), VALUE(DIAGNOSTIC_LIMIT_DEPTH);
    AT(Spans, count), SIZE(Span), AT(Span, length), AT(Span, source), AT(Span, kind);
    VALUE(SPAN_NODE_START), VALUE(SPAN_NODE_END);
#define X(name) VALUE(OPTION_##name);
    OPTION_FLAGS(X)
#undef X
#define X(name) VALUE(HOOK_##name);
    HOOKS(X)
#undef X
}

static void list_languages(void) {
    AT(CssLink, range), AT(CssLink, url), AT(CssLink, conditions);
    VALUE(CSS_LINK_URL), VALUE(CSS_LINK_IMPORT), VALUE(CSS_LINK_BINDING);
    VALUE(CSS_LINK_UNBALANCED);
    AT(HtmlToken, place), AT(HtmlToken, text), AT(HtmlToken, is_self_closing);
    AT(HtmlToken, is_implied);
    VALUE(HTML_START_TAG), VALUE(HTML_END_TAG), VALUE(HTML_TEXT), VALUE(HTML_COMMENT);
    VALUE(HTML_REST);
    AT(TagInfo, groups);
    VALUE(TAG_GROUP_RESERVED), VALUE(TAG_GROUP_VOID), VALUE(TAG_GROUP_KEEPS_SPACES);
    VALUE(TAG_GROUP_CLOSES_ITSELF);
    SIZE(Attr), AT(Attr, value), AT(Attr, place), AT(Attr, dynamic), AT(Attr, is_json);
    VALUE(DYNAMIC_UNSET), VALUE(DYNAMIC_NO), VALUE(DYNAMIC_YES);
}

static void list_tree(void) {
    SIZE(Node), AT(Node, truthy), AT(Node, place), AT(Node, view);
    AT(Node, parent);
    SIZE(TextToken), AT(TextToken, source);
    SIZE(Branch), AT(Branch, block);
    SIZE(ScopedSlot), AT(ScopedSlot, content);
    SIZE(Modifier), AT(Modifier, json), AT(Modifier, is_off);
    AT(DirectiveTurn, directive);
    SIZE(Handler), AT(Handler, modifiers), AT(Handler, dynamic), AT(Handler, place);
    AT(Handler, next);
    SIZE(Event), AT(Event, first), AT(Event, last), AT(Event, is_array);
    SIZE(Directive), AT(Directive, raw_name), AT(Directive, value), AT(Directive, arg);
    AT(Directive, modifiers), AT(Directive, is_dynamic_arg), AT(Directive, place);
    SIZE(ComponentModel), AT(ComponentModel, expression), AT(ComponentModel, callback);
    SIZE(Wrapper), AT(Wrapper, after);
    VALUE(FIELD_FOREIGN);
#define X(constant, member, key, kind) field(#key, #kind, offsetof(Node, member));
    HEADER_FIELDS(X)
    TEXT_FIELDS(X)
    ELEMENT_FIELDS(X)
#undef X
#define X(constant, key) field(#key, "FLAG", 0);
    FLAG_FIELDS(X)
#undef X
}

static void list_compile_template(void) {
    SIZE(AssetRule), AT(AssetRule, tag), AT(AssetRule, attribute);
    SIZE(AssetOptions), AT(AssetOptions, rules), AT(AssetOptions, rule_count);
    AT(AssetOptions, base), AT(AssetOptions, include_absolute);
    AT(CompiledModule, code), AT(CompiledModule, mappings), AT(CompiledModule, uses_memo);
}

static void list_results(void) {
    AT(Compiled, code.render), AT(Compiled, code.static_functions), AT(Compiled, mappings);
    VALUE(DIRECTIVE_NOT_OVERRIDDEN), VALUE(DIRECTIVE_DONE), VALUE(DIRECTIVE_NEEDS_RUNTIME);
    AT(Explanation, attr), AT(Explanation, node);
#define X(name) constant("REASONS", #name, REASON_##name);
    STATIC_REASONS(X)
#undef X
    AT(Block, attrs), AT(Block, range), AT(Block, content);
    VALUE(DEINDENT_UNLESS_SCRIPT), VALUE(DEINDENT_ALWAYS), VALUE(DEINDENT_NEVER);
    VALUE(PAD_NOTHING), VALUE(PAD_LINES), VALUE(PAD_SPACES);
}

static void list_memo(void) {
    AT(Compiled, memo.part_count), AT(Compiled, memo.refusal);
    AT(MemoExplanation, node), AT(MemoExplanation, source);
#define X(name) constant("REMARKS", #name, REMARK_##name);
    MEMO_REMARKS(X)
#undef X
    word("MemoName", "HELPER_FOR", MEMO_HELPER_FOR);
#define X(name, letter) word("MemoMethod", #name, letter);
    MEMO_METHODS(X)
#undef X
}

static void list_program(void) {
#define X(name) VALUE(OP_##name);
    PROGRAM_OPS(X)
#undef X
#define X(name) VALUE(name);
    PROGRAM_CONSTANTS(X)
#undef X
}

EXPORT(list) void list_all(void) {
    list_base();
    list_languages();
    list_tree();
    list_compile_template();
    list_results();
    list_memo();
    list_program();
}
