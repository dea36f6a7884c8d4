// The oldest Node that the package supports: the folder that OLDEST_NODE names, or conda-forge's
// build, which is installed into the user's cache folder on first use.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { delimiter, join } from 'node:path'
import { cachePath, projectPath } from './paths.mjs'

const { engines } = JSON.parse(fs.readFileSync(projectPath('package.json'), 'utf8'))
export const OLDEST_VERSION = engines.node.replace('>=', '')

function install() {
  const prefix = cachePath(`node-${OLDEST_VERSION}`)
  const finished = join(prefix, 'finished')
  if (fs.existsSync(finished)) return prefix
  for (const conda of ['micromamba', 'conda']) {
    fs.rmSync(prefix, { recursive: true, force: true })
    const args = ['create', '-q', '-y', '-p', prefix, '--override-channels', '-c', 'conda-forge']
    if (spawnSync(conda, [...args, `nodejs=${OLDEST_VERSION}`]).status !== 0) continue
    fs.writeFileSync(finished, '')
    return prefix
  }
  throw new Error(
    `Node ${OLDEST_VERSION} could not be installed with micromamba or conda. Set OLDEST_NODE to the folder of its program.`,
  )
}

/** Variables under which `node` is that version. */
export const withOldestNode = () => ({
  PATH: (process.env.OLDEST_NODE ?? join(install(), 'bin')) + delimiter + process.env.PATH,
})
