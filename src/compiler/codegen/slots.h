// Scoped slots, and the <slot> outlet.
#pragma once

#include "codegen/generator.h"

// `scopedSlots:_u([...]),`
void write_scoped_slots(Generator *g, Node *element);

// `_t(name, fallback, props, boundObject)`
void write_slot_outlet(Generator *g, Node *element);
