import assert from 'node:assert/strict'
import fs from 'node:fs'
import { describe, test } from 'node:test'
import Vue from 'vue'
import { createRenderer } from 'vue-server-renderer'
import { Project } from '../../support/project.mjs'
import { placeOf } from '../../support/place-of.mjs'
import { listing, piped, projectOf, VTW, vtw } from './vtw.mjs'

const ESCAPE = '\x1b'

const GOOD = `<script>
export default {}
</script>

<template>
  <div title="two
    lines">
    <b>Grüße</b> {{ name }}
  </div>
</template>
`
const BAD = GOOD.replace('{{ name }}', '<i :a="b +* c"></i>')
const DOUBTFUL = '<div><x-row v-for="row in rows" /></div>'

async function renderModule(code, data) {
  const functions = await import(`data:text/javascript,${encodeURIComponent(code)}`)
  return createRenderer().renderToString(new Vue({ ...functions, data }))
}

describe('the command line', { concurrency: true }, () => {
  test('--help lists the commands', async () => {
    const { status, stdout } = await piped('check --help')
    assert.equal(status, 0)
    assert.match(stdout, /compile.*ast.*check.*Exit code/s)
  })

  const mistakes = {
    '': /Name a command/,
    build: /"build" is not a command\. Use one of: compile, ast, check/,
    'check --nothing': /Unknown option '--nothing'/,
    'check --out-dir a': /vtw check has no option --out-dir/,
    'compile --format': /--format/,
    'compile -f cjs': /"cjs" is not a format/,
    'compile --whitespace trim': /preserve, condense/,
    'compile --delimiters [[': /two marks/,
    'compile -o out': /--stdin-name/,
    'compile a.vue b.vue': /Add --out-dir/,
    'check --root': /in quotes: --root '#app'/,
    'check --root=': /--root is empty/,
    'check --root a[': /--root a\[ is not a selector/,
    'compile --pages': /vtw compile has no option --pages/,
    'check --vue-version 3.4': /--vue-version needs a release of Vue 2/,
    'check .': /no \.vue or \.html file in \./,
  }
  for (const [args, message] of Object.entries(mistakes)) {
    test(`vtw ${args} is refused`, async () => {
      const { status, stdout, stderr } = await piped(args)
      assert.deepEqual([status, stdout], [2, ''])
      assert.match(stderr, message)
    })
  }
})

describe('compile', { concurrency: true }, () => {
  test('prints a module that renders, for a component or a template', async () => {
    for (const input of [
      '<p>{{ name }}</p>',
      '<!-- a -->\n<template><p>{{ name }}</p></template>',
    ]) {
      const { stdout } = await piped('compile', input)
      assert.match(await renderModule(stdout, { name: 'Ada' }), /^<p [^>]*>Ada<\/p>$/)
    }
  })

  test('passes the options on', async () => {
    const args = ['compile', '--ssr', '--comments', '--whitespace=condense', '--delimiters=[[ ]]']
    const input = '<div><!--c-->\n<p>[[ a ]]   b</p></div>'
    const { stdout } = await new Project().attempt(process.execPath, [VTW, ...args], { input })
    assert.match(stdout, /_ssrNode/)
    assert.match(await renderModule(stdout, { a: 1 }), /><!--c--><p>1 b<\/p>/)
  })

  test('knows functional, src, pug and <script setup>', async () => {
    const project = projectOf({
      'functional.vue': '<template functional><p>{{ props.a }}</p></template>',
      'src.vue': '<template src="./parts/p.html" />',
      'parts/p.html': '<p>{{ outside }}</p>',
      'pug.vue': '<template lang="pug">\ndiv\n  p(v-if="a")\n  p(v-else)\n</template>',
      'setup.vue': '<script setup>const a = 1</script><template><p>{{ a }}</p></template>',
    })
    assert.equal((await vtw(project, 'compile . -o out')).status, 0)
    assert.match(project.read('out/functional.vue.mjs'), /render\(_c,_vm\)/)
    assert.match(project.read('out/src.vue.mjs'), /_vm\.outside/)
    assert.match(project.read('out/pug.vue.mjs'), /\(_vm\.a\)\?_c\('p'\):_c\('p'\)/)
    assert.match(project.read('out/setup.vue.mjs'), /_setup\.a/)
  })

  test('mirrors folders, and leaves out what holds no template', async () => {
    const project = projectOf({
      'src/a/x.vue': GOOD,
      'src/a/x.html': '<p></p>',
      'src/b/x.vue': GOOD,
      'src/b/script.vue': '<script></script>',
      'src/b/index.html': '<!DOCTYPE html><script></script>',
      'src/b/node_modules/x.vue': BAD,
      'src/b/.hidden/x.vue': BAD,
    })
    fs.symlinkSync('..', project.path('src/a/loop'))
    const { stderr } = await vtw(project, 'compile src/a src/b src/b/x.vue -o out')
    assert.equal(stderr, '0 errors and 0 tips in 3 files, 2 skipped\n')
    assert.deepEqual(listing(project, 'out').sort(), ['a/x.html.mjs', 'a/x.vue.mjs', 'b/x.vue.mjs'])
  })

  test('writes maps that lead to the line in the .vue file', async () => {
    const project = projectOf({ 'src/a b.vue': GOOD })
    await vtw(project, 'compile src -m -o out')
    const code = project.read('out/a b.vue.mjs')
    assert.match(code, /\n\/\/# sourceMappingURL=a%20b\.vue\.mjs\.map\n$/)
    assert.equal(
      placeOf(code, project.read('out/a b.vue.mjs.map'), '_vm.name'),
      '../src/a%20b.vue:8:20',
    )

    const { stdout } = await piped('compile -m --stdin-name x.vue', GOOD)
    const inline = Buffer.from(stdout.split('base64,')[1], 'base64').toString()
    assert.equal(placeOf(stdout, inline, '_vm.name'), 'x.vue:8:20')

    const [json] = JSON.parse((await vtw(project, 'compile src -m -f json --strip-with')).stdout)
    assert.equal(placeOf(json.render, json.map, '_vm.name'), 'src/a%20b.vue:8:20')
  })

  test('goes on after a bad file, and keeps its earlier output', async () => {
    const project = projectOf({ 'src/a.vue': GOOD, 'src/z.vue': GOOD })
    await vtw(project, 'compile src -o out')
    const earlier = project.read('out/a.vue.mjs')
    project.write({ 'src/a.vue': BAD, 'src/z.vue': GOOD.replace('name', 'changed') })
    assert.equal((await vtw(project, 'compile src -o out')).status, 1)
    assert.equal(project.read('out/a.vue.mjs'), earlier)
    assert.match(project.read('out/z.vue.mjs'), /changed/)
  })

  test('says which output it cannot write, and leaves no draft', async () => {
    const project = projectOf({ 'a.vue': GOOD, 'b.vue': GOOD, 'out/a.vue.mjs/in-the-way': '' })
    const { status, stderr } = await vtw(project, 'compile a.vue b.vue -o out')
    assert.equal(status, 2)
    assert.match(stderr, /^a\.vue: error: Cannot use out\/a\.vue\.mjs: /)
    assert.deepEqual(fs.readdirSync(project.path('out')), ['a.vue.mjs', 'b.vue.mjs'])
  })

  test('fails rather than print nothing', async () => {
    const { status, stderr } = await piped('compile', '<script></script>')
    assert.equal(status, 2)
    assert.match(stderr, /has no <template>/)
  })

  test('ends quietly when the reader leaves', async () => {
    const project = projectOf({ 'a.html': `<p>${'{{ a }}'.repeat(50_000)}</p>` })
    const script = '"$0" "$1" compile a.html | head -c 3'
    assert.equal((await project.run('sh', ['-c', script, process.execPath, VTW])).output, 'var')
  })
})

describe('ast', { concurrency: true }, () => {
  test('prints the tree without its cycles, but with attributes of their names', async () => {
    const input = '<div><p v-if="a" parent="b" ifConditions="c"></p><i v-else></i></div>'
    const [branch] = JSON.parse((await piped('ast', input)).stdout).children
    assert.equal(branch.parent, undefined)
    assert.equal(branch.rawAttrsMap.parent.value, 'b')
    assert.deepEqual(branch.ifConditions[0], { exp: 'a' })
    assert.equal(branch.ifConditions[1].block.tag, 'i')
  })

  test('lists several files, faulty ones too', async () => {
    const { status, stdout } = await vtw(projectOf({ 'a.vue': BAD, 'b.html': '<p></p>' }), 'ast .')
    const tags = JSON.parse(stdout).map(({ file, ast }) => `${file} ${ast.tag}`)
    assert.deepEqual([status, tags], [1, ['a.vue div', 'b.html p']])
  })
})

describe('check', { concurrency: true }, () => {
  test('prints the place, a code frame and a summary, in production mode too', async () => {
    const project = projectOf({ 'a.vue': GOOD.replace('</b>', ''), 'b.vue': GOOD })
    const { status, stdout } = await vtw(project, 'check .', { env: { NODE_ENV: 'production' } })
    assert.equal(status, 1)
    assert.equal(
      stdout,
      `a.vue:8:5: error: <b> is never closed. Add </b>. [missing-end-tag]
 6 |   <div title="two
 7 |     lines">
 8 |     <b>Grüße {{ name }}
   |     ^^^
 9 |   </div>
10 | </template>

1 error and 0 tips in 2 files
`,
    )
  })

  test('does not take empty input for a checked file', async () => {
    assert.match((await piped('check', '\n')).stdout, /NO FILE WAS CHECKED.*empty.* in 0 files/s)
  })

  test('fails on tips only with --strict', async () => {
    assert.equal((await piped('check', DOUBTFUL)).status, 0)
    assert.equal((await piped('check --strict', DOUBTFUL)).status, 1)
  })

  test('--json has the findings, and the files that could not be read', async () => {
    const project = projectOf({
      'bad.vue': BAD,
      'open.vue': '<template>\n  <p></p>\n',
      'wide.vue': Buffer.from(`\uFEFF${GOOD}`, 'utf16le'),
      'lang.vue': '<template lang="nothing">p</template>',
      'pug.vue': '\n<template lang="pug">\np(:a="b +* c")\n</template>',
    })
    const { status, stdout, stderr } = await vtw(project, 'check --json . gone.vue')
    const { findings, failures, files, errors } = JSON.parse(stdout)
    assert.deepEqual([status, stderr, files, errors], [2, '', 3, 3])
    assert.deepEqual(
      findings.map(({ file, line, code }) => `${file}:${line} ${code}`),
      [
        'bad.vue:8 invalid-expression',
        'open.vue:1 missing-end-tag',
        'pug.vue:2 invalid-expression',
      ],
    )
    assert.deepEqual(failures, [
      { file: 'lang.vue', message: 'There is no preprocessor for lang="nothing".' },
      { file: 'wide.vue', message: 'The file is not UTF-8 text. Save it as UTF-8.' },
      { file: 'gone.vue', message: 'Cannot use gone.vue: no such file or directory.' },
    ])
  })

  test('keeps a frame short on a long line, and its text harmless', async () => {
    const padding = '<i></i>'.repeat(5000)
    const { stdout } = await piped('check', `<p>${padding}<b :a="${ESCAPE}[2J"></b>${padding}</p>`)
    assert.ok(stdout.length < 600 && !stdout.includes(ESCAPE))
    const [, code, marks] = stdout.split('\n')
    assert.match(code.slice(marks.indexOf('^') - 8), /^.{0,8}:a="/)
  })
})

test('a BOM and CRLF change no output', async () => {
  for (const [args, clean] of [
    ['compile -m', GOOD],
    ['ast', '<pre a="b\nc">\nd\ne</pre>\n'],
    ['check --json', BAD],
  ]) {
    const saved = `\uFEFF${clean.replaceAll('\n', '\r\n')}`
    assert.deepEqual(await piped(args, saved), await piped(args, clean))
  }
})

describe('on a terminal', () => {
  // The clock jumps, so that any run is a long one.
  const SLOW = 'let now = 0; performance.now = () => (now += 6000);'
  const TERMINAL = 'process.stdout.isTTY = process.stderr.isTTY = true;'
  const check = (preload, env) =>
    vtw(projectOf({ 'a.vue': BAD, 'b.vue': GOOD, 'preload.cjs': preload }), 'check .', {
      env: { NODE_OPTIONS: '--require ./preload.cjs', TERM: 'xterm', ...env },
    })

  test('there is colour, unless NO_COLOR is set', async () => {
    assert.ok((await check(TERMINAL)).stdout.includes(`${ESCAPE}[31merror`))
    assert.ok(!(await check(TERMINAL, { NO_COLOR: '1' })).stdout.includes(ESCAPE))
  })

  test('progress is redrawn and then cleared, where a log gets lines', async () => {
    const clear = `\r${ESCAPE}[K`
    const live = await check(SLOW + TERMINAL)
    assert.equal(live.stderr, `${clear}1 of 2 files${clear}2 of 2 files${clear}`)
    assert.equal((await check(SLOW)).stderr, '1 of 2 files\n2 of 2 files\n')
  })
})
