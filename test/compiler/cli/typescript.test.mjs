// TypeScript in templates, from a copy of the package that can find no Vue.
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { placeOf } from '../../support/place-of.mjs'
import { projectPath } from '../../support/paths.mjs'
import { projectOf } from './vtw.mjs'

const TYPED = '<p :t="x as string | undefined" @click="a!.go">{{ (size as number).toFixed(1) }}</p>'
const PLAIN = '<p :t="x" @click="a.go">{{ (size).toFixed(1) }}</p>'
const component = (script, html = TYPED) =>
  `<script ${script}></script>\n<template>${html}</template>`

const project = projectOf({
  'plain.html': PLAIN,
  'typed.html': TYPED,
  'ts.vue': component('lang="ts"'),
  'tsx.vue': component('lang="tsx"'),
  'src.vue': '<template src="./typed.html" /><script lang="ts" src="./a.ts"></script>',
  'setup.vue': component('setup lang="ts"'),
  'js.vue': component('lang="js"'),
  'page.html': `<div id="app">${TYPED}</div>`,
})
project.copy(projectPath('dist'), '.package/dist')
const vtw = (args) =>
  project.attempt(process.execPath, ['.package/dist/vtw.js', ...args.split(' ')])

describe('TypeScript', { concurrency: true }, () => {
  for (const command of ['compile', 'compile -f json', 'compile --ssr']) {
    test(`vtw ${command} gives the code of the template without its types`, async () => {
      const plain = await vtw(`${command} plain.html`)
      assert.match(plain.stdout, /toFixed/)
      for (const input of ['ts.vue', 'tsx.vue', 'src.vue', '--ts typed.html'])
        assert.deepEqual(await vtw(`${command} ${input}`), plain, input)
    })
  }

  test('a map leads to the column in the file', async () => {
    const { stdout } = await vtw('compile -m ts.vue')
    const map = Buffer.from(stdout.split('base64,')[1], 'base64').toString()
    const column = `<template>${TYPED}`.indexOf('size')
    assert.equal(placeOf(stdout, map, '_vm.size'), `ts.vue:2:${column}`)
  })

  test('is an error where it is not turned on, and in a page', async () => {
    const filesWithErrors = async (args) => {
      const { findings, failures } = JSON.parse((await vtw(`check --json . ${args}`)).stdout)
      assert.deepEqual(failures, [])
      return [...new Set(findings.map(({ file }) => file))]
    }
    assert.deepEqual(await filesWithErrors('--pages'), ['js.vue', 'page.html', 'typed.html'])
    assert.deepEqual(await filesWithErrors('--pages --ts'), ['page.html'])
  })
})
