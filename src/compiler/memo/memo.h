// `memo`: makes a render function reuse the vnodes whose inputs have not changed. An element's call
// of `_c` becomes a part: a builder that makes its vnode, its site, and a list of inputs.
//
//     _c('p',{attrs:{"id":a}},[_v(_s(b))])
//     _M.e(function(){return _c('p',{attrs:{"id":_Mv()}},[_v(_Mv())])},0,[a,_s(b)])
//
// Every render evaluates the inputs, in their old order. The helper `_M`, in src/runtime/memo, runs
// the builder only if they differ, or for a component unless the user types. A plan is made from
// the render tree, and then printed.
#pragma once

#include "code/render_code.h"
#include "memo/plan.h"

// Replaces `code->render`, whose render tree was recorded. `written` is that function as codegen
// left it, before any check had it parsed.
Plan memo_apply(Context *ctx, RenderCode *code, Code written);
