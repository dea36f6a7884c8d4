import assert from 'node:assert/strict'
import { test } from 'node:test'
import { DOWNLOADS, downloadSize } from './size.mjs'

for (const { files, guard } of DOWNLOADS)
  test(`${files.join(' and ')}: at most ${guard / 1000} KB after brotli`, (t) => {
    const size = downloadSize(files)
    t.diagnostic(`${size} bytes`)
    assert.ok(size <= guard, `${size} bytes`)
  })
