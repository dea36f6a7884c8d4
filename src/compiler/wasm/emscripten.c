// Emscripten links a library only if it has these. Nothing calls them.
void initialize(void) __asm__("_initialize");
void initialize(void) {}

void restore_stack(void) __asm__("_emscripten_stack_restore");
void restore_stack(void) {}

void emscripten_stack_get_current(void) {}
