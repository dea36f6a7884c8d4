import assert from 'node:assert/strict'
import { readFileSync } from 'node:fs'
import { test } from 'node:test'
import { projectPath } from '../../support/paths.mjs'
import { OUTPUTS } from './printers.mjs'

for (const { file, print } of OUTPUTS)
  test(`${file} is as \`make expected-code\` would write it`, async () =>
    assert.equal(await print(), readFileSync(projectPath(file), 'utf8')))
