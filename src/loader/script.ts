// A component's script, changed so that code after it can reach its default export. No line moves.
import type { ModuleSystem } from './module-system'

export interface Script {
  code: string
  /** The variable that holds the default export. */
  component: string
}

const OWN = '_vtwComponent'

/** For a script in a file of its own, which has been through `withDefaultExport` too. */
export const scriptAt = (url: string): Script => ({
  code: `import ${OWN} from${JSON.stringify(url)};export*from${JSON.stringify(url)};export{${OWN} as default}`,
  component: OWN,
})

/** A script without one gets `module.exports`, as with http-vue-loader, or else no options. */
export async function withDefaultExport(system: ModuleSystem, text: string): Promise<Script> {
  const [imports, exports] = await system.lex(text)
  const found = exports.find(({ s, e }) => text.slice(s, e) === 'default')
  if (!found) {
    const [before, value] = /\bmodule\.exports\b/.test(text)
      ? ['var module={exports:{}};', 'module.exports']
      : ['', '{}']
    return { code: `${before}${text}\n;export default ${OWN}=${value};var ${OWN}`, component: OWN }
  }
  const { s: start, e: end, ln: local } = found
  // The lexer takes that word for the name of a class that has none.
  if (local && local !== 'extends') return { code: text, component: local }
  const origin = imports.find(({ ss, se }) => ss < start && start < se)
  if (!origin)
    return { code: `${text.slice(0, end)} ${OWN}=${text.slice(end)}\n;var ${OWN}`, component: OWN }
  // `export { name as default } from './other.js'`
  const name =
    /(\S+?)\s+as\s+$/.exec(text.slice(origin.ss, start).replace(/[{,]/g, ' '))?.[1] ?? 'default'
  return {
    code: `${text}\n;import{${name} as ${OWN}}from${JSON.stringify(origin.n)}`,
    component: OWN,
  }
}
