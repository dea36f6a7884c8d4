// Tools pass a `compiler` option without being asked to: Vue's own, or this package under an alias.
// Those mean "the usual compiler". Any other was chosen by the user, and must be the one that runs.
import type { TemplateCompiler } from 'vue/compiler-sfc'

const KNOWN_FILE = /[\\/]vue-template-(?:compiler|wasm)[\\/](?:dist[\\/])?[\w-]+\.js$/

const verdicts = new WeakMap<TemplateCompiler['compile'], boolean>()

// Loading Vue's compiler to compare with would be slow, and throws on a version mismatch.
function isExportedByKnownFile(compile: TemplateCompiler['compile']): boolean {
  return Object.entries(require.cache).some(
    ([file, loaded]) =>
      (KNOWN_FILE.test(file) || loaded?.path === __dirname) && loaded?.exports.compile === compile,
  )
}

export function isUsualCompiler({ compile }: TemplateCompiler): boolean {
  let verdict = verdicts.get(compile)
  if (verdict === undefined) verdicts.set(compile, (verdict = isExportedByKnownFile(compile)))
  return verdict
}
