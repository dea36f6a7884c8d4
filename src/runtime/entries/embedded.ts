// vue-template-wasm/runtime, for tools that would lose a file of its own: Node, Jest, webpack 4,
// and Vite's development server, which moves modules away from their neighbours.
import wasm from '../../../dist/runtime.wasm'
import { scriptBackend } from '../functions'
import { installerWith } from '../install'

export const install = installerWith(scriptBackend, () => wasm)
