// Our compileTemplate beside that of vue/compiler-sfc.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { describe, test } from 'node:test'
import { parse } from 'acorn'
import fc from 'fast-check'
import { loadCorpus } from '../../support/corpus.mjs'
import { placeOf } from '../../support/place-of.mjs'
import { projectPath } from '../../support/paths.mjs'
import { withEnv } from '../../support/reference.mjs'

const require = createRequire(import.meta.url)
const ours = require('../../../dist/compiler-sfc.js')
const theirs = require('vue/compiler-sfc')

const compile = (source, options) => ours.compileTemplate({ source, filename: 'a.vue', ...options })

// The original writes to `compilerOptions`.
const compileTheirs = (source, options = {}) =>
  theirs.compileTemplate({
    source,
    filename: 'a.vue',
    ...options,
    compilerOptions: { ...options.compilerOptions },
    prettify: false,
  })

function assertSameCode(source, options) {
  const [actual, expected] = [compile(source, options), compileTheirs(source, options)]
  assert.deepEqual([actual.errors, expected.errors], [[], []], source)
  assert.equal(actual.code, expected.code, source)
  assert.equal(actual.source, expected.source)
  return actual
}

test('exports what vue/compiler-sfc does, and passes the rest on to it', async () => {
  assert.deepEqual(Object.keys(ours).sort(), Object.keys(theirs).sort())
  const source = '<script setup>const a = 1</script><style>p { top: 0 }</style>'
  const style = { source: 'p { top: 0 }', filename: 'a.css', id: 'data-v-1', scoped: true }
  const uses = async (sfc) => [
    sfc.compileScript(sfc.parse({ source }), { id: 'a' }).content,
    sfc.compileStyle(style).code,
    (await sfc.compileStyleAsync(style)).code,
    sfc.rewriteDefault('export default {}', 'main'),
    sfc.parseComponent(source).styles,
    sfc.generateCodeFrame(source, 1, 7),
  ]
  assert.deepEqual(await uses(ours), await uses(theirs))
})

test('compiling loads no other package', () => {
  const script = `
    require('./dist/compiler-sfc.js').compileTemplate({ source: '<img src="./a">', transformAssetUrls: true }).map
    console.log(Object.keys(require.cache).filter((file) => file.includes('node_modules')).length)`
  assert.equal(String(execFileSync('node', ['-e', script], { cwd: projectPath() })), '0\n')
})

describe('the corpus', () => {
  const corpus = loadCorpus()
  const asTools = {
    'vue-loader': { transformAssetUrls: true },
    "Vite's build": {
      transformAssetUrls: true,
      transformAssetUrlsOptions: { includeAbsolute: true },
      compilerOptions: { whitespace: 'condense', outputSourceRange: true },
      isProduction: true,
    },
    'a server build': {
      transformAssetUrls: true,
      transformAssetUrlsOptions: { base: '/src' },
      compilerOptions: { scopeId: 'data-v-1' },
      optimizeSSR: true,
    },
  }
  for (const [name, options] of Object.entries(asTools)) {
    test(`has the same code with the options of ${name}`, () => {
      const reference = require('vue-template-compiler')
      const method = options.optimizeSSR ? 'ssrCompile' : 'compile'
      const body = (compiler, template) => {
        const { render, staticRenderFns, errors } = compiler[method](
          template,
          options.compilerOptions,
        )
        return String([errors.length, render, staticRenderFns])
      }
      // Where the compilers differ before `with` is removed is the differential tests' business.
      const templates = corpus.filter(({ template }) => {
        const expected = body(reference, template)
        return expected[0] === '0' && expected === body(require('../../../dist'), template)
      })
      assert.ok(templates.length > corpus.length * 0.95)
      for (const { template } of templates) assertSameCode(template, options)
    })
  }
})

