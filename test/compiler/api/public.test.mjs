// The package as a program meets it.
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { describe, test } from 'node:test'
import { inspect } from 'node:util'
import * as imported from 'vue-template-wasm'
import { loadReference, withEnv } from '../../support/reference.mjs'
import { codeOf, codesOf, treeDifference } from '../../support/results.mjs'
import { window } from '../../support/runtime.mjs'

const required = createRequire(import.meta.url)('vue-template-wasm')
const { compile, compileToFunctions, ssrCompile, ssrCompileToFunctions } = required
const reference = loadReference()

test('require and import give the same functions, and all that the reference has', () => {
  const theirs = Object.keys(reference).filter((name) => name !== 'internals')
  for (const name of [...theirs, 'init', 'parse', 'optimize', 'generate', 'inspect']) {
    assert.equal(typeof required[name], 'function', name)
    assert.equal(imported[name], required[name], name)
  }
})

test('in Node, init is allowed and not needed', async () => {
  const before = compile('<p></p>').render
  await required.init()
  assert.equal(compile('<p></p>').render, before)
})

test('a static tree is hoisted, and a list becomes _l', () => {
  const { render, staticRenderFns } = compile('<div><span>3<5吗</span><span>?</span></div>')
  assert.deepEqual([render, staticRenderFns.length], ['with(this){return _m(0)}', 1])
  const list = compile('<div class="hello"><p v-for="a in [1,2,3]">1111</p></div>')
  assert.ok(list.render.includes(`_l(([1,2,3]),function(a){return _c('p',[_v("1111")])})`))
})

describe('bad arguments', () => {
  const names =
    'compile compileToFunctions ssrCompile ssrCompileToFunctions parseComponent generateCodeFrame parse inspect'
  for (const name of names.split(' ')) {
    test(`${name} asks for a string`, () => {
      for (const input of [undefined, null, 7, {}, Buffer.from('<p></p>')]) {
        assert.throws(() => required[name](input), { name: 'TypeError', message: /string/ })
      }
    })
  }

  test('options may be null, and unknown ones are ignored', () => {
    for (const options of [
      null,
      { unknown: 1, scopeId: null, delimiters: undefined, modules: undefined },
    ]) {
      assert.deepEqual(
        codeOf(compile('<p>{{ a }}</p>', options)),
        codeOf(compile('<p>{{ a }}</p>')),
      )
    }
  })

  test('malformed delimiters get a TypeError that names them', () => {
    for (const delimiters of [[], ['[['], [1, 2]]) {
      assert.throws(() => compile('<p>a</p>', { delimiters }), {
        name: 'TypeError',
        message: /delimiters/,
      })
    }
  })

  test('options are not changed', () => {
    const options = Object.freeze({ modules: Object.freeze([]), warn: () => {}, comments: true })
    assert.match(String(compileToFunctions('<p><!--a--></p>', options).render), /_e\("a"\)/)
  })
})

describe('findings', () => {
  const template = '\n <ul><x-a v-for="a in b" :c="d +"></x-a></ul>'

  test('are strings, or objects with the same message under outputSourceRange', () => {
    const plain = compile(template)
    const { errors, tips } = compile(template, { outputSourceRange: true })
    assert.deepEqual([plain.errors, plain.tips], [[errors[0].msg], [tips[0].msg]])
    assert.equal(template.slice(errors[0].start, errors[0].end), ':c="d +"')
    assert.ok(
      errors[0].exact.start >= template.indexOf('d +') && errors[0].exact.end <= errors[0].end,
    )
  })

  test('are all tips in production mode, which is read at each call', () => {
    for (const api of [compile, ssrCompile]) {
      const { errors, tips } = withEnv({ NODE_ENV: 'production' }, () =>
        api(template, { outputSourceRange: true }),
      )
      assert.deepEqual(errors, [])
      assert.deepEqual(codesOf(tips).sort(), ['component-list-without-key', 'invalid-expression'])
      assert.equal(api(template).errors.length, 1)
    }
  })

  test('of a passed limit stay errors in production mode', () => {
    const { errors } = withEnv({ NODE_ENV: 'production' }, () =>
      compile('<i>'.repeat(600), { outputSourceRange: true }),
    )
    assert.deepEqual(codesOf(errors), ['limit-depth'])
  })
})

test('<style> stays where VUE_ENV is server', () => {
  const template = '<div><style>a{}</style></div>'
  const ours = withEnv({ VUE_ENV: 'server' }, () => compile(template))
  assert.deepEqual(
    [codeOf(ours), ours.errors],
    [codeOf(loadReference({ server: true }).compile(template)), []],
  )
})

