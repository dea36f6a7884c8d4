// An instance that was replaced for its size serves long inputs until the engine collects it.
// Fresh memory would triple their time for each character.
import { instanceInUse, useInstance } from './job'
import type { Platform } from './platform'

const LONG_INPUT = 1 << 18

let grown: WeakRef<WebAssembly.Instance> | undefined

export const reusingGrownInstance = (renew: () => void): Pick<Platform, 'renew' | 'makeRoom'> => ({
  renew() {
    grown = new WeakRef(instanceInUse)
    renew()
  },
  makeRoom(length) {
    const roomy = length > LONG_INPUT && grown?.deref()
    if (roomy) useInstance(roomy)
  },
})
