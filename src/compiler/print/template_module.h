// The text that a bundler gets for a template.
#pragma once

#include "code/render_code.h"

// Declarations of `render` and `staticRenderFns` without `with`: the `code` of vue/compiler-sfc's
// `compileTemplate` in production mode. It is one cut string, with its spans. Honours the options
// that `print_strict` does, and OPTION_IMPORT_ASSETS. Returns NO_STR, after a fatal finding, if a
// function does not parse or cannot run in strict mode.
Str template_module(Context *ctx, const RenderCode *code);
