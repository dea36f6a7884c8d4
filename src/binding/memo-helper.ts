// Code compiled with `memo` starts with a call of `_memo`, which is declared after it.
import { MemoName } from '../../build/generated/layout'
import { HELPER, HELPER_VERSION } from '../../build/generated/memo-helper'

// One copy serves a whole app.
const ON_ROOT = `root._M${HELPER_VERSION}`

export const MEMO_DECLARATION =
  `\nfunction ${MemoName.HELPER_FOR}(vm,token){var root=vm.$root||vm;` +
  `return(${ON_ROOT}||(${ON_ROOT}=${HELPER}))(vm,token)}\n`
