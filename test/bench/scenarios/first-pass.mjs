import { execFileSync } from 'node:child_process'
import { projectPath } from '../../support/paths.mjs'
import { interleave } from '../measure.mjs'
import { corpusTemplates } from '../sides.mjs'

export default async function () {
  const input = JSON.stringify(corpusTemplates())
  const inNewProcess = (compiler) => () =>
    Number(
      execFileSync(process.execPath, [projectPath('test/bench/first-pass.mjs'), compiler], {
        input,
      }),
    )
  const times = await interleave({
    ours: inNewProcess(projectPath('dist/index.js')),
    reference: inNewProcess('vue-template-compiler'),
    rounds: 9,
  })
  return [{ name: 'compile, Node, first pass with loading', target: 10, ...times }]
}
