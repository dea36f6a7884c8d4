// `parse`, `optimize` and `generate`, against the same stages inside the reference.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import compiler from '../../../dist/index.js'
import { loadReference } from '../../support/reference.mjs'
import { codeOf, treeDifference } from '../../support/results.mjs'
import { GENERATED, REAL } from './templates.mjs'

const { compile, parse, optimize, generate } = compiler
const { internals } = loadReference()

for (const options of [{}, { outputSourceRange: true, whitespace: 'condense' }]) {
  test(`each stage matches the reference's, with ${JSON.stringify(options)}`, () => {
    const ourOptions = { ...options, warn() {} }
    const theirOptions = { ...internals.baseOptions, ...ourOptions }
    for (const template of [...GENERATED, ...REAL.filter((_, index) => index % 3 === 0)]) {
      const ours = parse(template, ourOptions)
      const theirs = internals.parse(template.trim(), theirOptions)
      assert.equal(treeDifference(ours, theirs), undefined, template)
      optimize(ours, ourOptions)
      internals.optimize(theirs, theirOptions)
      assert.equal(treeDifference(ours, theirs), undefined, template)
      assert.deepEqual(generate(ours, ourOptions), internals.generate(theirs, theirOptions))
    }
  })
}

test('optimize marks the tree in place, and honours isReservedTag', () => {
  const ast = parse('<x-a><x-b>text</x-b></x-a>')
  const [child] = ast.children
  optimize(ast)
  assert.equal(ast.static, false)
  optimize(ast, { isReservedTag: () => true })
  assert.deepEqual([ast.staticRoot, child.static], [true, true])
  assert.equal(ast.children[0], child)
})

test('generate leaves the tree as it was, so it can run twice', () => {
  const template = '<div><input v-for="a in b" v-model="a.c"><p v-if="d"><b><i>e</i></b></p></div>'
  const [ast, untouched] = [parse(template), parse(template)]
  for (const tree of [ast, untouched]) optimize(tree)
  assert.deepEqual(generate(ast), codeOf(compile(template)))
  assert.equal(treeDifference(ast, untouched), undefined)
  assert.deepEqual(generate(ast), codeOf(compile(template)))
})

test('without optimize, nothing is hoisted', () => {
  const template = '<div><p>a</p></div>'
  assert.deepEqual(generate(parse(template)), codeOf(compile(template, { optimize: false })))
})

test('an empty template has no tree, and renders an empty div', () => {
  assert.equal(parse(' '), undefined)
  optimize(undefined)
  assert.deepEqual(generate(undefined), codeOf(compile('')))
})

test('edits between the stages are honoured', () => {
  const ast = parse('<div id="a"><p>old</p><b @click="go">gone</b></div>')
  ast.tag = 'section'
  ast.attrs[0].value = '"b"'
  ast.children.pop()
  ast.children[0].children[0].text = 'new'
  optimize(ast)
  assert.deepEqual(generate(ast), codeOf(compile('<section id="b"><p>new</p></section>')))
})

test('a tree from elsewhere compiles: a structured clone, or one written out', () => {
  const template = '<ul><li v-if="a" @click.stop="b">{{ c }}</li><li v-else>d</li></ul>'
  assert.deepEqual(generate(structuredClone(parse(template))), generate(parse(template)))
  const written = {
    type: 1,
    tag: 'p',
    plain: true,
    attrsList: [],
    attrsMap: {},
    children: [{ type: 3, text: 'a' }],
  }
  assert.equal(generate(written).render, `with(this){return _c('p',[_v("a")])}`)
})

const MODELS = `<div><input v-model.trim="a" @input="b" @blur="c"><input v-model.lazy="d.e">
  <input v-model="f" :type="g" @change="h = $event.target.value"><input type="range" v-model="i">
  <select v-model="j" /><x-a v-model="k" @input="l" /><p v-html="m" :title.prop="n" /><p v-text="o" /></div>`

test("the tree of a compile gives that compile's code again, and so does its JSON", () => {
  const withoutCycles = function (key, value) {
    if (this.type !== 1 || (key !== 'parent' && key !== 'ifConditions')) return value
    if (key === 'ifConditions')
      return value.map((branch) => (branch.block === this ? { exp: branch.exp } : branch))
  }
  const options = { warn() {} }
  for (const template of [MODELS, ...GENERATED, ...REAL.filter((_, index) => index % 5 === 0)]) {
    const { ast, errors, ...result } = compile(template)
    if (errors.length && template !== MODELS) continue
    assert.deepEqual(generate(ast, options), codeOf(result), template)
    const json = JSON.parse(JSON.stringify(ast ?? null, withoutCycles))
    assert.deepEqual(generate(json, options), codeOf(result), template)
  }
})

test('the JSON of inspect compiles', () => {
  const template = '<p v-for="a in b" :key="a"><b v-if="c" /><i v-else v-once>{{ a }}</i></p>'
  assert.deepEqual(
    generate(compiler.inspect(template).ast, { warn() {} }),
    codeOf(compile(template)),
  )
})

test('optimize leaves dynamic a node whose `static` was set to false', () => {
  const ast = parse('<div><p><b>a</b></p><p><b>c</b></p></div>')
  ast.children[0].static = false
  optimize(ast)
  assert.deepEqual(
    [ast, ...ast.children].map(({ staticRoot }) => staticRoot),
    [false, false, true],
  )
})

test('findings go to `warn`', () => {
  const found = []
  const warn = (message, range, isTip) => found.push([message, Boolean(isTip)])
  const template = '<div><x-a v-for="a in b"></div>'
  generate(parse(template, { warn }), { warn })
  const { errors, tips } = compile(template)
  assert.deepEqual(found, [
    [errors[0], false],
    [tips[0], true],
  ])
})

const DAMAGE = {
  tag: (ast) => (ast.tag = 7),
  type: (ast) => (ast.children[0].type = 9),
  children: (ast) => (ast.children = 'text'),
  attrs: (ast) => (ast.attrs = [null]),
  value: (ast) => (ast.attrs[0].value = {}),
  text: (ast) => delete ast.children[0].children[0].text,
  events: (ast) => (ast.events = 5),
  ifConditions: (ast) => (ast.children[0].ifConditions = {}),
  block: (ast) => ast.children[0].ifConditions.push({ exp: 'd' }),
}

for (const [field, damage] of Object.entries(DAMAGE)) {
  test(`a malformed ${field} gets a TypeError that names it`, () => {
    for (const stage of [optimize, generate]) {
      const ast = parse('<div id="a"><p v-if="b">c</p></div>')
      damage(ast)
      assert.throws(() => stage(ast), { name: 'TypeError', message: new RegExp(field) })
    }
    assert.equal(generate(parse('<p></p>')).render, "with(this){return _c('p')}")
  })
}

test('a tree that holds itself is refused, not followed for ever', () => {
  for (const stage of [optimize, generate]) {
    const ast = parse('<div><p></p></div>')
    ast.children[0].children.push(ast)
    assert.throws(() => stage(ast), /children|nested/)
  }
})
