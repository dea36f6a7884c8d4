// Resolvers that do not read `exports` (Jest 27, webpack 4, the `resolve` package) look for a
// subpath as a file. `npm pack` calls this to add those files to the tarball, and to remove them.
//   node tools/entry-stubs.mjs add|add-if-dependency|remove
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'

const requiredFile = (target) =>
  typeof target === 'object' ? requiredFile(target.require ?? target.default) : target

// An install from git runs only `prepare`, in a clone far from the folder where npm was started.
const action = process.argv[2]
const isCheckout = (process.env.INIT_CWD ?? process.cwd()).startsWith(process.cwd())
if (action === 'add-if-dependency' && isCheckout) process.exit()

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'))
for (const [subpath, target] of Object.entries(exports)) {
  const file = requiredFile(target)
  if (!/^\.\/[\w/-]+$/.test(subpath) || !file?.endsWith('.js')) continue
  const folder = posix.dirname(subpath)
  if (action === 'remove') {
    rmSync(folder === '.' ? `${subpath}.js` : folder, { force: true, recursive: true })
  } else {
    mkdirSync(folder, { recursive: true })
    writeFileSync(
      `${subpath}.js`,
      `module.exports = require('./${posix.relative(folder, file)}')\n`,
    )
  }
}
