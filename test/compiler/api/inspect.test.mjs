// What `inspect` promises of any template.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import compiler from '../../../dist/index.js'
import { loadCorpus } from '../../support/corpus.mjs'
import { anyTemplate, sample } from '../../support/generator.mjs'
import { codeOf } from '../../support/results.mjs'

const { inspect } = compiler

const OPTIONS = [
  {},
  { whitespace: 'condense', comments: true },
  { ssr: true },
  { stripWith: true },
  { optimize: false },
  { memo: true },
  { memo: true, stripWith: true },
]
const real = loadCorpus()
  .filter((_, index) => index % 5 === 0)
  .map(({ template }) => template)
const subjects = [...real, ...sample(anyTemplate, 2000)].map((template, index) => {
  const options = OPTIONS[index % OPTIONS.length]
  return { template, options, ...inspect(template, options) }
})

function always(name, check) {
  test(name, () => {
    for (const subject of subjects) {
      try {
        check(subject)
      } catch (error) {
        assert.fail(
          `inspect(${JSON.stringify(subject.template)}, ${JSON.stringify(subject.options)}): ${error.message}`,
        )
      }
    }
  })
}

const holds = (outer, inner) =>
  outer.start <= inner.start && inner.start <= inner.end && inner.end <= outer.end
const whole = (text) => ({ start: 0, end: text.length })
const textOf = (text, { start, end }) => text.slice(start, end)

always('the result is plain JSON', (subject) => {
  assert.deepEqual(JSON.parse(JSON.stringify(subject)), subject)
})

always('the code and the findings are those of a compile', (subject) => {
  const api = subject.options.ssr ? 'ssrCompile' : 'compile'
  const result = compiler[api](subject.template, { ...subject.options, outputSourceRange: true })
  assert.deepEqual(
    [codeOf(subject), subject.errors, subject.tips],
    [codeOf(result), result.errors, result.tips],
  )
})

always(
  'tokens follow one another, and their stacks name earlier start tags',
  ({ template, tokens }) => {
    tokens.forEach((token, index) => {
      assert.ok(holds(whole(template), token), `token ${index} is in the template`)
      if (token.implied) assert.equal(token.start, token.end)
      if (index > 0) assert.ok(tokens[index - 1].end <= token.start, `token ${index} is in order`)
      for (const open of token.stack) assert.ok(open <= index && tokens[open].type === 'start-tag')
    })
    assert.deepEqual(tokens.at(-1)?.stack ?? [], [])
  },
)

always('nodes form a tree in source order', ({ template, nodes }) => {
  nodes.forEach((node, id) => {
    assert.equal(node.id, id)
    assert.ok(holds(nodes[node.parent] ?? whole(template), node), `node ${id} is in its parent`)
    if (id > 0) assert.ok(nodes[id - 1].start <= node.start, `node ${id} is in order`)
    assert.deepEqual(
      node.children,
      nodes.filter(({ parent }) => parent === id).map((child) => child.id),
    )
  })
})

always('a path leads to its node in the ast', ({ ast, nodes }) => {
  for (const { path, type, label } of nodes) {
    const found = path.reduce((object, key) => object[key], ast)
    assert.equal(type === 'element' ? found.tag : found.text, label)
  }
})

const STATIC_REASONS = ['root', 'inside-root', 'plain-text', 'only-text-child', 'no-children']

always('a reason fits its mark, and points at the cause', ({ template, nodes }) => {
  for (const { id, mark, reason } of nodes) {
    assert.equal(
      STATIC_REASONS.includes(reason.code),
      mark !== 'dynamic',
      `node ${id}: ${mark}, ${reason.code}`,
    )
    assert.equal(reason.code === 'root', mark === 'static-root')
    if (reason.code === 'inside-root') assert.equal(nodes[reason.node].mark, 'static-root')
    if (reason.code === 'child') assert.equal(nodes[reason.node].mark, 'dynamic')
    if (reason.code === 'attribute')
      assert.ok(textOf(template, reason.attribute).startsWith(reason.attribute.name))
  }
})

always('spans lie in their code and their source, and those of nodes nest', (subject) => {
  const { template, spans, nodes, render, staticRenderFns } = subject
  for (const span of spans) {
    assert.ok(
      holds(whole(staticRenderFns[span.staticIndex] ?? render), span),
      'the span is in its code',
    )
    assert.ok(nodes[span.node] && holds(whole(template), span.source), 'the span has a source')
  }
  const ofNodes = spans.filter(({ type }) => type === 'node')
  for (const a of ofNodes) {
    const crosses = (b) =>
      a.staticIndex === b.staticIndex && a.start < b.start && b.start < a.end && a.end < b.end
    assert.ok(!ofNodes.some(crosses), 'no spans cross')
  }
})

test('spans tie code to the source, past leading space and astral characters', () => {
  const template = '\n <div title="😀" :id="first"><p>{{ second }}</p></div>'
  const { spans, render } = inspect(template)
  const pairs = spans.map((span) => `${textOf(template, span.source)} -> ${textOf(render, span)}`)
  for (const pair of [
    'first -> first',
    'second -> second',
    `<p>{{ second }}</p> -> _c('p',[_v(_s(second))])`,
  ]) {
    assert.ok(pairs.includes(pair), `${pair} in ${pairs.join('\n')}`)
  }
})

const REASONS = {
  '<div><p>a</p></div>': 'root inside-root inside-root',
  '<div :a="b">c<p>d</p><br></div>': 'attribute plain-text only-text-child plain-text no-children',
  '<div>{{ a }}</div>': 'child interpolation',
  '<x-a><p></p></x-a>': 'component slot-content',
  '<svg></svg>': 'namespace',
  '<div><slot></slot></div>': 'child built-in',
  '<div><template v-for="a in b"><p></p></template></div>': 'child attribute template-v-for',
}

for (const [template, expected] of Object.entries(REASONS)) {
  test(`the reasons for ${template}`, () => {
    assert.equal(
      inspect(template)
        .nodes.map(({ reason }) => reason.code)
        .join(' '),
      expected,
    )
  })
}
