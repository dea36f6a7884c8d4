// Code compiled with `memo` starts with a call of `_memo`, which gives the instance its helper.
import { MemoName } from '../../build/generated/layout'
import { HELPER, HELPER_VERSION } from '../../build/generated/memo-helper'

// One copy serves a whole app, and nothing is added to Vue.
const ON_ROOT = `vm.$root._M${HELPER_VERSION}`

/** The declaration of `_memo`, to follow the code. By default it holds the helper itself. */
export const declareMemo = (helper = `${ON_ROOT}||(${ON_ROOT}=${HELPER})`): string =>
  `\nfunction _memo(vm){vm.${MemoName.HELPER_FOR}=${helper}}\n`
