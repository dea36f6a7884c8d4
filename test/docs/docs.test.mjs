// A `js` block that imports this package is a program, and `// => value` after an expression in it
// is an assertion. Other blocks are parts of a page or of a tool's configuration; they must parse.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import { pathToFileURL } from 'node:url'
import { parse } from 'acorn'
import { projectPath } from '../support/paths.mjs'

const manual = readdirSync(projectPath('docs')).filter((name) => name.endsWith('.md'))
const pages = ['README.md', ...manual.map((name) => `docs/${name}`)]
const read = (page) => readFileSync(projectPath(page), 'utf8')

const parseModule = (code) => parse(code, { ecmaVersion: 'latest', sourceType: 'module' })

function withAssertions(code) {
  let program = "import assert from 'node:assert/strict'\n"
  for (const { type, start, end } of parseModule(code).body) {
    const statement = code.slice(start, end)
    const expected = type === 'ExpressionStatement' && /^\s*\/\/ => (.*)/.exec(code.slice(end))
    program += expected ? `assert.deepEqual(${statement}, ${expected[1]});\n` : `${statement};\n`
  }
  assert.equal(program.split('assert.deepEqual(').length, code.split('// => ').length)
  return program
}

// Inside the project, so that the package's name resolves to this build.
const scratch = projectPath('build/docs-examples')
mkdirSync(scratch, { recursive: true })

for (const page of pages) {
  const blocks = [...read(page).matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code)
  blocks.forEach((code, index) => {
    const isProgram = /(from |require\()'vue-template-wasm'/.test(code) && code.includes('// => ')
    test(`${page}: example ${index + 1} ${isProgram ? 'gives its results' : 'parses'}`, async () => {
      if (!isProgram) return assert.doesNotThrow(() => parseModule(code))
      const file = join(scratch, `${page.replaceAll('/', '-')}-${index}.mjs`)
      writeFileSync(file, withAssertions(code))
      await import(pathToFileURL(file))
    })
  })

  test(`${page}: links lead to files`, () => {
    const prose = read(page)
      .replace(/^```.*?^```/gms, '')
      .replace(/`.*?`/g, '')
    for (const [, target] of prose.matchAll(/\]\((?!https?:|#)([^)#]+)/g))
      assert.ok(existsSync(projectPath(dirname(page), target)), target)
  })
}

test('the README links to every page', () => {
  for (const page of pages.slice(1)) assert.ok(read('README.md').includes(`](${page})`), page)
})

test('the check of layers rejects an import from a later layer, in C and in TypeScript', () => {
  const cwd = join(scratch, 'layers')
  const files = {
    'src/api/a.ts': "import { a } from '../binding/own'\nimport { b } from '../cli/files'\n",
    'src/compiler/html/a.c': '#include "base/str.h"\n#include "parse/parse.h"\n',
  }
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(join(cwd, dirname(file)), { recursive: true })
    writeFileSync(join(cwd, file), text)
  }
  const { status, stderr } = spawnSync('node', [projectPath('tools/check-layers.mjs')], { cwd })
  assert.equal(status, 1)
  assert.deepEqual(String(stderr).trim().split('\n').sort(), [
    'api/a.ts must not import cli/files',
    'compiler/html/a.c must not import compiler/parse/parse.h',
  ])
})
