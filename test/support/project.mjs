// A user's project in a temporary folder, where nothing of the checkout can be resolved.
import { execFile } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { projectPath } from './paths.mjs'

/** The file that `make tarball` wrote. */
export function tarball() {
  const folder = projectPath('build/tarball')
  return join(folder, fs.readdirSync(folder)[0])
}

// What the test runner, make and npm set for their children would change how the tools behave.
const INHERITED = /^(NODE_(ENV|PATH|TEST_CONTEXT)|MAKE\w+|MFLAGS|(FORCE|NO)_COLOR)$/

export function userEnvironment(variables) {
  const kept = Object.entries(process.env).filter(([name]) => !INHERITED.test(name))
  return { ...Object.fromEntries(kept), ...variables }
}

const temporaryFolders = []
process.once('exit', () => {
  for (const folder of temporaryFolders) fs.rmSync(folder, { recursive: true, force: true })
})

export class Project {
  /** Starts as a copy of `folders`, and is removed when the process ends. */
  constructor(...folders) {
    this.folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), 'vtw-project-')))
    temporaryFolders.push(this.folder)
    for (const folder of folders) this.copy(folder)
  }

  path = (...parts) => join(this.folder, ...parts)
  has = (file) => fs.existsSync(this.path(file))
  read = (file) => fs.readFileSync(this.path(file), 'utf8')
  copy = (from, to = '.') => fs.cpSync(from, this.path(to), { recursive: true })

  /** `files` holds contents by path. */
  write(files) {
    for (const [file, content] of Object.entries(files)) {
      fs.mkdirSync(dirname(this.path(file)), { recursive: true })
      fs.writeFileSync(this.path(file), content)
    }
    return this
  }

  /** Resolves to `{ status, stdout, stderr, output }`, whatever the exit code. */
  attempt(command, args, { env, input } = {}) {
    const options = { cwd: this.folder, env: userEnvironment(env), maxBuffer: Infinity }
    return new Promise((resolve) => {
      const child = execFile(command, args, options, (error, stdout, stderr) => {
        const status = error ? (error.code ?? error.signal) : 0
        resolve({ status, stdout, stderr, output: stdout + stderr })
      })
      child.stdin.on('error', () => {}).end(input)
    })
  }

  /** Like `attempt`, but rejects unless the command succeeds. */
  async run(command, args, options) {
    const result = await this.attempt(command, args, options)
    if (result.status !== 0) throw new Error(`${command} ${args.join(' ')}:\n${result.output}`)
    return result
  }

  /** A committed lock names no registry. Without addresses, npm reads each package's whole history. */
  async addAddressesToLock() {
    const registry = (await this.run('npm', ['config', 'get', 'registry'])).stdout.trim()
    const lock = JSON.parse(this.read('package-lock.json'))
    for (const [path, entry] of Object.entries(lock.packages)) {
      const name = entry.name ?? path.split('node_modules/').at(-1)
      const file = `${name}/-/${basename(name)}-${entry.version}.tgz`
      if (entry.integrity) entry.resolved = `${registry.replace(/\/$/, '')}/${file}`
    }
    this.write({ 'package-lock.json': JSON.stringify(lock) })
  }

  /** Installs what package.json lists, and `packages`. */
  install(...packages) {
    if (!this.has('package.json')) this.write({ 'package.json': '{ "private": true }' })
    return this.run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', ...packages])
  }
}
