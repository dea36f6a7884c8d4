// What other code has planted on Object.prototype changes neither options nor output.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { projectPath } from '../../support/paths.mjs'
import { loadPackage } from './load.mjs'

const TEMPLATE = `
  <div id="a" :b="c" @d.stop="e"><!-- f --> [[ g ]] {{ h }}
    <p><b>static</b></p> <img src="./i.png" srcset="./j.png 2x">
    <x-a v-for="k in l" #m="n" v-o:p.q="r" v-bind="s" v-t>{{ n }}</x-a>
    <input v-if="u" v-model="v"><slot v-else :w="x y"></slot>
  </div>`
const COMPONENT = `<template>\n  <p>\n</template>\n<script>\n  a\n</script>\n<style>\n  b\n</style><i18n/>`

const HOOKS = {
  modules: [
    {
      preTransformNode: (element) => void element.attrsList.push({ name: 'y', value: 'z' }),
      transformNode: (element) => (element.tag === 'b' ? { ...element, tag: 'i' } : element),
      postTransformNode(element, { warn }) {
        if (element.tag !== 'img') return
        element.children.push({
          type: 1,
          tag: 'u',
          attrsList: [],
          attrsMap: {},
          children: [{ type: 3, text: 'a' }],
        })
        element.attrs.push({ name: 'k', value: '1' })
        warn('From a hook', {})
      },
    },
    { genData: () => 'own:1,' },
  ],
  directives: { t: () => false },
}

const CALLS = {
  compile: ({ compile }) => compile(TEMPLATE),
  'compile with options': ({ compile }) => [
    compile(TEMPLATE, {}),
    compile(TEMPLATE, {
      outputSourceRange: true,
      preserveWhitespace: false,
      bindings: { XA: 'setup-const' },
    }),
    compile(TEMPLATE.replace('x y', 'x'), { stripWith: true, sourceMap: true }),
  ],
  ssrCompile: ({ ssrCompile }) => ssrCompile(TEMPLATE, {}),
  hooks: ({ compile }) => compile(TEMPLATE, { ...HOOKS, outputSourceRange: true }),
  compileToFunctions({ compileToFunctions }) {
    const messages = []
    const warn = (message) => messages.push(message)
    compileToFunctions('<p></p><p></p><p :a>', { warn, outputSourceRange: true })
    return [String(compileToFunctions('<p>{{ a }}</p>', {}).render), messages]
  },
  stages({ parse, optimize, generate }) {
    const messages = []
    const options = { warn: (...parts) => messages.push(parts) }
    const ast = parse(TEMPLATE, options)
    optimize(ast, options)
    return [ast, generate(ast, options), generate({ type: 1, tag: 'p', children: [] }), messages]
  },
  inspect: ({ inspect }) => inspect(TEMPLATE, {}),
  parseComponent: ({ parseComponent }) => [
    parseComponent(COMPONENT),
    parseComponent(COMPONENT, {}),
  ],
  compileTemplate: ({ compileTemplate }) =>
    [undefined, true, { img: 'src' }].map((transformAssetUrls) =>
      compileTemplate({
        source: TEMPLATE.replace('x y', 'x'),
        filename: 'a.vue',
        ...(transformAssetUrls && {
          transformAssetUrls,
          transformAssetUrlsOptions: {},
          compilerOptions: {},
        }),
      }),
    ),
  generateCodeFrame: ({ generateCodeFrame }) => generateCodeFrame(TEMPLATE, 5),
}

// Every key that the public types name: options, fields of nodes and of blocks, hooks and results.
const KEYS = [
  'src/binding/types.ts',
  'src/binding/ast-types.ts',
  'src/api/inspect-types.ts',
  'node_modules/vue/packages/compiler-sfc/dist/compiler-sfc.d.ts',
].flatMap((file) => {
  const source = readFileSync(projectPath(file), 'utf8')
  return [...source.matchAll(/\b([a-z]\w*)\??[:(]/g)].map(([, key]) => key)
})
// With these planted, JavaScript's own property descriptors and Proxy handlers stop working.
const BREAKS_THE_LANGUAGE = ['get', 'set', 'value']
const plantAll = (value) =>
  Object.fromEntries(
    KEYS.filter((key) => !BREAKS_THE_LANGUAGE.includes(key)).map((key) => [key, value]),
  )

const PLANTED = {
  'the published attacks': {
    staticClass: 'alert(1)',
    staticStyle: 'alert(2)',
    modules: [{ genData: () => 'planted:1,' }],
    delimiters: ['[[', ']]'],
  },
  'a string under every key': plantAll('planted'),
  'true under every key': plantAll(true),
  'false under every key': plantAll(false),
  'a number under every key': plantAll(3),
  'a function under every key': plantAll(() => 'planted'),
  'names of directives, tags and attributes': {
    o: () => false,
    model: () => false,
    p: 'id',
    '*': ['id'],
    XA: 'setup-let',
    setup: true,
  },
}

/** A copy of own properties only, which also makes lazy ones load. */
function ownData(value, seen = new Map()) {
  if (typeof value === 'function') return 'a function'
  if (typeof value !== 'object' || value === null) return value
  if (seen.has(value)) return `object ${seen.get(value)}`
  seen.set(value, seen.size)
  return Object.keys(value)
    .sort()
    .map((key) => [key, ownData(value[key], seen)])
}

function withPlanted(properties, action) {
  Object.assign(Object.prototype, properties)
  try {
    return action()
  } finally {
    for (const key of Object.keys(properties)) delete Object.prototype[key]
  }
}

test('the keys include options and fields', () => {
  for (const key of ['staticClass', 'whitespace', 'genData', 'pad', 'isFunctional', 'scoped'])
    assert.ok(KEYS.includes(key), key)
})

for (const [name, call] of Object.entries(CALLS))
  for (const [what, properties] of Object.entries(PLANTED))
    test(`${name}, with ${what}`, () => {
      const [clean, exposed] = [loadPackage(), loadPackage()]
      // Node's own file functions read inherited options, so the wasm loads first.
      exposed.compile('')
      exposed.compileTemplate({ source: '', filename: 'a.vue' })
      assert.deepEqual(
        withPlanted(properties, () => ownData(call(exposed))),
        ownData(call(clean)),
      )
    })

test('options inherited from any other prototype count', () => {
  const { render } = loadPackage().compile(
    '<p>[[ a ]]</p>',
    Object.create({ delimiters: ['[[', ']]'] }),
  )
  assert.match(render, /_s\(a\)/)
})