describe('options', () => {
  const source = '<div><p><b>static</b></p><x-row :a="{ count }" @click="go(other)" /></div>'
  const bindings = { count: 'setup-ref', XRow: 'setup-const', other: 'props' }
  const cases = {
    none: {},
    isProduction: { isProduction: true },
    isFunctional: { isFunctional: true },
    optimizeSSR: { optimizeSSR: true, compilerOptions: { scopeId: 'data-v-1' } },
    bindings: { bindings },
    'bindings of a plain script': { bindings: { ...bindings, __isScriptSetup: false } },
    'bindings in compilerOptions, which are ignored': { compilerOptions: { bindings } },
    'options that are only for compile': { compilerOptions: { stripWith: true, functional: true } },
  }
  for (const [name, options] of Object.entries(cases))
    test(name, () => assertSameCode(source, options))

  test('NODE_ENV stands in for isProduction', () => {
    const { code } = withEnv({ NODE_ENV: 'production' }, () => assertSameCode(source))
    assert.doesNotMatch(code, /_withStripped/)
  })

  test("the caller's options are not changed", () => {
    const compilerOptions = {}
    for (const isTS of [false, true]) compile(source, { compilerOptions, bindings, isTS })
    assert.deepEqual(compilerOptions, {})
  })

  test('modules run once, after asset URLs', () => {
    const seen = []
    const postTransformNode = ({ attrs }) => {
      seen.push(attrs[0].value)
      attrs[0].value += ' + suffix'
    }
    const compilerOptions = { modules: [{ postTransformNode }] }
    const { map } = assertSameCode('<img src="./a">', { transformAssetUrls: true, compilerOptions })
    assert.ok(map.mappings)
    assert.deepEqual(seen, ['require("./a")', 'require("./a")'])
  })

  test('a preprocessor runs once, and the map leads to its HTML', () => {
    let runs = 0
    const preprocessOptions = { filters: { counted: (text) => (runs++, text) } }
    const result = assertSameCode('p(:a="b")\n  :counted\n    text', {
      preprocessLang: 'pug',
      preprocessOptions,
    })
    assert.deepEqual(result.map.sourcesContent, ['<p :a="b">text</p>'])
    assert.equal(runs, 2)
  })

  test('an unknown language is an error', () => {
    assert.match(compile('p', { preprocessLang: 'nothing' }).errors[0], /nothing/)
  })

  test('the TypeScript plugin is `isTS`, and any other goes through the peer', () => {
    const typed = '<p :a="(b as C).d!" @click="go<T>(1)"></p>'
    const { code } = compile('<p :a="(b).d" @click="go(1)"></p>')
    assert.equal(compile(typed, { transpileOptions: { plugins: ['typescript'] } }).code, code)
    withEnv({ NODE_ENV: 'production' }, () =>
      assertSameCode('<p :a="<b/>"></p>', { transpileOptions: { plugins: ['jsx'] } }),
    )
  })

  test("Vue's compiler and ours, as the `compiler` option, end in ours", () => {
    for (const compiler of [require('vue-template-compiler'), require('../../../dist')]) {
      const { code, map } = compile('<p @click="async () => go()"></p>', { compiler })
      assert.match(code, /"click":async/)
      assert.ok(map.mappings)
    }
  })

  test('any other compiler is the one that runs', () => {
    const result = { render: 'with(this){return mine}', staticRenderFns: [], errors: [], tips: [] }
    assert.match(compile(source, { compiler: { compile: () => result } }).code, /_vm\.mine/)
  })
})

describe('the result', () => {
  test('imports each asset once under importAssets, and leaves text alone', () => {
    const source = '<p><img src="./a" :alt="b"><img src="./a">require("./c")</p>'
    const result = compile(source, { transformAssetUrls: true, importAssets: true })
    const imports = parse(result.code, { ecmaVersion: 6, sourceType: 'module' }).body.slice(0, -3)
    assert.deepEqual(
      imports.map((line) => line.source.value),
      ['./a'],
    )
    assert.equal(result.code.split(imports[0].specifiers[0].local.name).length, 4)
    assert.equal(placeOf(result.code, result.map, '_vm.b'), `a.vue:1:${source.indexOf('b"')}`)
  })

  test('has the tree', () => {
    const { ast } = compile('<img src="./a">', { transformAssetUrls: true })
    compile('<p></p>')
    assert.equal(ast.attrs[0].value, 'require("./a")')
  })

  test('has the same map whenever it is made, or none', () => {
    const source = '\n<p>\n  {{ first }}\n  <b :a="second"></b></p>'
    const compilerOptions = {}
    const late = compile(source, { compilerOptions })
    compilerOptions.delimiters = ['[', ']']
    assert.deepEqual({ ...late }.map, compile(source, { sourceMap: true }).map)
    assert.equal(placeOf(late.code, late.map, '_vm.first'), 'a.vue:3:5')
    assert.equal(placeOf(late.code, late.map, '_vm.second'), 'a.vue:4:9')
    assert.equal(compile(source, { sourceMap: false }).map, undefined)
  })

  test('places findings as exactly without a map as with one', () => {
    const source = '<p :a="b &amp;&amp; c +* d"></p>'
    const compilerOptions = { outputSourceRange: true }
    const { errors } = compile(source, { compilerOptions })
    assert.equal(errors[0].exact.start, source.indexOf('*'))
    assert.deepEqual(errors, compile(source, { compilerOptions, sourceMap: true }).errors)
  })

  test('has empty functions and no map after an error', () => {
    const result = compile('<p></p><p></p>')
    assert.equal(result.errors.length, 1)
    assert.equal(result.code, compileTheirs('<p></p><p></p>').code)
    assert.equal(result.map, undefined)
  })

  test('has findings as tips in production mode, unless the code does not parse', () => {
    withEnv({ NODE_ENV: 'production' }, () => {
      assert.equal(assertSameCode('<p></p><p></p>').tips.length, 1)
      assert.equal(compile('<p :a="b +* c"></p>').errors.length, 1)
    })
  })
})

