// What a compile produces.
#pragma once

#include "code/description.h"

// Function bodies of the form `with(this){return ...}`, each as `code_cut` returned it.
typedef struct {
    Code render;
    List static_functions; // of Code
} RenderCode;

static inline uint32_t function_count(const RenderCode *code) {
    return 1 + code->static_functions.count;
}

// `render`, and then each static function.
static inline Code *function_at(RenderCode *code, uint32_t index) {
    return index ? code->static_functions.items[index - 1] : &code->render;
}

// Appends `with(this){`.
Mark function_start(Context *ctx);

// Closes the function that was started at `mark`, and cuts it out.
Code function_end(Context *ctx, Mark mark);

// Makes the function's record one to rely on. Its notes are that, unless some code is unsound: the
// parser then reads the whole function, once.
void function_settle(Context *ctx, Code *function);
