// Scripts that give a library's own components the templates of their sources, compiled here.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'vue/compiler-sfc'
import { functionsCode } from '../../support/app-pages.mjs'
import { packageFolder } from '../../support/corpus.mjs'
import { unpackedPackage } from '../../support/npm-package.mjs'

/** A built component is found by its `option`, whose value `idOf` tells from the source. */
const SOURCES = {
  'element-ui': {
    folder: () => join(packageFolder('element-ui'), 'packages'),
    option: '__file',
    idOf: (file) => `packages/${file}`,
    compilerOptions: { preserveWhitespace: false },
  },
  'view-design': {
    folder: () => join(unpackedPackage('libraries', 'view-design@4.7.0'), 'src/components'),
    option: 'name',
    idOf: (_, source) => /export default {\s*name: '(\w+)'/.exec(source)?.[1],
  },
}

export const hasSources = (library) => library in SOURCES

export function sourcesScript(library, memo) {
  const { folder, option, idOf, compilerOptions } = SOURCES[library]
  const components = readdirSync(folder(), { recursive: true })
    .filter((file) => file.endsWith('.vue'))
    .map((file) => {
      const source = readFileSync(join(folder(), file), 'utf8')
      return { id: idOf(file, source), template: parse({ source }).template }
    })
  const isUnique = (id) => id && components.filter((each) => each.id === id).length === 1
  const entries = components
    .filter(({ id, template }) => isUnique(id) && template && !template.attrs.functional)
    .map(({ id, template }) => `'${id}': ${functionsCode(template.content, memo, compilerOptions)}`)
  return `
    const RECOMPILED = { ${entries} }
    window.recompiled = new Set()
    Vue.mixin({ beforeCreate() {
      const id = this.$options.${option}
      if (RECOMPILED[id]) recompiled.add(Object.assign(this.$options, RECOMPILED[id]).${option})
    } })\n`
}
