// The Chinese findings, held to the compiler's own tables.
import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { compile } from 'vue-template-wasm'
import { DIAGNOSTIC_CODES } from '../support/diagnostics.mjs'
import { projectPath } from '../support/paths.mjs'
import { importSource } from './source.mjs'

const { readMessageFormats } = await importSource('../message-formats.mts')
const { translate } = await importSource('text/translate.ts')
const { zhFindings } = await importSource('text/zh-findings.ts')

const english = readMessageFormats(projectPath('src/compiler'))
const inChinese = (code, message) => translate({ code, message }, english, zhFindings)
const fill = (format, ...details) => format.replace(/%([12])/g, (_, digit) => details[digit - 1])
const blanksOf = (format) => new Set(format.match(/%\d/g))

test('every code and every clause has a translation, with the same details', () => {
  const problems = readFileSync(projectPath('src/compiler/ecma/problems.h'), 'utf8')
  assert.deepEqual(Object.keys(english.codes), DIAGNOSTIC_CODES)
  assert.equal(Object.keys(english.clauses).length, problems.match(/#define PROBLEM_/g).length)
  for (const table of ['codes', 'clauses']) {
    assert.deepEqual(Object.keys(zhFindings[table]).sort(), Object.keys(english[table]).sort())
    for (const [name, text] of Object.entries(zhFindings[table])) {
      assert.match(text, /\p{Script=Han}/u, name)
      assert.deepEqual(blanksOf(text), blanksOf(english[table][name]), name)
    }
  }
})

test('details are carried over as they are, whatever they look like', () => {
  for (const [code, format] of Object.entries(english.codes)) {
    for (const first of ['a', '', '$& %2 (.*) "吗": b. c', format]) {
      const message = fill(format, first, 'z')
      assert.equal(inChinese(code, message), fill(zhFindings.codes[code], first, 'z'))
    }
  }
})

test('a real finding is translated with its clause', () => {
  const [{ code, msg }] = compile('<p :a="b +"/>', { outputSourceRange: true }).errors
  assert.equal(
    inChinese(code, msg),
    `“b +”不是 JavaScript 表达式：${zhFindings.clauses.NO_VALUE}。`,
  )
})
