// The check of promised values fails code that parses and means something else.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import compiler from '../../../dist/index.js'
import { judge } from './judge.mjs'

for (const [template, right, wrong, api = 'compile'] of [
  [`<p>{{ '4' / 2 | f }}</p>`, '_f("f")', '_f("g")'],
  ['<p :title="a /* x | y */" />', '"title":a', '"title":b'],
  ['<p @click="async () => save()" />', '"click":', '"click":()=>'],
  ['<p @click="api?.go" />', '$$f.apply', '$$f.bind'],
  ['<input v-model="(user.name)">', '"name"', '"name)"'],
  [`<p><b v-for="{ z = 'a in b' } in list" /></p>`, '(list)', '(b)'],
  ['<p a\\b="c" />', 'a\\\\b', 'a/b'],
  [`<p><b title='a"b' /></p>`, '&quot;', '&apos;', 'ssrCompile'],
])
  test(`${api} of ${template}`, () => {
    assert.equal(judge(template, {}, api).checked.length, 1)
    const original = compiler[api]
    const damaged = (source, options) => {
      const result = original(source, options)
      if (source !== template) return result
      return { ...result, render: result.render.replace(right, () => wrong) }
    }
    assert.match(judge(template, {}, api, { [api]: damaged }).difference, /does not mean/)
  })
