// Published packages that tests read. They are unpacked into the user's cache folder on first use.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { join } from 'node:path'
import { cachePath } from './paths.mjs'

/** The folder of a package such as `vue@2.6.0`, inside the cache's folder `group`. */
export function unpackedPackage(group, spec) {
  const folder = cachePath(group, spec.replace('/', '+'))
  if (fs.existsSync(folder)) return folder
  fs.mkdirSync(cachePath(group), { recursive: true })
  const cwd = fs.mkdtempSync(cachePath(group, '.download-'))
  try {
    execFileSync('npm', ['pack', spec, '--ignore-scripts', '--loglevel=error'], { cwd })
    execFileSync('tar', ['-xzf', fs.readdirSync(cwd)[0]], { cwd, stdio: 'pipe' })
    // The folder appears by one rename, so a concurrent run sees all of it or nothing.
    fs.renameSync(join(cwd, 'package'), folder)
  } catch (error) {
    if (!fs.existsSync(folder)) throw error
  } finally {
    fs.rmSync(cwd, { recursive: true, force: true })
  }
  return folder
}
