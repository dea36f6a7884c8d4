// Private copies of the package, with a hand on the wasm inside.
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname } from 'node:path'
import { compileFunction } from 'node:vm'
import { projectPath } from '../../support/paths.mjs'

/**
 * Runs an entry of dist/ afresh. `instantiate(module, imports)` stands in for
 * `new WebAssembly.Instance`, and may return any object with `exports`.
 */
export function loadEntry(name, instantiate = (...parts) => new WebAssembly.Instance(...parts)) {
  const filename = projectPath('dist', name)
  const scope = {
    module: { exports: {} },
    require: createRequire(filename),
    __dirname: dirname(filename),
    __filename: filename,
    WebAssembly: {
      Module: WebAssembly.Module,
      Instance: function (module, imports) {
        return instantiate(module, imports)
      },
    },
  }
  const source = readFileSync(filename, 'utf8')
  compileFunction(source, Object.keys(scope), { filename })(...Object.values(scope))
  return scope.module.exports
}

/** Both entries for Node as one object. Each has an instance of its own. */
export const loadPackage = (instantiate) => ({
  ...loadEntry('index.js', instantiate),
  compileTemplate: loadEntry('sfc.js', instantiate).compileTemplate,
})
