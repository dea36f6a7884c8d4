// The one table of node fields. It makes the C struct, the bits of the static test, and the layout
// that the glue reads and writes.
#pragma once

// X(constant, C member, JavaScript key, kind). Text nodes have only the first group.
#define TEXT_FIELDS(X)                                                                             \
    X(PARENT, parent, parent, NODE)                                                                \
    X(TEXT, text, text, STRING)                                                                    \
    X(EXPRESSION, expression, expression, CODE)                                                    \
    X(TOKENS, tokens, tokens, TOKENS)

#define ELEMENT_FIELDS(X)                                                                          \
    X(TAG, tag, tag, STRING)                                                                       \
    X(ATTRS_LIST, attrs_list, attrsList, ATTRS)                                                    \
    X(ATTRS_MAP, attrs_map, attrsMap, VALUE_MAP)                                                   \
    X(RAW_ATTRS_MAP, raw_attrs_map, rawAttrsMap, ATTR_MAP)                                         \
    X(CHILDREN, children, children, NODES)                                                         \
    X(NS, ns, ns, STRING)                                                                          \
    X(FOR, for_source, for, CODE)                                                                  \
    X(ALIAS, alias, alias, CODE)                                                                   \
    X(ITERATOR1, iterator1, iterator1, CODE)                                                       \
    X(ITERATOR2, iterator2, iterator2, CODE)                                                       \
    X(IF, if_test, if, CODE)                                                                       \
    X(IF_CONDITIONS, branches, ifConditions, BRANCHES)                                             \
    X(ELSE_IF, else_if_test, elseif, CODE)                                                         \
    X(KEY, key, key, CODE)                                                                         \
    X(REF, ref, ref, CODE)                                                                         \
    X(SLOT_SCOPE, slot_scope, slotScope, CODE)                                                     \
    X(SLOT_TARGET, slot_target, slotTarget, CODE)                                                  \
    X(SLOT_NAME, slot_name, slotName, CODE)                                                        \
    X(SCOPED_SLOTS, scoped_slots, scopedSlots, SLOT_MAP)                                           \
    X(COMPONENT, component, component, CODE)                                                       \
    X(STATIC_CLASS, static_class, staticClass, CODE)                                               \
    X(CLASS_BINDING, class_binding, classBinding, CODE)                                            \
    X(STATIC_STYLE, static_style, staticStyle, CODE)                                               \
    X(STYLE_BINDING, style_binding, styleBinding, CODE)                                            \
    X(ATTRS, attrs, attrs, ATTRS)                                                                  \
    X(DYNAMIC_ATTRS, dynamic_attrs, dynamicAttrs, ATTRS)                                           \
    X(PROPS, props, props, ATTRS)                                                                  \
    X(EVENTS, events, events, EVENT_MAP)                                                           \
    X(NATIVE_EVENTS, native_events, nativeEvents, EVENT_MAP)                                       \
    X(DIRECTIVES, directives, directives, DIRECTIVES)                                              \
    X(MODEL, model, model, MODEL)                                                                  \
    X(WRAP_DATA, wrap_data, wrapData, WRAPPER)                                                     \
    X(WRAP_LISTENERS, wrap_listeners, wrapListeners, WRAPPER)

// X(constant, JavaScript key). Booleans take no room but their bits.
#define FLAG_FIELDS(X)                                                                             \
    X(IS_COMMENT, isComment)                                                                       \
    X(FORBIDDEN, forbidden)                                                                        \
    X(PRE, pre)                                                                                    \
    X(PLAIN, plain)                                                                                \
    X(PROCESSED, processed)                                                                        \
    X(ELSE, else)                                                                                  \
    X(ONCE, once)                                                                                  \
    X(REF_IN_FOR, refInFor)                                                                        \
    X(SLOT_TARGET_DYNAMIC, slotTargetDynamic)                                                      \
    X(INLINE_TEMPLATE, inlineTemplate)                                                             \
    X(HAS_BINDINGS, hasBindings)                                                                   \
    X(STATIC, static)                                                                              \
    X(STATIC_IN_FOR, staticInFor)                                                                  \
    X(STATIC_ROOT, staticRoot)                                                                     \
    X(STATIC_PROCESSED, staticProcessed)                                                           \
    X(ONCE_PROCESSED, onceProcessed)                                                               \
    X(FOR_PROCESSED, forProcessed)                                                                 \
    X(IF_PROCESSED, ifProcessed)

// X(constant, C member, JavaScript key, kind). These members are declared by hand.
#define HEADER_FIELDS(X)                                                                           \
    X(TYPE, type, type, BYTE)                                                                      \
    X(START, place.reported.start, start, OFFSET)                                                  \
    X(END, place.reported.end, end, OFFSET)                                                        \
    X(SSR_OPTIMIZABILITY, ssr_grade, ssrOptimizability, BYTE)

typedef enum {
#define X(constant, ...) FIELD_##constant,
    HEADER_FIELDS(X) TEXT_FIELDS(X) ELEMENT_FIELDS(X) FLAG_FIELDS(X)
#undef X
        FIELD_FOREIGN, // stands for any key that a hook added
} Field;

#define FIELD_BIT(constant) ((uint64_t)1 << FIELD_##constant)
