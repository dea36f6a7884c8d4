// What the loader says when a load fails, and that it can be tried again.
/* global Vue, errorOf, local, logged, sheets, showFile, start */
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { component, inApp } from './loader-page.mjs'

const INDEX_PAGE = '<!DOCTYPE html>\n<html><script src="app.js"></script></html>'
const afterLines = (...lines) => ['<template>', '  <p />', '</template>', ...lines].join('\n')
const withScript = (code) => afterLines('<script>', code, '</script>')

for (const [name, source, expected, others] of [
  [
    'a missing import',
    withScript("import A from './A.vue'"),
    /^\/App\.vue:5: \/A\.vue could not be read: HTTP 404$/,
  ],
  [
    'an import with no extension',
    withScript('import "./store"'),
    /^\/App\.vue:5: \/store .* Add the file's extension/,
  ],
  [
    'a missing src',
    afterLines('<style src="./a.css"></style>'),
    /^\/App\.vue:4: \/a\.css could not be read/,
  ],
  [
    'a missing script',
    afterLines('<script src="./a.js"></script>'),
    /^\/App\.vue:4: \/a\.js could not be read/,
  ],
  [
    'a missing @import',
    afterLines('<style>', '@import "a.css";', '</style>'),
    /^\/App\.vue:5: \/a\.css could not/,
  ],
  [
    'an index page',
    INDEX_PAGE,
    /^\/App\.vue: It could not be read: it is a whole HTML page\. The server/,
  ],
  [
    'an index page for a script',
    withScript("import './a.js'"),
    /^\/App\.vue:5: \/a\.js .* index page/,
    { 'a.js': INDEX_PAGE },
  ],
  [
    'another encoding',
    { body: Buffer.from(component('<p>é</p>'), 'latin1') },
    /^\/App\.vue: .* not UTF-8/,
  ],
  ['no blocks', 'Not found', /^\/App\.vue:1: It has no <template>/],
  [
    'an unknown bare name',
    withScript("\nimport 'lodash'"),
    /^\/App\.vue:6: "lodash" is an unknown bare name\. .*`modules`.*import map/,
  ],
  [
    'one in a dynamic import',
    withScript("await import('lodash')"),
    /^\/App\.vue:5: "lodash" is an unknown bare name/,
  ],
  [
    'a script with a lang',
    afterLines('<script lang="ts">', 'let a', '</script>'),
    /^\/App\.vue:5: There is no function for "ts" in the option `languages`/,
  ],
  [
    'a template with a lang',
    '\n<template lang="pug">p</template>',
    /^\/App\.vue:2: There is no function for "pug"/,
  ],
  [
    'a file with a lang',
    withScript("import './a.scss'"),
    /^\/a\.scss:1: There is no function for "scss"/,
    { 'a.scss': 'a {}' },
  ],
  [
    'a language that throws',
    afterLines('<style lang="picky">', 'a {}', '</style>'),
    /^\/App\.vue:5: picky: No\.$/,
  ],
  ['a syntax error', withScript("import 'vue'\nlet a = = 1"), /^\/App\.vue:6: SyntaxError: /],
  [
    'an unclosed bracket',
    withScript('export default {\n  a: [1,\n}'),
    /^\/App\.vue:7: SyntaxError: /,
  ],
  [
    'a bracket that is open at the end',
    `${withScript('f({')}\n<style>\n\n</style>`,
    /^\/App\.vue:7: SyntaxError: /,
  ],
  [
    'a syntax error in an import',
    withScript("import './a.js'"),
    /^\/a\.js:2: SyntaxError: /,
    { 'a.js': '\nlet 1' },
  ],
  [
    'a missing export',
    withScript("import { b } from './a.js'"),
    /^\/App\.vue:5: SyntaxError: .*\/a\.js'.*\bb\b/,
    { 'a.js': 'export const a = 1' },
  ],
  [
    'broken JSON',
    withScript("import './a.json'"),
    /^\/a\.json:2: SyntaxError: /,
    { 'a.json': '{\n a }' },
  ],
  [
    'a default export that is no component',
    withScript('export default 1'),
    /^\/App\.vue:4: .* no component/,
  ],
  [
    'an unclosed script',
    afterLines('<script>', 'let a'),
    /^\/App\.vue:4: <script> is never closed/,
  ],
  [
    'a broken expression',
    '<script>\n</script>\n<template>\n  <p>\n    {{ a +* b }}\n  </p>\n</template>',
    /^\/App\.vue:5: "a \+\* b" is not a JavaScript expression.*\n5 {2}\| +\{\{ a \+\* b \}\}\n +\| +\^\n/s,
  ],
  [
    'an unclosed element',
    '<template>\n<p>\n<b></p>\n</template>',
    /^\/App\.vue:3: <b> is never closed/,
  ],
  [
    'a template in its own file',
    '<template src="./a.html"></template>',
    /^\/a\.html:2: v-else on <b>/,
    { 'a.html': '<p>\n<b v-else /></p>' },
  ],
  [
    'a template past a limit',
    component('<b>'.repeat(600) + '</b>'.repeat(600)),
    /^\/App\.vue:1: Elements are nested more than 512/,
  ],
  [
    '<script setup>',
    afterLines('<script setup>', '</script>'),
    /^\/App\.vue:4: The loader leaves out <script setup>/,
  ],
  [
    '<style module>',
    afterLines('<style module>', '</style>'),
    /^\/App\.vue:4: The loader leaves out CSS modules/,
  ],
  [
    'a .module.css',
    withScript("import './a.module.css'"),
    /^\/a\.module\.css:1: The loader leaves out CSS modules/,
    { 'a.module.css': 'a {}' },
  ],
  [
    'v-bind() in CSS',
    afterLines('<style>', '/* v-bind(a) */', 'a { top: v-bind(b) }', '</style>'),
    /^\/App\.vue:6: The loader leaves out v-bind\(\)/,
  ],
  [
    'an unclosed rule',
    afterLines('<style scoped>', 'a {}', 'b { top: 0', '</style>'),
    /^\/App\.vue:6: This \{ in the CSS lacks its other end/,
  ],
])
  test(`${name} is named with its place`, async () => {
    const [message, place, printed] = await inApp({ 'App.vue': source, ...others }, async () => {
      const picky = () => Promise.reject(new Error('No.'))
      const error = await (
        await start({ languages: { picky } })
      )('./App.vue').catch((error) => error)
      return [
        local(error.message),
        local(error.file) + (error.line ? `:${error.line}` : ''),
        logged,
      ]
    })
    assert.match(message, expected)
    assert.ok(message.startsWith(`${place}: `))
    // The page's own listeners hear of a syntax error, as they do for any module.
    assert.deepEqual(
      printed.filter((line) => !line.includes('SyntaxError')),
      [],
    )
  })

test('a stack trace leads to the line in the file', async () => {
  const files = {
    'App.vue': withScript(
      "import './a.js'\nexport default {\n  methods: { fail() { throw new Error() } },\n}",
    ),
    'a.js': '',
    'Top.vue': withScript('\nnull.a'),
  }
  const stacks = await inApp(files, async () => {
    const load = await start()
    const { methods } = (await load('./App.vue')).default
    const failures = [(async () => methods.fail())(), load('./Top.vue')]
    return Promise.all(failures.map((failure) => failure.catch(({ stack }) => local(stack))))
  })
  assert.match(stacks[0], /\/App\.vue:7:\d+/)
  assert.match(stacks[1], /\/Top\.vue:6:\d+/)
})

test('a development Vue hears of tips, and of the line of an expression that throws', async () => {
  const source =
    '<script>export default { data: () => ({ a: null }) }</script>\n<template>\n<p>\n<x-a v-for="b in []" />\n{{ a.b /* c */ }}</p>\n</template>'
  const printed = await inApp(
    { 'App.vue': source },
    async () => (await showFile(await start()), logged.map(local)),
    { isDevelopment: true },
  )
  assert.match(printed[0], /^\[Vue tip\]: \/App\.vue:4: <x-a> is repeated/)
  assert.match(printed[1], /The expression "a\.b" on line 5 of \/App\.vue threw/)
})

test('a failed load can be tried again, and what has run does not run twice', async () => {
  const outcomes = await inApp({}, async () => {
    const files = {
      'main.js': "import './state.js'\nexport const later = () => import('./Page.vue')",
      'state.js': 'window.runs = (window.runs ?? 0) + 1',
      'Page.vue':
        "<script>import './main.js'\nimport a from './part.js'\nexport default { a }</script><style>a{}</style>",
    }
    const getFile = (url) => files[url.split('/').pop()] ?? Promise.reject(new Error('offline'))
    const { later } = await (await start({ getFile }))('./main.js')
    const outcomes = []
    for (const part of [
      undefined,
      'let 1',
      "import 'unknown'",
      "export default 0; throw new Error('thrown')",
      'export default 1',
    ]) {
      files['part.js'] = part
      const both = await Promise.all([errorOf(later()), errorOf(later())])
      outcomes.push(
        both[0] === both[1] && /offline|SyntaxError|unknown|thrown|no failure/.exec(both[0])[0],
      )
    }
    return [outcomes, window.runs, sheets()]
  })
  assert.deepEqual(outcomes, [
    ['offline', 'SyntaxError', 'unknown', 'thrown', 'no failure'],
    1,
    ['a{}'],
  ])
})

test('a policy that blocks a part of it is told what to add', async () => {
  const under = (sources, run) =>
    inApp({ 'App.vue': component('<p />') }, run, { policy: `script-src 'self' ${sources}` })
  assert.match(await under('blob:', () => errorOf(start())), /Add 'wasm-unsafe-eval'/)
  assert.match(
    await under("'wasm-unsafe-eval'", async () => errorOf((await start())('./App.vue'))),
    /Add blob: to script-src/,
  )
  assert.match(
    await under("'wasm-unsafe-eval' blob:", () =>
      errorOf(start().then(() => Vue.compile('<p />'))),
    ),
    /Add 'unsafe-eval'/,
  )
})
