// Code compiled with `memo` starts with a call of `_memo`, which is declared after it.
import { MemoName } from '../../build/generated/layout'
import { HELPER, HELPER_VERSION } from '../../build/generated/memo-helper'

// One copy serves all the apps of a Vue, so it is optimized once. It is kept on a function that
// every render has.
const COPY = `home._M${HELPER_VERSION}`

export const MEMO_DECLARATION =
  `\nfunction ${MemoName.HELPER_FOR}(vm,token){var home=vm._l;` +
  `return(${COPY}||(${COPY}=${HELPER}))(vm,token)}\n`
