// Every finding: its name, its stable code, and its message. In a message, %1 and %2 stand for the
// texts given to `report`. docs/diagnostics.md has an example of each.
#pragma once

// clang-format off
#define DIAGNOSTIC_CODES(X) \
    /* markup */ \
    X(MISSING_END_TAG, "missing-end-tag", "<%1> is never closed. Add </%1>.") \
    X(MALFORMED_TAG, "malformed-tag", "The markup \"%1\" is not a complete tag. Check its quotes and its closing >, or write < as &lt;.") \
    X(DUPLICATE_ATTRIBUTE, "duplicate-attribute", "The attribute %1 is given twice. Remove one.") \
    X(INVALID_ARGUMENT_NAME, "invalid-argument-name", "The dynamic argument in %1 holds a space, a quote, <, >, / or =, which HTML does not allow in a name. Move it into a computed property.") \
    X(FORBIDDEN_TAG, "forbidden-tag", "<%1> has side effects, so it is left out. Move it out of the template.") \
    /* the root */ \
    X(TEXT_ROOT, "text-root", "The template is only text. Wrap it in an element.") \
    X(TEXT_OUTSIDE_ROOT, "text-outside-root", "The text \"%1\" is outside the root element and is left out. Move it inside.") \
    X(MULTIPLE_ROOTS, "multiple-roots", "<%1> is a second root element and is left out. Wrap the roots in one element, or chain them with v-if and v-else.") \
    X(INVALID_ROOT, "invalid-root", "<%1> can render several nodes, so it cannot be the root. Wrap it in an element.") \
    X(ROOT_FOR, "root-v-for", "v-for renders several nodes, so it cannot be on the root. Wrap it in an element.") \
    X(ROOT_ELSE, "root-v-else", "%1 on the root has no v-if before it, so the element always renders. Remove it, or add the v-if.") \
    /* v-if, v-for and key */ \
    X(ELSE_WITHOUT_IF, "else-without-if", "%1 on <%2> does not follow an element with v-if, so the element is left out. Put it right after one.") \
    X(UNREACHABLE_BRANCH, "unreachable-branch", "%1 on <%2> follows a v-else, so the element never renders. Make the earlier one a v-else-if, or remove this one.") \
    X(TEXT_BETWEEN_BRANCHES, "text-between-branches", "The text \"%1\" sits between the branches of a v-if and is left out. Move it into a branch.") \
    X(INVALID_FOR, "invalid-v-for", "v-for=\"%1\" names no list. Write it as \"item in list\".") \
    X(COMPONENT_LIST_KEY, "component-list-without-key", "<%1> is repeated by v-for without a key, so its state may stick to the wrong item. Add :key.") \
    X(KEY_ON_TEMPLATE, "key-on-template", "<template> renders no element that could hold a key. Put the key on its children.") \
    X(KEY_ON_SLOT, "key-on-slot", "<slot> renders no element that could hold a key. Put the key on an element around it.") \
    X(INDEX_KEY, "transition-group-index-key", "The index %1 does not identify an item, so <transition-group> cannot animate moves. Use the item's id as the key.") \
    X(ONCE_WITHOUT_KEY, "v-once-without-key", "v-once has no effect inside a v-for that has no key. Add :key beside the v-for.") \
    /* slots and components */ \
    X(DEPRECATED_SCOPE, "deprecated-scope", "scope is the oldest spelling of a scoped slot. Use v-slot or slot-scope.") \
    X(SLOT_SCOPE_WITH_FOR, "slot-scope-with-v-for", "On <%1>, v-for runs outside slot-scope and cannot see the slot's props. Put slot-scope on a <template> around it.") \
    X(MIXED_SLOT_SYNTAX, "mixed-slot-syntax", "<%1> has v-slot together with slot or slot-scope. Keep v-slot only.") \
    X(MISPLACED_SLOT_TEMPLATE, "misplaced-slot-template", "<template v-slot> is inside <%1>, which is not a component. Make it a direct child of the component.") \
    X(SLOT_ON_ELEMENT, "v-slot-on-element", "v-slot is on <%1>, which is not a component. Put it on a component or a <template>.") \
    X(AMBIGUOUS_DEFAULT_SLOT, "ambiguous-default-slot", "<%1> has v-slot on itself and other slots inside. Give the default slot its own <template v-slot>.") \
    X(MISSING_SLOT_NAME, "missing-slot-name", "# is not followed by a slot name. Write #default.") \
    X(DUPLICATE_SLOT, "duplicate-slot", "The slot %1 is filled twice, and the earlier content is lost. Merge the two, or chain them with v-if and v-else.") \
    X(INLINE_TEMPLATE_CHILDREN, "inline-template-children", "With inline-template, <%1> needs one child element and nothing else. Wrap its content in one.") \
    /* attributes and directives */ \
    X(INTERPOLATED_ATTRIBUTE, "interpolation-in-attribute", "%1=\"%2\" is plain text, because attributes are not interpolated. Bind it with :%1.") \
    X(EMPTY_BINDING, "empty-binding", "%1 has no expression. Give it one, or remove it.") \
    X(PASSIVE_PREVENT, "passive-with-prevent", "A passive listener cannot prevent the default action. Remove .passive or .prevent.") \
    X(LISTENER_OBJECT_MODIFIERS, "v-on-object-modifiers", "%1 takes an object of listeners, which modifiers do not apply to. Remove them, or name the event.") \
    X(MODEL_ON_ALIAS, "v-model-on-alias", "v-model writes to %1, a v-for variable, so the list does not change. Bind list[index], or a property of the item.") \
    X(MODEL_ON_FILE, "v-model-on-file-input", "v-model cannot set a file input. Listen with @change.") \
    X(MODEL_ON_ELEMENT, "v-model-on-element", "v-model does nothing on <%1>, which is neither a form control nor a component. Wrap it in a component.") \
    X(MODEL_WITH_VALUE, "v-model-with-value", "%1 competes with v-model, which sets the value too. Remove one.") \
    X(NEEDS_NEWER_VUE, "needs-newer-vue", "%1 needs Vue 2.6.0 or later. Upgrade Vue, or %2.") \
    X(UNSUPPORTED_VUE, "unsupported-vue", "This Vue is older than 2.5.22, and may not run the code, which is for 2.5.22. Upgrade Vue.") \
    /* expressions */ \
    X(INVALID_EXPRESSION, "invalid-expression", "\"%1\" is not a JavaScript expression: %2.") \
    X(INVALID_HANDLER, "invalid-handler", "The handler \"%1\" is not valid JavaScript: %2.") \
    X(INVALID_FOR_ALIAS, "invalid-v-for-alias", "\"%1\" cannot name the items of a v-for: %2. Use a name or a destructuring pattern.") \
    X(INVALID_SLOT_PARAMETER, "invalid-slot-parameter", "\"%1\" cannot name a slot's props: %2. Use a name or a destructuring pattern.") \
    X(INVALID_FILTER, "invalid-filter", "\"%1\" is not a filter name. After |, write a name, and any arguments in parentheses.") \
    X(TYPE_OR_FILTER, "type-or-filter", "%1 after | is read as a type, and left out. For a filter, write (value as T) | %1. For a type, write (value as T | %1).") \
    X(OPERATOR_AS_METHOD, "operator-as-method", "%1 is a JavaScript operator, so \"%2\" calls no method. Rename the method.") \
    X(UNASSIGNABLE_TARGET, "unassignable-target", "%1 must write to \"%2\", which cannot be assigned. Bind a variable or a property.") \
    X(COMMA_IN_BINDING, "comma-in-binding", "The comma ends the binding \"%1\", so the rest is not part of its value. Use an array, or add parentheses.") \
    X(INVALID_CODE, "invalid-code", "The generated code is not valid JavaScript near \"%1\": %2. Correct the expression that it came from.") \
    /* limits */ \
    X(LIMIT_INPUT, "limit-input", "The input is longer than 16,777,216 characters. Split it into components.") \
    X(LIMIT_DEPTH, "limit-depth", "Elements are nested more than 512 deep. Look for missing end tags, or split the template.") \
    X(LIMIT_EXPRESSION_DEPTH, "limit-expression-depth", "An expression is nested more than 256 deep. Move it into a method.") \
    X(LIMIT_OUTPUT, "limit-output", "The output would pass 67,108,864 characters. Split the input into components.") \
    X(LIMIT_DIAGNOSTICS, "limit-diagnostics", "There are more than 1,000 findings, and the rest are not listed. Correct these first.") \
    X(LIMIT_MEMORY, "limit-memory", "The compiler ran out of memory. Split the input into components.")
// clang-format on
