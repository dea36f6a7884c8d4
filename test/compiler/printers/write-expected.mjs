import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { projectPath } from '../../support/paths.mjs'
import { OUTPUTS } from './printers.mjs'

for (const { file, print } of OUTPUTS) {
  mkdirSync(dirname(projectPath(file)), { recursive: true })
  writeFileSync(projectPath(file), await print())
}
