// Each safety rule of `memo`, as the edit that removes it: from a file of the helper, or from the
// `code` that the compiler wrote.
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { build } from 'esbuild'
import { projectPath } from '../../../support/paths.mjs'
import { withoutHelper } from '../../../support/memo-code.mjs'

/** The edit that takes `text` out of a file, or puts `instead` in its place. */
const without = (file, text, instead = '') => [`${file}.ts`, text, instead]

export const MUTANTS = {
  'only the same site shares vnodes': without('compare', 'part.site === old.site && '),
  'order pairs children only until one differs': without(
    'children',
    'old && !isMatch(child, old)',
    'false',
  ),
  'a repeated key pairs nothing': without('children', '!((vnode.key as string) in found) && '),
  'an element with data differs from one without': without(
    'children',
    '!vnode.data === !old.data',
    'true',
  ),
  'an inner element is compared with the inputs around it': without(
    'children',
    '=== part.site ? outer',
    '=== part.site ? part',
  ),
  'children that were read are not reused': without('lend', 'old?._isPrivate', 'old'),
  'children that were read after the patch are not reused': without(
    'lend',
    'this._isPrivate = false\n    return',
    'this._isPrivate\n    return',
  ),
  'typed text is put back': without('compare', 'elm!.value !== String(value)', 'false'),
  'a namespace is handed down': without('build', 'if (part.ns)', 'if (false)'),
  'an unkeyed item gets its key from Vue': without('build', 'if (part.key)', 'if (false)'),
  'a class counts by its content': without(
    'snapshots',
    'if (!isObject(value)) return value',
    'return value',
  ),
  'a style can undo v-show': without(
    'snapshots',
    'return setsDisplay(madeOf(style))',
    'return false',
  ),
  "a slot's vnode that Vue copied is patched again": without(
    'compare',
    'isInPlace(node))',
    'true)',
  ),
  "a slot's vnode that is shown twice is patched again": without(
    'children',
    '!vnode._place || vnode._place.children === olds',
    'true',
  ),
  'directives run on every render': without('index', 'if (isPart(part))', 'if (false)'),
  'variables in functions are inputs': ['code', /(?<=[[,])[vip]\d+(?=[\],])/g, '0'],
  'a variable that is written is not kept': without(
    'compare',
    '!isIdentical(value, olds[i])',
    "!isIdentical(value, olds[i]) && !/\\+\\+/.test(typeof value === 'function' ? String(value) : '')",
  ),

  'a component waits only while the user types': without(
    'typing',
    'page && fieldTypedIn(page)',
    'page && ({} as Node)',
  ),
  'what waited catches up': without('typing', 'vm._watcher.update()'),
  'the render that evaluated it catches up': without('typing', 'fallBehind(part.renderer)'),
  'a component that holds the field does not wait': without(
    'typing',
    'holders.indexOf(vm.$el) >= 0',
    'false',
  ),
  '`$set` is never late': without('typing', 'part.changes !== old.changes || '),
  '`$set` on an item of a list is never late': without(
    'shapes',
    'if (isArray(value))',
    'if (false)',
  ),
  "`$set` on a loop's list is never late": without('index', 'if (this.Dep)', 'if (false)'),
  '0 differs from -0': without('compare', 'value !== 0', 'true'),
  'a functional component renders every time': without('components', ' && !fnContext'),
  'props count as they are after edits': without(
    'components',
    'sameGiven(listGiven(current), listGiven(old), built)',
    'true',
  ),
  'content that was read counts as edited': without(
    'components',
    '!(options._isRead && options._content)',
    'true',
  ),
  'a component that waits gets its new vnode': without(
    'components',
    'vm.$vnode = vm.$options._parentVnode = vm._vnode.parent = vnode',
  ),
  'a component that waits gets new listeners': without(
    'components',
    'wrapper && wrapper !== listeners[name]',
    'false',
  ),
  'a copy of a component that waits may render': without(
    'components',
    'current.componentOptions === vnode.componentOptions',
    'false',
  ),
  'a v-if decides which scoped slots there are': without('index', ', Object.keys(slots))', ')'),
  'some scoped slots always render': ['code', /(?<=[[,])\{\}\]/g, '0]'],
  "scoped slots may read the instance's own": without('index', '[this.vm.$slots], '),
}

function edited(text, [, from, to]) {
  if (!text.includes(from)) throw new Error(`The helper no longer has: ${from}`)
  return text.replace(from, () => to)
}

/** Resolves to a `mutate` for the judge, which puts memo's code under one of MUTANTS. */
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
  const helper = `function () { ${outputFiles[0].text}; return helper.default }()`
  return (compiled) => {
    const body = withoutHelper(compiled.render)
    const text = editsOf('code').reduce((text, [, from, to]) => text.replace(from, to), body)
    const declaration = `function _memo(vm, token) { return (vm.$root._mutant ??= ${helper})(vm, token) }`
    return { ...compiled, render: `${text}\n${declaration}` }
  }
}
