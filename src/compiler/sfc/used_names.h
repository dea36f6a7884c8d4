// The names that a template may look up among those of <script setup>.
#pragma once

#include "ast/node.h"
#include "code/render_code.h"

// An ElementTransform's work: adds what names the element's component, directives and ref.
void add_names_of_element(Context *ctx, Map *names, const Node *element);

// Adds the free names of code that was made with notes. Returns false if it does not parse.
bool add_names_of_code(Context *ctx, Map *names, RenderCode *code);