describe('ast', () => {
  const template = '<div id="a"><p v-if="b">{{ c }}</p></div>'
  const withoutCycles = (key, value) => (key === 'parent' || key === 'block' ? undefined : value)

  test('is right when first read after later compiles, and after its options changed', () => {
    const options = { delimiters: ['{{', '}}'], optimize: true }
    const { ast } = compile(template, options)
    options.delimiters[0] = '[['
    options.optimize = false
    compile(`<p>${'<b :a="b">other</b>'.repeat(10_000)}</p>`)
    assert.equal(treeDifference(ast, reference.compile(template).ast), undefined)
  })

  test('is the same whether or not the tree before it was read', () => {
    const options = { outputSourceRange: true }
    const expected = reference.compile(template, options)
    for (const readsLast of [true, true, false, false, true]) {
      const last = compile('<p>last</p>').ast
      if (readsLast) assert.equal(last.tag, 'p')
      const result = compile(template, options)
      compile('<b>next</b>')
      assert.deepEqual(codeOf(result), codeOf(expected))
      assert.equal(treeDifference(result.ast, expected.ast), undefined)
    }
  })

  test('survives JSON.stringify with a replacer', () => {
    const [ours, theirs] = [required, reference].map((side) =>
      JSON.parse(JSON.stringify(side.compile(template).ast, withoutCycles)),
    )
    assert.deepEqual(ours, theirs)
  })

  test('prints its fields in a console, before any was read', () => {
    assert.match(inspect(compile(template).ast), /tag: 'div'/)
    assert.match(inspect(compile(template)), /tag: 'div'/)
  })

  test('acts as a plain object', () => {
    assert.deepEqual(
      ['attrs', 'directives'].map((key) => key in compile(template).ast),
      [true, false],
    )
    assert.equal({ ...compile(template).ast }.tag, 'div')
    const { ast } = compile(template)
    ast.mine = 1
    delete ast.attrs
    assert.deepEqual([ast.mine, 'attrs' in ast, ast.children[0].parent === ast], [1, false, true])
  })

  test('is undefined without a root', () => {
    assert.equal(compile('text').ast, undefined)
  })
})

test('parseComponent takes from each line the least indentation of any', () => {
  for (const [given, expected] of [
    ['\n  a\n    b\n', '\na\n  b\n'],
    ['\n    a\n \n  b\r\n   c', '\n  a\n\nb\n c'],
    ['\n  a\r\nb', '\n  a\nb'],
    ['\n\t\ta\n\t b', '\n\ta\n b'],
    ['\na\r\n  b', '\na\r\n  b'],
    [' \n\t\n ', '\n\n'],
  ])
    for (const side of [required, reference])
      assert.equal(side.parseComponent(`<style>${given}</style>`).styles[0].content, expected)
})

describe('compileToFunctions', () => {
  test('gives functions that Vue renders', () => {
    const functions = compileToFunctions('<div><p><b>a</b></p>{{ 1 + 1 }}</div>')
    assert.equal(new window.Vue({ ...functions }).$mount().$el.innerHTML, '<p><b>a</b></p>2')
  })

  test('caches by template and options', () => {
    const template = '<p>[[ a ]]  b</p>'
    const variants = [undefined, { delimiters: ['[[', ']]'] }, { whitespace: 'condense' }]
    const results = variants.map((options) => compileToFunctions(template, options))
    assert.equal(new Set(results.map(({ render }) => String(render))).size, 3)
    variants.forEach((options, i) =>
      assert.equal(compileToFunctions(template, options), results[i]),
    )
    assert.notEqual(ssrCompileToFunctions(template), results[0])
  })

  test('has a bounded cache', () => {
    const first = compileToFunctions('<p>first</p>')
    for (let i = 0; i < 20_000; i++) compileToFunctions(`<p>${i}</p>`)
    assert.notEqual(compileToFunctions('<p>first</p>'), first)
  })

  test('hands errors to `warn`, and still returns functions', () => {
    const messages = []
    const { render } = compileToFunctions('<p :a="("></p>', {
      warn: (message) => messages.push(message),
    })
    assert.ok(messages.join().includes(compile('<p :a="("></p>').errors[0]))
    assert.equal(render(), undefined)
  })

  test('prints errors where there is no `warn`', (t) => {
    const { mock } = t.mock.method(console, 'error', () => {})
    compileToFunctions('<p><b></p>')
    assert.match(mock.calls[0].arguments[0], /<b> is never closed/)
  })
})

test('the descriptor of parseComponent is plain and mutable', () => {
  const source = '<template><p/></template><script setup>a</script><i18n>b</i18n>'
  const descriptor = required.parseComponent(source)
  assert.deepEqual(structuredClone(descriptor), reference.parseComponent(source))
  descriptor.template.map = descriptor.mine = 1
  assert.deepEqual(required.parseComponent(source), reference.parseComponent(source))
})
