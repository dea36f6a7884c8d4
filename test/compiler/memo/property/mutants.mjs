// Each safety rule of `memo`, as the edit that removes it: from a file of the helper, or from the
// `code` that the compiler wrote.
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { build } from 'esbuild'
import { projectPath } from '../../../support/paths.mjs'

const DIFFER = 'values[i] !== olds[i] &&'
const alsoSame = (test) => [
  'compare.ts',
  DIFFER,
  `${DIFFER} !((a, b) => ${test})(values[i], olds[i]) &&`,
]

export const MUTANTS = {
  'only the same site shares vnodes': ['compare.ts', 'part.site !== old.site || ', ''],
  'order pairs children only until one differs': [
    'children.ts',
    'if (old && isMatch(child, old))',
    'if (old)',
  ],
  'a repeated key pairs nothing': ['children.ts', '!(key in found) && ', ''],
  'an element with data differs from one without': [
    'children.ts',
    '!vnode.data === !old.data',
    'true',
  ],
  'children that were read are not reused': [
    'children.ts',
    'const parts = this._parts',
    'const parts = this._parts; if (parts && !this.elm) return lend(parts)',
  ],
  'a forced update reuses no element': ['children.ts', '!isForced() && ', ''],
  'a forced update passes over no child': ['components.ts', '!isForced() && ', ''],
  'an ancestor can force an update': ['instances.ts', 'if (vm.$parent) recordOf(vm.$parent)', ''],
  'typed text is put back': ['compare.ts', 'for (const name in props)', 'for (const name in {})'],
  'a repeated field is put back': ['build.ts', 'patched !== vnode', 'false'],
  'a namespace is handed down': ['build.ts', 'if (part.ns)', 'if (false)'],
  "a <foreignObject>'s content is HTML": ['components.ts', " && tag !== 'foreignObject'", ''],
  'an unkeyed item gets its key from Vue': ['build.ts', 'if (part.key)', 'if (false)'],
  'a class or bound object counts by its content': [
    'snapshots.ts',
    'if (!isObject(value)) return value',
    'return value',
  ],
  'a reactive list counts by its items': ['snapshots.ts', '!value.__ob__', 'true'],
  'a functional component renders every time': [
    'components.ts',
    '!found.options.functional',
    'true',
  ],
  'an async component is asked for until it comes': [
    'components.ts',
    'found.error ? undefined : found.resolved',
    '{ options: {} }',
  ],
  'a child that is passed over gets new listeners': [
    'components.ts',
    'listeners[name] !== invokers[name]',
    'false',
  ],
  'a child that is passed over gets its new vnode': [
    'components.ts',
    'vm.$vnode = vm.$options._parentVnode = vm._vnode.parent = vnode',
    '',
  ],
  'props count as they are after edits': [
    'components.ts',
    'for (const name in propsData)',
    'given.push(part); for (const name in {})',
  ],
  'content that was read counts as edited': ['components.ts', 'options.children && {}', '0'],
  'a child that renders with its parent gets new slots': [
    'components.ts',
    'catchUp(vm, record)',
    '',
  ],
  'a v-if decides which scoped slots there are': ['index.ts', ', Object.keys(slots))', ')'],
  "a slot's vnode that Vue copied is patched again": ['compare.ts', 'isInPlace(node))', 'true)'],
  "a slot's vnode that is shown twice is patched again": [
    'children.ts',
    '!child._place || child._place.children === olds',
    'true',
  ],
  'a style can undo v-show': ['snapshots.ts', 'return setsDisplay(made)', 'return false'],
  'a render that threw gives no new slots': [
    'instances.ts',
    'if (vnode === vm._vnode)',
    'if (false)',
  ],
  'a repeated component is not passed over': ['components.ts', 'current !== vnode', 'false'],
  'a repeated component without content is not passed over either': [
    'components.ts',
    'if (current !== vnode',
    'if (children && current !== vnode',
  ],
  'a child that rendered alone gets new slots next time': [
    'components.ts',
    'record.shown!.isUntracked = true',
    '',
  ],
  'variables in functions are inputs': ['code', /(?<=[[,])[vip]\d+(?=[\],])/g, '0'],
  'some scoped slots always render': ['code', /(?<=[[,])\{\}\]/g, '0]'],
  "scoped slots may read the instance's own": ['index.ts', '[this.vm.$slots], ', ''],
  'directives run on every render': alsoSame(
    "a?.[0]?.rawName?.startsWith('v-own') && a[0].value === b[0].value",
  ),
  'a <select> chooses on every render': alsoSame(
    "a?.[0]?.rawName === 'v-model' && a[0].value === b[0].value",
  ),
  'a variable that is written is not kept': alsoSame("typeof a === 'function' && /\\+\\+/.test(a)"),
}

function edited(text, [, from, to]) {
  if (!text.includes(from)) throw new Error(`The helper no longer has: ${from}`)
  return text.replace(from, () => to)
}

/** Resolves to a `toFunction` for the judge, which runs memo's code under one of MUTANTS. */
export async function mutated(edit) {
  const editsOf = (name) => (edit[0] === name ? [edit] : [])
  const load = ({ path }) => ({
    contents: editsOf(basename(path)).reduce(edited, readFileSync(path, 'utf8')),
    loader: 'ts',
  })
  const { outputFiles } = await build({
    entryPoints: [projectPath('src/runtime/memo/index.ts')],
    bundle: true,
    globalName: 'helper',
    write: false,
    logLevel: 'error',
    plugins: [{ name: 'mutant', setup: ({ onLoad }) => onLoad({ filter: /\.ts$/ }, load) }],
  })
  const helper = Function(`${outputFiles[0].text}; return helper.default`)()
  return (code) => {
    const [body] = code.split('\nfunction _memo')
    const text = editsOf('code').reduce((text, [, from, to]) => text.replace(from, to), body)
    return Function('_memo', `return function () { ${text} }`)((vm) => (vm._memoFor = helper))
  }
}
