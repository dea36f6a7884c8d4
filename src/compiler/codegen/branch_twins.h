// Vue gives scoped slots a hash only under a v-if. So two components in v-else-if or v-else
// branches can share an instance, which then keeps the slots of the first.
#pragma once

#include "codegen/generator.h"

// Whether a component with scoped slots is in such a branch, and Vue could patch it against one in
// another.
bool has_branch_twin(Generator *g, Node *component);
