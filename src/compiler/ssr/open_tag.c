#include "ssr/open_tag.h"

#include "ast/attr_code.h"
#include "base/list.h"
#include "base/map.h"
#include "base/text.h"
#include "code/description.h"
#include "codegen/directives.h"
#include "generated/ssr_attr_names.h"
#include "generated/ssr_attr_names_table.h"
#include "ssr/literal.h"

static uint32_t groups_of(Str name) { return SSR_ATTRS_GROUPS[word_find(&SSR_ATTRS, name)]; }

static void concat_name(Concatenation *c, Str name) {
    concat_enter_literal(c);
    put_char(c->ctx, ' ');
    put_json_escaped(c->ctx, name);
}

static void concat_pair(Concatenation *c, Str name, Str text) {
    concat_name(c, name);
    PUT(c->ctx, "=\\\"");
    concat_attribute_text(c, text);
    PUT(c->ctx, "\\\"");
}

// As Vue's runtime writes it.
static Str enumerated_value(Str name, Str given) {
    bool is_editing_mode = STR_IS(given, "plaintext-only") || STR_IS(given, "events") ||
                           STR_IS(given, "caret") || STR_IS(given, "typing");
    return STR_IS(given, "false") || (is_editing_mode && STR_IS(name, "contenteditable"))
               ? given
               : STR("true");
}

// The attribute's text if it is known now; otherwise NO_STR.
static Str constant_text(Context *ctx, Str name, Str code) {
    if (!literal_is_string(code))
        return NO_STR;
    uint32_t groups = groups_of(name);
    if (groups & SSR_ATTR_GROUP_BOOLEAN)
        return name;
    if (groups & SSR_ATTR_GROUP_ENUMERATED)
        return enumerated_value(name, str_slice(code, 1, code.length - 1));
    return literal_value(ctx, code);
}

static void concat_attr(Concatenation *c, Str name, Code code) {
    Str text = constant_text(c->ctx, name, code.text);
    if (text.length) {
        concat_pair(c, name, text);
    } else if (text.chars) {
        concat_name(c, name);
    } else {
        concat_enter_code(c);
        put_format(c->ctx, "(@_ssrAttr(", NULL);
        put_json(c->ctx, name);
        put_char(c->ctx, ',');
        put_code(c->ctx, code);
        PUT(c->ctx, "))");
    }
}

// The attribute that shows a DOM property in HTML, or NO_STR.
static Str attribute_for_prop(Context *ctx, Str prop) {
    if (STR_IS(prop, "className"))
        return STR("class");
    if (STR_IS(prop, "htmlFor"))
        return STR("for");
    if (STR_IS(prop, "acceptCharset") || STR_IS(prop, "httpEquiv"))
        return text_hyphenate(ctx, prop);
    Str name = text_lower_case(ctx, prop);
    bool is_shown = (groups_of(name) & SSR_ATTR_GROUP_REFLECTED) || str_has_prefix(name, "data-") ||
                    str_has_prefix(name, "aria-");
    return is_shown ? name : NO_STR;
}

static void concat_props(Concatenation *c, const Node *element) {
    Map attrs = {0};
    for (uint32_t i = 0; i < element->attrs.count; i++)
        map_put(c->ctx, &attrs, element->attrs.items[i]);
    for (uint32_t i = 0; i < element->props.count; i++) {
        const Attr *prop = element->props.items[i];
        Str name = attribute_for_prop(c->ctx, prop->name);
        if (name.chars && !map_get(&attrs, name))
            concat_attr(c, name, attr_output(prop));
    }
}

static Code or_null(Code code) { return code_is_set(code) ? code : CODE("null"); }

static void concat_bound_object(Concatenation *c, const char *format, Code code) {
    if (!code_is_set(code))
        return;
    concat_enter_code(c);
    PUT_AROUND(c->ctx, format, code);
}

static void concat_class(Concatenation *c, const Node *element) {
    bool is_constant =
        !element->class_binding.text.length && literal_is_string(element->static_class.text);
    Str names = is_constant ? literal_value(c->ctx, element->static_class.text) : NO_STR;
    if (names.chars) {
        concat_pair(c, STR("class"), names);
        return;
    }
    concat_enter_code(c);
    put_format(c->ctx, "(@_ssrClass(%0,%1))",
               (Code[]){or_null(element->static_class), or_null(element->class_binding)});
}

static void concat_style(Concatenation *c, const Node *element, Code shown) {
    Context *ctx = c->ctx;
    Str css = attrs_value(element, ATTR_STYLE);
    if (css.length && !element->style_binding.text.length && !code_is_set(shown)) {
        concat_pair(c, STR("style"), css);
        return;
    }
    concat_enter_code(c);
    put_format(ctx,
               code_is_set(shown) ? "(@_ssrStyle(%0,%1, { display: (%2) ? '' : 'none' }))"
                                  : "(@_ssrStyle(%0,%1, null))",
               (Code[]){or_null(element->static_style), or_null(element->style_binding), shown});
}

// A <textarea> shows its value as content, not as an attribute.
static void drop_value_props(List *props) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < props->count; i++)
        if (!STR_IS(((const Attr *)props->items[i])->name, "value"))
            props->items[kept++] = props->items[i];
    props->count = kept;
}

static void apply_first_model(Context *ctx, Node *element) {
    for (uint32_t i = 0; i < element->directives.count; i++) {
        if (!STR_IS(((const Directive *)element->directives.items[i])->name, "model"))
            continue;
        DirectiveTurn turn = {i, element->directives.items[i], element->directives};
        directive_apply(ctx, element, &turn, &(ModelControl){0});
        if (node_is_tag(element, TAG_TEXTAREA))
            drop_value_props(&element->props);
        return;
    }
}

OUT_OF_LINE void concat_open_tag(Concatenation *c, Node *element) {
    Context *ctx = c->ctx;
    apply_first_model(ctx, element);
    concat_enter_literal(c);
    put_char(ctx, '<');
    put_json_escaped(ctx, element->tag);
    for (uint32_t i = 0; i < element->attrs.count; i++) {
        const Attr *attr = element->attrs.items[i];
        concat_attr(c, attr->name, attr_output(attr));
    }
    if (element->props.count)
        concat_props(c, element);
    concat_bound_object(c, "(@_ssrAttrs(%0))", attrs_code(ctx, element, ATTR_V_BIND));
    concat_bound_object(c, "(@_ssrDOMProps(%0))", attrs_code(ctx, element, ATTR_V_BIND_PROP));
    if (element->static_class.text.length || element->class_binding.text.length)
        concat_class(c, element);
    Code shown = attrs_code(ctx, element, ATTR_V_SHOW);
    if (element->static_style.text.length || element->style_binding.text.length ||
        code_is_set(shown))
        concat_style(c, element, shown);
    if (ctx->options.scope_id.length)
        concat_name(c, ctx->options.scope_id);
    concat_enter_literal(c);
    put_char(ctx, '>');
}
