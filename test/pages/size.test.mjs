import assert from 'node:assert/strict'
import { test } from 'node:test'
import { compressed, leanSize, productionSize } from './size.mjs'

test('the lean build is at most 46 KB after brotli', (t) => {
  const size = leanSize()
  t.diagnostic(`${size} bytes`)
  assert.ok(size <= 46_000, `${size} bytes`)
})

test('the build without eval is at most 55 KB after brotli', (t) => {
  const size = compressed('dist/runtime.csp.js').length
  t.diagnostic(`${size} bytes`)
  assert.ok(size <= 55_000, `${size} bytes`)
})

// The aim is 32 KB. This keeps it from growing.
test('the production build is at most 40 KB after brotli', (t) => {
  const size = productionSize()
  t.diagnostic(`${size} bytes`)
  assert.ok(size <= 40_000, `${size} bytes`)
})
