// Code compiled with `memo` starts with a call of `_memo`, which is declared after it.
import { MemoName } from '../../build/generated/layout'
import { HELPER, HELPER_VERSION } from '../../build/generated/memo-helper'

// One copy serves all the apps of a Vue, so it is optimized once. It is kept on a function that
// every render has.
const COPY = `home._M${HELPER_VERSION}`

export const MEMO_DECLARATION =
  `\nfunction ${MemoName.HELPER_FOR}(vm,token){var home=vm._l;` +
  `return(${COPY}||(${COPY}=${HELPER}))(vm,token)}\n`

/** A whole line, so that the columns of a source map stay as they are. */
export const MEMO_OPENING = 'return function(){\n'

/** The copy outlives the render that makes it, so the render's variables get a scope of their own. */
export const withMemoDeclared = (render: string): string =>
  `${MEMO_OPENING}${render}}.apply(this,arguments)${MEMO_DECLARATION}`