describe('asset URLs', () => {
  const random = { seed: 5, numRuns: 1500 }
  const joined = (pieces, size) =>
    fc.array(fc.constantFrom(...pieces), { maxLength: size }).map((parts) => parts.join(''))
  const starts = ['', '.', './', '../', '~', '~/', '@', '@/', '/', '//', '#', ' ', 'a']
  const remote = ['http://h/', 'https://h/', 'file:///', 'data:', ' DATA:', '~http://h/', 'x:y/']
  const pieces = [
    'a',
    'b.png',
    '/',
    '/',
    '..',
    '.',
    '#',
    '?',
    ' ',
    '\n',
    '&quot;',
    "'",
    'é',
    '{',
    '%',
  ]
  const url = fc
    .tuple(fc.constantFrom(...starts, ...remote), joined(pieces, 6))
    .map((parts) => parts.join(''))
  const bases = [
    '/',
    '/app/',
    'app',
    '../up',
    '.',
    '/a b',
    '//cdn/x',
    'HTTPS://me@CDN:81/x/y',
    'http://h',
  ]
  const urlOptions = fc
    .record({ base: fc.constantFrom(undefined, '', ...bases), includeAbsolute: fc.boolean() })
    .map((transformAssetUrlsOptions) => ({ transformAssetUrls: true, transformAssetUrlsOptions }))

  test('src', () => {
    const same = (text, options) => void assertSameCode(`<img src="${text}">`, options)
    // test/compiler/cases has what names no file, which the original may ask the bundler for.
    const named = url.filter((text) => !/^(~\/?)? *$/.test(text))
    fc.assert(fc.property(named, urlOptions, same), random)
  })

  test('srcset', () => {
    // Lists that the original splits as HTML does. test/compiler/cases has the others.
    const space = joined([' ', '\n', '\t'], 2)
    const candidate = fc
      .tuple(
        space,
        fc.constantFrom('./a.png', '~b.svg', '~b.svg#c ', '/d.gif', 'e.jpg'),
        joined([' 2x', '\n9w', ' \u00a0'], 2),
        space,
      )
      .map((parts) => parts.join(''))
    const srcset = fc.array(candidate, { minLength: 1, maxLength: 3 }).map(String)
    const same = (text, options) => void assertSameCode(`<source srcset="${text}">`, options)
    fc.assert(fc.property(srcset, urlOptions, same), random)
  })

  const everyTag = ['img', 'audio', 'video', 'source', 'image', 'use', 'a', 'x-icon', 'IMG']
    .map((tag) => `<${tag} src="./a" poster="./b" href="./c" xlink:href="./d" srcset="./e" />`)
    .join('')
  const tables = [
    true,
    false,
    {},
    { 'x-icon': 'href' },
    { img: ['poster', 'srcset'], video: [] },
    { img: null, '*': ['href', 'src'] },
  ]
  for (const transformAssetUrls of tables) {
    test(`the table ${JSON.stringify(transformAssetUrls)}`, () => {
      for (const transformAssetUrlsOptions of [undefined, { base: '/b', includeAbsolute: true }])
        assertSameCode(`<div>${everyTag}</div>`, { transformAssetUrls, transformAssetUrlsOptions })
    })
  }

  test('bindings, v-pre, slots and backslashes', () => {
    for (const source of [
      `<img :src="'./a'" :srcset="b">`,
      `<img :src='"./" + name + ".png"' :srcset='"./"+name+".png 2x"'>`,
      '<div v-pre><img src="./a"></div>',
      '<x-a><template #b><img v-if="c" src="./d"><img v-else src="./e"></template></x-a>',
      '<img src=".\\a\\b.svg#c\\d">',
    ])
      assertSameCode(source, { transformAssetUrls: true })
  })

  test('srcset gives code that parses where the original throws', () => {
    const codes = {
      '<img srcset=".\\new.png 2x">': 'require(".\\\\new.png") + " 2x"',
      [`<img :srcset='"a" + b + "c"'>`]: '"srcset":"a" + _vm.b + "c"',
    }
    for (const [source, expected] of Object.entries(codes)) {
      assert.throws(() => compileTheirs(source, { transformAssetUrls: true }))
      const { code } = compile(source, { transformAssetUrls: true })
      parse(code, { ecmaVersion: 5 })
      assert.ok(code.includes(expected), code)
    }
  })
})
