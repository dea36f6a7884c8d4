import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { describe, test } from 'node:test'
import { compileFunction } from 'node:vm'
import { eachMapping, originalPositionFor, TraceMap } from '@jridgewell/trace-mapping'
import { tokenizer } from 'acorn'
import { loadCorpus } from '../../support/corpus.mjs'
import { anyTemplate, sample } from '../../support/generator.mjs'
import { codeOf } from '../../support/results.mjs'
import { compile } from '../../../dist/index.js'

const Vue = createRequire(import.meta.url)('vue/dist/vue.runtime.common.prod.js')

const CODE_BREAK = /\r\n|[\n\r\u2028\u2029]/g
const TEXT_BREAK = /\r\n|[\n\r]/g

const lineStarts = (text, breaks) => [
  0,
  ...[...text.matchAll(breaks)].map((match) => match.index + match[0].length),
]

/** Each function of the template, with `origin(line, column)` as an offset in the template. */
function mappedFunctions(template, options) {
  const result = compile(template, { ...options, sourceMap: true, filename: 'a.vue' })
  const starts = lineStarts(template, TEXT_BREAK)
  const maps = [result.map, ...result.staticMaps]
  return [result.render, ...result.staticRenderFns].map((code, index) => {
    const map = new TraceMap(maps[index])
    const origin = (line, column) => {
      const found = originalPositionFor(map, { line, column })
      return found.line && starts[found.line - 1] + found.column
    }
    return { code, map, origin, starts }
  })
}

function* tokensOf(code) {
  for (const token of tokenizer(code, { ecmaVersion: 2025, locations: true }))
    yield { text: code.slice(token.start, token.end), ...token.loc.start }
}

// Each `nameN` and `<x-N>` occurs once, so its true place is known.
const TEMPLATE = `<div title="😀 &amp; 𠮷">
  <x-1 v-for="(name1, name2) in name3" :key="name4 &amp;&amp; name5" @click.stop="name6(name7)">
    😀 &copy; &#x1F600; {{ name8 &lt; name9 }} {{ name10 | upper(name11) }}
  </x-1>
  <x-2 v-if="'😀' +
      name12" v-model.trim="name13[name14]" :a.sync="name15.b" :[name16]="{ name17 }"/>
  <x-3 v-else-if="'\u2028' + name18" #default="{ name19 }" v-bind="name20" v-on="name21"/>
  <x-4 v-else :class="[name22]" :style="name23" v-show="name24" v-foo:[name25]="name26"/>
  <x-5 v-once @[name27]="name28 = &quot;a&quot; + name29"><slot :a="name30"/></x-5>
  <input v-model="name31" type="checkbox" :value="name32"><p v-html="name33"></p>
</div>`

for (const stripWith of [false, true])
  describe(stripWith ? 'without `with`' : 'with `with`', () => {
    for (const [label, template] of [
      ['LF', TEMPLATE],
      ['CRLF and a BOM', `\ufeff\r\n${TEMPLATE.replaceAll('\n', '\r\n')}`],
    ])
      test(`each name and element maps to its place: ${label}`, () => {
        const seen = new Set()
        for (const { code, origin } of mappedFunctions(template, { stripWith })) {
          const tokens = [...tokensOf(code)]
          for (const [index, { text }] of tokens.entries()) {
            const isTag = /^'x-\d'$/.test(text) && tokens[index - 2].text === '_c'
            if (!isTag && !/^name\d+$/.test(text)) continue
            const { line, column } = tokens[isTag ? index - 2 : index]
            const wanted = new RegExp(isTag ? `<${text.slice(1, -1)}` : `${text}\\b`)
            assert.equal(origin(line, column), template.search(wanted), text)
            seen.add(text)
          }
        }
        assert.equal(seen.size, 38)
      })

    for (const [template, culprit] of [
      ['<p>\r\n  😀 &amp; {{ user.address.street }}</p>', 'street'],
      ['<p\n  :title="1 &lt; 2 &amp;&amp;\n    user.greet()"></p>', 'greet'],
      ['<p>\n<i v-for="each in [user]">{{ each.a.boom }}</i></p>', 'boom'],
      ['<p>\n\t{{ fail(1) }}</p>', 'fail'],
      ['<p><b v-once>\n{{ user.a.boom }}</b></p>', 'boom'],
    ])
      test(`an exception in a render maps to ${culprit} in ${JSON.stringify(template)}`, () => {
        const { code, origin } = mappedFunctions(template, { stripWith }).at(-1)
        const vm = new Vue({ data: { user: {} }, methods: { fail: () => assert.fail() } })
        assert.throws(
          () => compileFunction(code, [], { filename: 'render' }).call(vm),
          ({ stack }) => {
            const [, line, column] = /render:(\d+):(\d+)/.exec(stack)
            assert.equal(origin(Number(line), column - 1), template.indexOf(culprit))
            return true
          },
        )
      })

    test('asking for maps changes no code, and every segment is inside both texts', () => {
      const corpus = loadCorpus().filter((_, index) => index % 4 === 0)
      for (const template of [
        ...corpus.map((each) => each.template),
        ...sample(anyTemplate, 400),
      ]) {
        const plain = codeOf(compile(template, { stripWith }))
        const functions = mappedFunctions(template, { stripWith })
        assert.deepEqual(
          functions.map(({ code }) => code),
          [plain.render, ...plain.staticRenderFns],
        )
        for (const { code, map, starts } of functions) {
          const codeStarts = lineStarts(code, CODE_BREAK)
          eachMapping(map, (segment) => {
            const at = codeStarts[segment.generatedLine - 1] + segment.generatedColumn
            const from = starts[segment.originalLine - 1] + segment.originalColumn
            assert.ok(at < (codeStarts[segment.generatedLine] ?? code.length), template)
            assert.ok(from < (starts[segment.originalLine] ?? template.length), template)
          })
        }
      }
    })
  })
