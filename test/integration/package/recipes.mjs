// The recipes of docs/replacing.md, as the page gives them.
import { readFileSync } from 'node:fs'
import { basename } from 'node:path'
import { projectPath } from '../../support/paths.mjs'
import { tarball } from '../../support/project.mjs'

const page = readFileSync(projectPath('docs/replacing.md'), 'utf8')

/** The code blocks under a heading, by language. */
function blocksUnder(heading) {
  const section = page.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`))
  const blocks = section.matchAll(/^```(\w+)\n(.*?)^```/gms)
  return Object.fromEntries([...blocks].map(([, language, code]) => [language, code]))
}

/** Changes the project as the page says for `manager`. Installing is left to the caller. */
export function applyRecipe(project, manager) {
  project.copy(tarball(), `vendor/${basename(tarball())}`)
  const { json, yaml } = blocksUnder(manager)
  const manifest = JSON.parse(project.read('package.json'))
  for (const [key, entries] of Object.entries(JSON.parse(json)))
    manifest[key] = { ...manifest[key], ...entries }
  project.write({ 'package.json': JSON.stringify(manifest, null, 2) })
  if (yaml) project.write({ 'pnpm-workspace.yaml': yaml })
}
