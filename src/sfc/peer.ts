// `vue/compiler-sfc` is optional and slow to load, so it is loaded by the first call that needs it.
import type * as Peer from 'vue/compiler-sfc'

let peer: typeof Peer | undefined

function resolvePeer(purpose: string): string {
  try {
    // The working folder serves a `vtw` that is installed globally.
    return require.resolve('vue/compiler-sfc', { paths: [__dirname, process.cwd()] })
  } catch {
    throw new Error(`${purpose} needs vue/compiler-sfc, which was not found. Install vue 2.7.`)
  }
}

/** `purpose` names what the peer is needed for, in the error if it is missing. */
export function loadPeer(purpose: string): typeof Peer {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return (peer ??= require(resolvePeer(purpose)) as typeof Peer)
}
