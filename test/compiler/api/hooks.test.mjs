// Hooks that throw, compile again, warn, or hand back something unusable.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import compiler from '../../../dist/index.js'
import { loadReference } from '../../support/reference.mjs'
import { codeOf, codesOf, treeDifference } from '../../support/results.mjs'

const { compile } = compiler
const reference = loadReference()

const TEMPLATE = '<div :id="a"><p v-x="b" class="c">{{ d }}</p><ul><li>e</li></ul></div>'
const EXPECTED = codeOf(reference.compile(TEMPLATE))

// For each place where the compiler calls out: options that run `action` there and change nothing.
const around =
  (action, result) =>
  (...args) => (action(), result(...args))
const inModule =
  (name, result = () => {}) =>
  (action) => ({ modules: [{ [name]: around(action, result) }] })
const asPredicate = (name) => (action) => ({
  [name]: around(action, reference.internals.baseOptions[name]),
})
const HOOK_POINTS = {
  preTransformNode: inModule('preTransformNode'),
  transformNode: inModule('transformNode'),
  postTransformNode: inModule('postTransformNode'),
  genData: inModule('genData', () => ''),
  transformCode: inModule('transformCode', (node, code) => code),
  directive: (action) => ({ directives: { x: around(action, () => true) } }),
  ...Object.fromEntries(
    [
      'isReservedTag',
      'isUnaryTag',
      'isPreTag',
      'canBeLeftOpenTag',
      'mustUseProp',
      'getTagNamespace',
    ].map((name) => [name, asPredicate(name)]),
  ),
}

for (const [name, optionsWith] of Object.entries(HOOK_POINTS)) {
  test(`${name}: what it throws reaches the caller, and the next compile is right`, () => {
    const thrown = new Error('from the hook')
    const options = optionsWith(() => {
      throw thrown
    })
    for (let i = 0; i < 300; i++)
      assert.throws(
        () => compile(TEMPLATE, options),
        (error) => error === thrown,
      )
    assert.deepEqual(codeOf(compile(TEMPLATE)), EXPECTED)
  })

  test(`${name}: it may compile again, with other options and enough text to grow memory`, () => {
    const inner = `<p>${'[[ x ]] <b>y</b>'.repeat(5000)}</p>`
    const options = { delimiters: ['[[', ']]'], modules: [{ postTransformNode() {} }] }
    const renders = []
    const result = compile(
      TEMPLATE,
      optionsWith(() => renders.length < 2 && renders.push(compile(inner, options).render)),
    )
    assert.deepEqual(codeOf(result), EXPECTED)
    assert.deepEqual(new Set(renders), new Set([reference.compile(inner, options).render]))
  })

  test(`${name}: it may catch what a nested compile throws`, () => {
    const failing = optionsWith(() => assert.fail('inner'))
    const options = optionsWith(() => assert.throws(() => compile(TEMPLATE, failing), /inner/))
    assert.deepEqual(codeOf(compile(TEMPLATE, options)), EXPECTED)
  })
}

test('nodes that a hook keeps stay right after later compiles', () => {
  const [ours, theirs] = [compiler, reference].map((side) => {
    const kept = []
    side.compile(TEMPLATE, { modules: [{ postTransformNode: (node) => void kept.push(node) }] })
    side.compile(`<a>${'<b :c="d">other</b>'.repeat(50)}</a>`)
    return kept
  })
  assert.equal(treeDifference(ours, theirs), undefined)
})

test("the result's ast is made of the nodes that the hooks saw", () => {
  const seen = []
  const { ast } = compile(TEMPLATE, {
    modules: [{ postTransformNode: (node) => void seen.push(node) }],
  })
  assert.equal(ast.children[0], seen[0])
  assert.equal(ast.children[0].parent, ast)
})

test('modules run in order, and each gets what the one before returned', () => {
  const appending = (text) => ({
    preTransformNode: (node) => ({ ...node, tag: node.tag + text }),
    genData: () => `${text}:1,`,
    transformCode: (node, code) => `${text}(${code})`,
  })
  const { render } = compile('<x id="i"></x>', { modules: [appending('a'), {}, appending('b')] })
  assert.equal(render, `with(this){return b(a(_c('xab',{a:1,b:1,attrs:{"id":"i"}})))}`)
})

test("a hook gets the options, with the caller's own keys and the platform's predicates", () => {
  let options
  compile('<p></p>', {
    mine: 7,
    modules: [{ transformNode: (node, given) => void (options = given) }],
  })
  assert.equal(options.mine, 7)
  assert.deepEqual(
    ['div', 'x-a'].map((tag) => Boolean(options.isReservedTag(tag))),
    [true, false],
  )
  assert.deepEqual(
    ['br', 'p'].map((tag) => Boolean(options.isUnaryTag(tag))),
    [true, false],
  )
  assert.deepEqual(
    ['value', 'id'].map((name) => Boolean(options.mustUseProp('input', 'text', name))),
    [true, false],
  )
  assert.equal(options.getTagNamespace('svg'), 'svg')
})

test("a hook's warnings join the errors and tips, with ranges in the template as given", () => {
  const options = {
    modules: [
      { transformNode: (node, { warn }) => warn('from a module', node.rawAttrsMap['v-x']) },
    ],
    directives: { x: (node, directive, warn) => warn('from a directive', undefined, true) },
  }
  const { errors, tips } = compile('  <p v-x="a"></p>', options)
  assert.deepEqual([errors, tips], [['from a module'], ['from a directive']])
  const ranged = compile('  <p v-x="a"></p>', { ...options, outputSourceRange: true })
  assert.deepEqual([ranged.errors[0].start, ranged.errors[0].end], [5, 12])
  assert.deepEqual(codesOf([...ranged.errors, ...ranged.tips]), ['custom', 'custom'])
})

test('a hook that leaves a malformed node gets a TypeError that names the field', () => {
  const options = { modules: [{ postTransformNode: (node) => void (node.children = 7) }] }
  assert.throws(() => compile(TEMPLATE, options), { name: 'TypeError', message: /children/ })
  assert.deepEqual(codeOf(compile(TEMPLATE)), EXPECTED)
})
