// What the worker prepares for the panes, checked on real templates.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { test } from 'node:test'
import { parse } from 'acorn'
import { inspect } from 'vue-template-wasm'
import { loadCorpus } from '../support/corpus.mjs'
import { projectPath } from '../support/paths.mjs'
import { importSource } from './source.mjs'

const { analyze } = await importSource('analysis/analyze.ts')
const { innermost } = await importSource('analysis/ranges.ts')
const { EMPTY_WORKSPACE } = await importSource('state/workspace.ts')

const run = (template, settings) => analyze({ ...EMPTY_WORKSPACE, template, ...settings })
const shape = (code) =>
  JSON.stringify(parse(code, { ecmaVersion: 'latest' }), (key, value) =>
    key === 'start' || key === 'end' ? undefined : value,
  )
const spanTexts = ({ code: { text, spans } }) =>
  Array.from(spans.start, (start, index) => text.slice(start, spans.end[index]).replace(/\s/g, ''))

const AWKWARD = [
  '<div><p :id="yield / 2"></p><a href="/a,b">x</a></div>',
  `<a @click="x; if (a) /[',]/.test(b); y = {} / 2" :b="c++ / 2 + '/,'" :d="\`,\${\`{,\`}:\`"/>`,
  '<a @click="x = 1 // why\n y++; z = /[{,]/.test(`a${ { b: [1, 2] }.b }`)">{{ a ? .5 : b?.c ?? - -d }}</a>',
  `<a :b="${'first ? one : '.repeat(12)}last" @c="function () { for (let i = 0; i < 9; i++) { a++ + ++b } }"/>`,
]
const samples = (await loadCorpus())
  .filter((_, index) => index % 8 === 0)
  .map(({ template }) => template)

for (const [name, options] of Object.entries({
  client: {},
  strict: { stripWith: true },
  ssr: { ssr: true },
  memo: { memo: true },
})) {
  test(`formatting changes neither the meaning of ${name} code nor what its spans hold`, () => {
    const settings = options.memo
      ? { options: { ...EMPTY_WORKSPACE.options, ...options } }
      : { target: name }
    let checked = 0
    for (const template of [...AWKWARD, ...samples]) {
      const { render, staticRenderFns, errors } = inspect(template, options)
      const report = run(template, settings)
      if (errors.length > 0 || report.located.kind !== 'template') continue
      const statics = staticRenderFns.map((body, index) => `function static${index}(){${body}}`)
      assert.equal(
        shape(report.code.text),
        shape(`function render(){${render}}${statics.join('')}`),
      )
      assert.deepEqual(
        spanTexts(report),
        spanTexts(run(template, { ...settings, formatted: false })),
      )
      checked++
    }
    assert.ok(checked > 100)
  })
}

test('an expression leads to the same node and the same source, whatever the code looks like', () => {
  const expressions = ({ code: { spans } }) =>
    new Set(
      Array.from(spans.node, (node, span) =>
        spans.isExpression[span]
          ? `${node} ${spans.source.start[span]} ${spans.source.end[span]}`
          : '',
      ),
    )
  const options = { ...EMPTY_WORKSPACE.options, memo: true }
  for (const template of ['<p :a="b + c" :d="{ e, f: g }">{{ h.i(j) }}</p>', ...samples]) {
    const plain = run(template)
    assert.deepEqual(expressions(run(template, { target: 'strict' })), expressions(plain), template)
    const { node, isExpression, source } = run(template, { options }).code.spans
    node.forEach((id, span) => {
      if (isExpression[span]) assert.equal(id, innermost(plain.nodes, source.start[span]), template)
    })
  }
})

test('long lists and v-if chains get a line an item', () => {
  const text = 'A sentence that is long enough'
  const template = `<div><p v-if="a">${text}</p><p v-else-if="b">${text}</p><b>{{c}}</b></div>`
  assert.equal(
    run(template).code.text,
    `// render
function render() {
  with (this) {
    return _c('div', [
      (a)
        ? _c('p', [_v("${text}")])
        : (b)
        ? _c('p', [_v("${text}")])
        : _e(),
      _c('b', [_v(_s(c))])
    ])
  }
}`,
  )
})

test('the lines of the AST are its JSON, and every node has one', () => {
  for (const template of samples) {
    const { ast, nodes, located } = run(template)
    assert.deepEqual(
      JSON.parse(ast.lines.text),
      inspect(template.slice(located.start, located.end)).ast,
    )
    assert.equal(new Set(ast.node.filter((id) => id >= 0)).size, nodes.start.length)
  }
})

test('a .vue file is told from a template as vtw tells it', () => {
  for (const text of [
    '<div><template>a</template></div>',
    '<div>hello</div><template><p>x</p></template>',
    '<template v-if="a"><p>x</p></template>',
    '<!-- a -->\n<script>a</script><template lang="html"><p>x</p></template>',
    '<docs>b</docs>\n<template><p>x</p></template>',
    '<i18n>{ "a": "<b>" }</i18n><template lang="html"><p>x</p></template>',
    '<my-a v-if="a"/><template v-else><p>x</p></template>',
    '<template><p>x</p>',
  ]) {
    const vtw = spawnSync(process.execPath, [projectPath('dist/vtw.js'), 'check', '-'], {
      input: text,
      encoding: 'utf8',
    })
    const errors = run(text).findings.filter(({ severity }) => severity === 'error')
    assert.equal(errors.length > 0, vtw.status !== 0, text)
    for (const { code } of errors) assert.ok((vtw.stdout + vtw.stderr).includes(code), text)
  }
})

test('the preview’s code can leave every kind of loop', () => {
  for (const loop of ['while (1);', 'do a; while (1)', 'x: for (;;) for (a of [1]) continue x']) {
    const { render } = run(`<p @click="a; ${loop}"/>`).runnable.program.template
    let turns = 0
    const __checkTime = () => assert.ok(turns++ < 9, 'stopped')
    const { on } = new Function(render).call({ a: 0, _c: (_, data) => data, __checkTime })
    assert.throws(on.click, /stopped/)
  }
})

test('broken and extreme templates still give a report', () => {
  const deep = '<i>'.repeat(500)
  for (const template of ['<a :b=")]}">', '<a :b=")]}">{{ ([{ }}</a>', 'text', deep, deep + deep]) {
    for (const target of ['client', 'strict', 'ssr']) {
      const { findings, runnable } = run(template, { target })
      assert.equal(findings[0].severity, 'error')
      assert.equal(runnable, null)
    }
  }
})
