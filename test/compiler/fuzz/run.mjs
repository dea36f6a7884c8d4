// Runs fuzzers, one a core: node run.mjs SECONDS TARGET... What they learn is kept in build/fuzz.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import { availableParallelism } from 'node:os'
import { projectPath } from '../../support/paths.mjs'
import { writeSeeds } from './seeds.mjs'

const [seconds, ...waiting] = process.argv.slice(2)

function summary(log) {
  const [, executions, edges] = log.match(/^#(\d+)\s+DONE\s+cov: (\d+)/m)
  return `${Number(executions).toLocaleString('en')} executions, ${edges} edges, no finding`
}

async function fuzz(target) {
  const corpus = projectPath('build/fuzz/corpus', target)
  const logFile = projectPath('build/fuzz', `${target}.log`)
  fs.mkdirSync(corpus, { recursive: true })
  const flags = [
    `-max_total_time=${seconds}`,
    '-max_len=2048',
    '-timeout=20',
    `-dict=${projectPath('test/compiler/fuzz/words.dict')}`,
    `-artifact_prefix=${projectPath('build/fuzz', target)}-`,
  ]
  const fuzzer = spawn(
    projectPath('build/fuzz/bin', target),
    [...flags, corpus, writeSeeds(target)],
    {
      stdio: ['ignore', 'ignore', fs.openSync(logFile, 'w')],
    },
  )
  const [status] = await once(fuzzer, 'close')
  const log = fs.readFileSync(logFile, 'utf8')
  console.log(`${target}: ${status === 0 ? summary(log) : `FAILED, see ${logFile}`}`)
  if (status !== 0) process.exitCode = 1
}

async function work() {
  while (waiting.length > 0) await fuzz(waiting.shift())
}

await Promise.all(Array.from({ length: availableParallelism() }, work))
