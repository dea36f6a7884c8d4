// The `fix` cases: each check is the case's `right`, on the real runtime.
import assert from 'node:assert/strict'
import { mock, test } from 'node:test'
import compiler from '../../../dist/index.js'
import { codesOf } from '../../support/results.mjs'
import { fire } from '../../support/runtime.mjs'
import { casesWith } from './cases.mjs'
import * as expect from './expectations.mjs'

const CHECKS = {
  'async-arrow-handler': expect.callsGo(),
  'non-ascii-method-handler': expect.callsGo({ withEvent: true }),
  'if-statement-handler': expect.callsGo(),
  'filter-name-with-colon': expect.hasTitle('ns(1,2)'),
  'named-slot-default-value': expect.rendersText('s:5'),
  'comment-between-if-else': expect.mounted((vm) => assert.equal(vm.$el.innerHTML, '<i></i>')),
  'v-model-line-break': expect.typingSets((vm) => vm.o.k),
  'ssr-style-newline': expect.served(({ style }, html) => {
    assert.deepEqual([parseInt(style.top), parseInt(style.left)], [0, 0])
    assert.doesNotMatch(html, /\\/)
  }),
  'ssr-v-html-then-else-component': expect.served((p) => assert.equal(p.innerHTML, '<b></b>')),
  'code-frame-crlf-hang'(subject) {
    const [{ start, end }] = expect.compileRanged(subject).errors
    const frame = compiler.generateCodeFrame(subject.template, start, end)
    assert.ok(frame.includes('14 |  <br :a="(">\n   |      ^^^^^^\n'), frame)
  },
  'root-attribute-has-own-property': expect.rendersAttrs(['hasOwnProperty', 'x']),
  'attribute-constructor': expect.mounted((vm) =>
    assert.equal(vm.$el.innerHTML, '<p constructor="x"></p>'),
  ),
  'event-constructor': expect.listensTo('constructor'),
  'modifier-constructor': expect.mounted((vm, calls) => {
    fire(vm.$el, 'keyup', { key: 'a', keyCode: 65 })
    assert.equal(calls.length, 0)
    assert.match(
      String(vm.$options.render),
      /_k\(\$event.keyCode,"constructor",undefined,\$event.key,undefined\)/,
    )
  }),
  'directive-has-own-property': expect.emitsDirective('hasOwnProperty'),
  'directive-proto': expect.emitsDirective('__proto__'),
  'ssr-prop-constructor': expect.servesAttributes({}),
  'ssr-single-quoted-with-double': expect.servesAttributes({ title: 'a "b"' }),
  'ssr-escaped-apostrophe': expect.servesAttributes({ title: "it's" }),
  'v-on-object-with-modifier'(subject) {
    const printed = mock.method(console, 'error')
    assert.deepEqual(codesOf(expect.compileRanged(subject).errors), ['v-on-object-modifiers'])
    assert.equal(printed.mock.callCount(), 0)
    printed.mock.restore()
  },
  'sfc-unclosed-script'({ template }) {
    const { script, errors } = compiler.parseComponent(template, { outputSourceRange: true })
    assert.equal(script.content, 'let a = 1')
    assert.deepEqual(codesOf(errors), ['missing-end-tag'])
  },
  'attribute-name-backslash': expect.rendersAttrs(['a\\', '1']),
  'attribute-name-escape': expect.rendersAttrs(['a\\nb', '1']),
  'v-slot-name-backslash': expect.rendersText('a\\b:x'),
  'directive-name-backslash': expect.bindsDirective('a\\t'),
  'filter-name-quote': expect.reports('invalid-filter'),
  'v-model-parenthesised': expect.typingSets((vm) => vm.o.k),
  'v-model-optional-chain': expect.reports('unassignable-target'),
  'v-model-call': expect.reports('unassignable-target'),
  'line-comment-in-handler': expect.callsGo(),
  'block-comment-with-pipe': expect.hasTitle('1'),
  'string-ending-in-backslash': expect.rendersText('f(c:\\)'),
  'filter-space-before-arguments': expect.rendersText('f(1,2)'),
  'semicolon-in-binding': expect.reports('invalid-expression'),
  'invalid-expression-in-v-else': expect.reports('invalid-expression'),
  'v-pre-checks-raw-attributes': expect.isClean,
  'dynamic-event-twice': expect.callsGo({ times: 2 }),
  'v-for-default-with-in': expect.rendersText('a in b'),
  'u2028-inside-interpolation': expect.rendersText('3'),
  'crlf-custom-delimiters': expect.rendersText('3'),
  'ssr-attribute-quote': expect.servesAttributes({ title: 'a"b' }),
  'ssr-style-quote': expect.servesAttributes({ style: 'font-family:"A B"' }),
  'textarea-error-range'(subject) {
    const [{ start, end }] = expect.compileRanged(subject).errors
    assert.equal(subject.template.slice(start, end), '{{ ( }}')
  },
  'malformed-tag-range': (subject) =>
    assert.equal(expect.compileRanged(subject).errors[0].start, 7),
  'template-in-nested-v-pre': expect.mounted((vm) =>
    assert.equal(vm.$el.querySelector('p > template').firstChild.outerHTML, '<i>{{ a }}</i>'),
  ),
  'attribute-named-entity': expect.hasTitle('a\xa0©'),
  'nested-pre': expect.rendersText('ab\n\n  c'),
  'textarea-two-newlines': expect.rendersText('\nabc'),
  'else-if-scoped-slot-stale': expect.textGoes('s:one', 's:two'),
  'same-slot-name-two-v-ifs': expect.rendersText('s:one'),
  'v-model-type-in-v-pre': expect.rendersHtml('<div><input :type="t" v-model="a"></div>'),
  'v-pre-slot': expect.rendersHtml('<div><slot name="a">x</slot></div>'),
  'dynamic-arg-on-slot-camelized': (subject) =>
    assert.match(expect.compileRanged(subject).render, /_d\(\{\},\[a-b,1\]\)/),
  'v-once-in-scoped-slot': expect.rendersText('s:7'),
  'style-semicolon-in-string': expect.hasStyle({ content: "'a;b'", top: '0' }),
  'style-value-over-two-lines': expect.mounted(({ $el }) =>
    assert.equal($el.style.marginLeft, '2px'),
  ),
  'ssr-attribute-ampersand': expect.servesAttributes({ title: '&lt;' }),
  'ssr-dynamic-attribute-name': expect.servesAttributes({ click: '1' }),
  'ssr-v-pre-v-html': expect.served((p) => assert.equal(p.innerHTML, 'x')),
  'ssr-contenteditable-value': expect.servesAttributes({ contenteditable: 'plaintext-only' }),
  'pre-crlf-first-newline': expect.rendersText('a'),
  'textarea-condense': expect.rendersText('a\n  b'),
  'condense-inside-string-literal': expect.rendersText('a   b'),
}

for (const subject of casesWith('fix')) {
  test(`${subject.id}: ${subject.right}`, () => CHECKS[subject.id](subject))
}
