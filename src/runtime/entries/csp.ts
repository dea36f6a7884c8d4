// vue-template-wasm/runtime/csp. It holds its wasm, so a policy has no request to allow.
import wasm from '../../../dist/runtime.csp.wasm'
import { programBackend } from '../evaluator/backend'
import { installerWith } from '../install'
import type { Install } from '../types'

export type { InstallOptions } from '../types'

export const install: Install = installerWith(programBackend(), () => wasm)
