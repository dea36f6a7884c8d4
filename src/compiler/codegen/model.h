// v-model: a prop that shows the value, and a listener that writes it back.
#pragma once

#include "ast/node.h"

// What v-model reads from the element's other attributes: once, however many v-models it has.
typedef struct {
    bool is_read;
    Str type;
    Code value;
    Code true_value;
    Code false_value;
    const Attr *rival; // a `:value` that v-model would override
    Range reported;    // where Vue reports findings about v-model
} ModelControl;

// Returns whether the runtime needs the directive too.
bool model_apply(Context *ctx, Node *element, const Directive *directive, ModelControl *control);
