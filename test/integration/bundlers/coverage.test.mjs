// Istanbul's coverage of a template, through its source map.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { Project, tarball } from '../../support/project.mjs'

const TEMPLATE = `<div>
  <h1>{{ title }}</h1>
  <p v-if="title">Shown</p>
  <p v-else>Not {{ title }}</p>
</div>`

const project = new Project().write({
  'cover.cjs': `
    const { createCoverageMap } = require('istanbul-lib-coverage')
    const { createInstrumenter } = require('istanbul-lib-instrument')
    const { createSourceMapStore } = require('istanbul-lib-source-maps')
    const Vue = require('vue')
    const { compileTemplate } = require('vue-template-wasm/compiler-sfc')

    const memo = process.argv[2] === 'true'
    const { code, map } = compileTemplate({ source: ${JSON.stringify(TEMPLATE)}, filename: 'a.html', memo })
    const counted = createInstrumenter().instrumentSync(code, __dirname + '/a.js', map)
    new Vue({ data: { title: 'a' }, render: Function(counted + ';return render')() })._render()
    createSourceMapStore().transformCoverage(createCoverageMap(__coverage__)).then((mapped) => {
      const { branchMap, b } = mapped.fileCoverageFor(mapped.files()[0])
      console.log(JSON.stringify(Object.keys(b).map((id) =>
        branchMap[id].locations.map(({ start }, i) => ({ line: start.line, runs: b[id][i] })))))
    })`,
})

test('an untaken v-else is reported on its own line, with and without memo', async () => {
  await project.install(
    ...[tarball(), 'vue@2.7.16', 'istanbul-lib-coverage@3.2.2'],
    ...['istanbul-lib-instrument@6.0.3', 'istanbul-lib-source-maps@5.0.6'],
  )
  for (const memo of [false, true]) {
    const { stdout } = await project.run('node', ['cover.cjs', `${memo}`])
    assert.deepEqual(
      JSON.parse(stdout),
      [
        [
          { line: 3, runs: 1 },
          { line: 4, runs: 0 },
        ],
      ],
      `memo: ${memo}`,
    )
  }
})
