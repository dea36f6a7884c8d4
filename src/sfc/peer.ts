// Vue's own tools are optional and slow to load, so they are loaded by the first call that needs them.
import { createRequire } from 'node:module'
import { dirname, resolve } from 'node:path'
import type * as Peer from 'vue/compiler-sfc'

type TemplatePeer = Pick<typeof Peer, 'compileTemplate'>

/** What `id` exports, seen from `folder`, or undefined if it is not installed there. */
function requireFrom<Exports>(folder: string, id: string): Exports | undefined {
  const load = createRequire(resolve(folder, 'package.json'))
  try {
    load.resolve(id)
  } catch {
    return undefined
  }
  return load(id)
}

/** The Vue 2 that the first of `folders` to have one sees. In a monorepo, others may see Vue 3. */
export function findVue(folders: string[]): { version: string; folder: string } | undefined {
  for (const folder of folders) {
    const version = requireFrom<{ version: string }>(folder, 'vue/package.json')?.version
    if (version?.startsWith('2.')) return { version, folder }
  }
}

/** `vue/compiler-sfc` of the first of `folders` that sees Vue 2.7. */
export function findPeer(folders: string[]): typeof Peer | undefined {
  const folder = folders.find((each) => findVue([each])?.version.startsWith('2.7.'))
  return folder === undefined ? undefined : requireFrom(folder, 'vue/compiler-sfc')
}

// The working folder serves a `vtw` that is installed globally.
const foldersFor = (file = 'anonymous.vue'): string[] => [dirname(file), process.cwd(), __dirname]

let peer: typeof Peer | undefined

/** `purpose` names what the peer is needed for, in the error if it is missing. */
export function loadPeer(purpose: string, file?: string): typeof Peer {
  if ((peer ??= findPeer(foldersFor(file)))) return peer
  throw new Error(`${purpose} needs vue/compiler-sfc, which was not found. Install vue 2.7.`)
}

/** The same, or before Vue 2.7 the package that vue-loader and vue2-jest use in its place. */
export function loadTemplatePeer(purpose: string, file?: string): TemplatePeer {
  const folders = foldersFor(file)
  if ((peer ??= findPeer(folders))) return peer
  for (const folder of folders) {
    const utils = requireFrom<TemplatePeer>(folder, '@vue/component-compiler-utils')
    if (utils) return utils
  }
  throw new Error(
    `${purpose} needs vue/compiler-sfc or @vue/component-compiler-utils, and neither was found. ` +
      'Install vue 2.7, or the second for an older Vue.',
  )
}
