// What the full package imports beyond the builds for pages; see src/compiler/base/host.h.
import { hostImports } from './host'
import { currentJob } from './job'
import { environmentVariable } from './platform'

/** Call before loading the wasm. */
export function prepareFullHost(): void {
  const { env } = hostImports
  env.is_server = () => (currentJob().isServer ??= environmentVariable('VUE_ENV') === 'server')
  env.hook = (hook, subject, argument) => currentJob().runHook(hook, subject, argument)
}
