// The `tip` cases: the tip is given, and the loss that it names happens on the real runtime.
// equal.test.mjs shows that the code is the reference's.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { codesOf } from '../../support/results.mjs'
import { mount } from '../../support/runtime.mjs'
import { casesWith } from './cases.mjs'
import * as expect from './expectations.mjs'

const hasStyle = (style) => expect.rendered((data) => assert.deepEqual(data.staticStyle, style))

function propsAreUndefined(subject) {
  const { problems } = mount(expect.compileRanged(subject), expect.fixture().component)
  assert.match(problems.join(), /"p" is not defined/)
}

const LOSSES = {
  'attribute-named-entity': ['undecoded-entity', expect.hasTitle('a&nbsp;&copy;')],
  'same-slot-name-two-v-ifs': ['duplicate-slot', expect.rendersText('')],
  'root-v-else': ['root-v-else', expect.mounted((vm) => assert.equal(vm.$el.tagName, 'P'))],
  'comma-expression-binding': ['comma-in-binding', expect.rendersAttrs(['title', 1], ['b', 2])],
  'v-once-in-scoped-slot': ['v-once-in-scoped-slot', propsAreUndefined],
  'style-semicolon-in-string': ['style-split-in-string', hasStyle({ content: "'a", top: '0' })],
  'style-value-over-two-lines': ['style-cut-at-line-break', hasStyle({ margin: '1px' })],
  'ssr-dynamic-attribute-name': ['ssr-dynamic-argument', expect.servesAttributes({})],
}

for (const subject of casesWith('tip')) {
  test(subject.id, async () => {
    const [code, showsLoss] = LOSSES[subject.id]
    assert.deepEqual(new Set(codesOf(expect.compileRanged(subject).tips)), new Set([code]))
    await showsLoss(subject)
  })
}
