import assert from 'node:assert/strict'
import { test } from 'node:test'
import { deflateSync } from 'node:zlib'
import fc from 'fast-check'
import { VERSION_1 } from './released-formats.mjs'
import { importSource } from './source.mjs'

const { NewerVersionError, readDraft, readLink, writeDraft, writeLink } =
  await importSource('state/stored-format.ts')
const linkOf = (record) => `#v1=${deflateSync(JSON.stringify(record)).toString('base64url')}`

/** With the fields that came later, at the values that leave the meaning as it was. */
const today = (workspace) => ({
  ...workspace,
  fileName: '',
  options: { ...workspace.options, memo: false, isTS: false },
})

test('a link and a draft of version 1 open', async () => {
  const { link, draft, workspace } = VERSION_1
  assert.deepEqual(await readLink(link), today(workspace))
  assert.deepEqual(readDraft(draft), {
    workspace: today(workspace),
    needsConsent: false,
    savedAt: 0,
  })
})

test('missing fields take the defaults of version 1, and unknown ones are skipped', async () => {
  assert.deepEqual(
    await readLink(linkOf({ template: '\uFEFF<p>\r\n</p>', later: 1 })),
    today({
      template: '<p>\n</p>',
      data: '{}',
      target: 'client',
      formatted: true,
      options: {
        whitespace: 'preserve',
        comments: false,
        optimize: true,
        shouldDecodeNewlines: false,
        shouldDecodeNewlinesForHref: false,
        functional: false,
        openDelimiter: '{{',
        closeDelimiter: '}}',
        scopeId: '',
      },
    }),
  )
})

test('any text survives a link and a draft', async () => {
  const unit = fc.constantFrom(...'<>"\\\n\t\0 a吗😀%#&', '\uD800')
  const property = fc.asyncProperty(fc.string({ unit, maxLength: 200 }), async (template) => {
    const draft = {
      workspace: { ...today(VERSION_1.workspace), template },
      needsConsent: true,
      savedAt: 1,
    }
    const link = await writeLink(draft.workspace)
    assert.match(link, /^#v1=[\w-]+$/)
    assert.deepEqual(await readLink(link), draft.workspace)
    assert.deepEqual(readDraft(writeDraft(draft)), draft)
  })
  await fc.assert(property, { seed: 1, numRuns: 50 })
})

test('a link that is cut anywhere, or changed, is refused', async () => {
  const { link } = VERSION_1
  for (let length = 1; length < link.length; length++) {
    await assert.rejects(readLink(link.slice(0, length)), `cut to ${length}`)
  }
  await assert.rejects(readLink(`${link.slice(0, 90)}AAAA${link.slice(94)}`))
})

test('a record of the wrong shape is refused', async () => {
  const fields = [
    { template: 1 },
    { data: {} },
    { target: 'x' },
    { options: { whitespace: 'x' } },
    { options: { comments: 'yes' } },
  ]
  for (const record of [null, [], ...fields.map((wrong) => ({ template: '', ...wrong }))]) {
    await assert.rejects(readLink(linkOf(record)), TypeError)
  }
})

test('a newer version is told apart from damage', async () => {
  await assert.rejects(readLink('#v2=anything'), NewerVersionError)
  assert.throws(() => readDraft('{"version":2}'), NewerVersionError)
})
