// vue-template-wasm/runtime. It holds its wasm, for tools that would lose a file of its own: Node,
// Jest, webpack 4, and Vite's development server, which moves modules away from their neighbours.
import wasm from '../../../dist/runtime.wasm'
import { scriptBackend } from '../functions'
import { installerWith } from '../install'
import type { Install } from '../types'

export type { InstallOptions } from '../types'

export const install: Install = installerWith(scriptBackend, () => wasm)
