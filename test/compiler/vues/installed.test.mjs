// The default of `vueVersion`, in projects of several layouts.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { test } from 'node:test'
import compiler from '../../../dist/index.js'
import { projectPath } from '../../support/paths.mjs'

const TEMPLATE = '<x-a><slot slot-scope="b" v-if="c">d</slot></x-a>'
const vue = (folder, version) => ({ [`${folder}/package.json`]: { name: 'vue', version } })

const LAYOUTS = {
  'a plain project': { files: vue('node_modules/vue', '2.6.10'), expected: '2.6.10' },
  'no Vue': { files: {}, expected: '2.7.16' },
  'only Vue 3': { files: vue('node_modules/vue', '3.5.0'), expected: '2.7.16' },
  'a package of a monorepo with another Vue 2 at its root': {
    files: { ...vue('node_modules/vue', '2.7.16'), ...vue('app/node_modules/vue', '2.6.0') },
    cwd: 'app',
    expected: '2.6.0',
  },
  'a monorepo with Vue 3, built from its root': {
    files: { ...vue('node_modules/vue', '3.5.0'), ...vue('app/node_modules/vue', '2.5.22') },
    filename: 'app/src/App.vue',
    expected: '2.5.22',
  },
  'a monorepo with another Vue 2 at its root, built from there': {
    files: { ...vue('node_modules/vue', '2.7.16'), ...vue('app/node_modules/vue', '2.6.10') },
    filename: 'app/src/App.vue',
    expected: '2.6.10',
  },
  'Vue 2 under an alias, beside Vue 3': {
    files: {
      'package.json': { dependencies: { vue: '3', vue2: 'npm:vue@^2.6.0' } },
      ...vue('node_modules/vue', '3.5.0'),
      ...vue('node_modules/vue2', '2.6.10'),
    },
    expected: '2.6.10',
  },
  "pnpm's peer, from a folder with no Vue": {
    files: vue('node_modules/.pnpm/ours/node_modules/vue', '2.6.10'),
    ours: 'node_modules/.pnpm/ours/node_modules/vue-template-compiler',
    expected: '2.6.10',
  },
}

for (const [name, layout] of Object.entries(LAYOUTS))
  test(name, (t) => {
    const { files, cwd = '.', filename, ours = 'node_modules/vue-template-compiler' } = layout
    const root = fs.mkdtempSync(join(tmpdir(), 'vtw-vue-'))
    t.after(() => fs.rmSync(root, { recursive: true }))
    for (const [path, manifest] of Object.entries(files)) {
      fs.mkdirSync(dirname(join(root, path)), { recursive: true })
      fs.writeFileSync(join(root, path), JSON.stringify(manifest))
    }
    for (const file of ['index.js', 'compiler.wasm'])
      fs.cpSync(projectPath('dist', file), join(root, ours, file))
    const call = JSON.stringify([TEMPLATE, { filename: filename && join(root, filename) }])
    const script = `require(${JSON.stringify(join(root, ours))}).compile(...${call}).render`
    const options = { cwd: join(root, cwd), encoding: 'utf8', env: {} }
    assert.equal(
      execFileSync(process.execPath, ['-p', script], options).trim(),
      compiler.compile(TEMPLATE, { vueVersion: layout.expected }).render,
    )
  })
