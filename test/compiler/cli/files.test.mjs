// Odd files, globs, and streams that fail.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { describe, test } from 'node:test'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { listing, projectOf, VTW, vtw } from './vtw.mjs'

const HTML = '<p>{{ a }}</p>'
const VUE = `<template>${HTML}</template>`

/** In `script`, `vtw` is the command. */
const shell = (project, script) =>
  project.attempt('sh', [
    '-c',
    `n=$0 v=$1; vtw() { "$n" "$v" "$@"; }; ${script}`,
    process.execPath,
    VTW,
  ])

describe('streams', { concurrency: true }, () => {
  const large = () =>
    projectOf({
      'a.html': `<p>${'{{ a }}'.repeat(5000)}</p>`,
      'tips.html': `<p>${'<x-row v-for="a in b" />'.repeat(100)}</p>`,
    })

  for (const args of [
    'compile a.html',
    'compile . -f json',
    'ast a.html',
    'check --json .',
    '--help',
  ]) {
    test(`vtw ${args} fails if the file takes only a part of the output`, async () => {
      const project = large()
      const { status, stderr } = await shell(
        project,
        `ulimit -f 1; vtw ${args} 2>&1 >out | tail -1 >&2; vtw ${args} >out 2>/dev/null`,
      )
      assert.ok(project.read('out').length > 0)
      assert.deepEqual([status, stderr], [2, 'vtw: Cannot write the output: file too large.\n'])
    })
  }

  test('a file gets what a pipe gets', async () => {
    const project = large()
    const { stdout } = await shell(project, 'vtw check . >out; vtw check .')
    assert.equal(project.read('out'), stdout)
  })

  test('an output that does not fit is named, and the earlier one stays', async () => {
    const project = large().write({ 'out/a.html.mjs': 'earlier' })
    const { status, stderr } = await shell(project, 'ulimit -f 1; vtw compile a.html -o out')
    assert.equal(status, 2)
    assert.match(stderr, /Cannot use out\/a\.html\.mjs: file too large/)
    assert.deepEqual(
      [listing(project, 'out'), project.read('out/a.html.mjs')],
      [['a.html.mjs'], 'earlier'],
    )
  })

  for (const [args, expected] of [
    ['compile . -o out', 0],
    ['compile gone.vue', 2],
    ['nothing', 2],
  ]) {
    test(`a closed standard error leaves the exit code of vtw ${args}`, async () => {
      const project = large()
      const stdio = ['ignore', 'ignore', 'pipe']
      const child = spawn(process.execPath, [VTW, ...args.split(' ')], {
        cwd: project.folder,
        stdio,
      })
      child.stderr.destroy()
      assert.equal((await once(child, 'exit'))[0], expected)
      assert.equal((await shell(project, `vtw ${args} 2<a.html`)).status, expected)
    })
  }
})

describe('what is not a regular file', { concurrency: true, timeout: 120_000 }, () => {
  test('is left out of a folder or a glob', async () => {
    const project = projectOf({ 'a.vue': VUE, '.parts/b.vue': VUE })
    await shell(
      project,
      'mkfifo pipe.vue; ln -s pipe.vue link.html; ln -s .parts x.vue; ln -s a.vue c.vue',
    )
    const { status, stdout } = await vtw(project, 'check --json .')
    const { files, skipped } = JSON.parse(stdout)
    assert.deepEqual([status, files], [0, 2])
    assert.deepEqual(
      skipped,
      ['link.html', 'pipe.vue'].map((file) => ({
        file,
        message: 'Skipped, because it is not a regular file.',
      })),
    )
    assert.equal((await vtw(project, 'check [apl]*')).status, 0)
  })

  test('fails as a src, and a folder as standard input', async () => {
    const project = projectOf({
      'a.vue': '<template src="./pipe" />',
      'b.vue': '<template src="parts" />',
      'parts/a': '',
    })
    const { status, stdout } = await shell(project, 'mkfifo pipe; vtw check --json . - <parts')
    assert.equal(status, 2)
    assert.deepEqual(
      JSON.parse(stdout).failures.map(({ message }) => message),
      [
        'Its src, pipe, is not a regular file.',
        'Its src, parts, is not a regular file.',
        'It is a folder, and not a file.',
      ],
    )
  })

  test('is read if the user names it', async () => {
    const { stdout } = await shell(
      projectOf({ a: HTML }),
      'mkfifo pipe; cat a >pipe & vtw compile pipe',
    )
    assert.match(stdout, /_vm\.a/)
  })
})

describe('no output replaces an input', { concurrency: true }, () => {
  const ways = {
    'that is named': ['a.html.mjs', 'vtw compile a.html a.html.mjs -o .'],
    'as JSON': ['a.html.json', 'vtw compile a.html.json a.html -f json -o .'],
    'as a map': ['a.html.mjs.map', 'vtw compile a.html a.html.mjs.map -m -o .'],
    'through a link': ['a.html.mjs', 'ln -s . here; vtw compile a.html a.html.mjs -o here'],
    'on standard input': ['a.html.mjs', 'vtw compile --stdin-name a.html -o . <a.html.mjs'],
    'that is the src of a later file': ['a.html.mjs', 'vtw compile . -o .'],
  }
  for (const [name, [input, script]] of Object.entries(ways)) {
    test(name, async () => {
      const project = projectOf({
        'a.html': HTML,
        [input]: HTML,
        'z.vue': `<template src="${input}" />`,
      })
      const { status, stderr } = await shell(project, script)
      assert.deepEqual([status, project.read(input)], [2, HTML])
      assert.match(stderr, /^a\.html: error: Its output \S+ is an input/m)
    })
  }

  test('nor the output of another input', async () => {
    const project = projectOf({ 'a.html': HTML })
    const args = 'compile a.html - --stdin-name a.html -o out'
    assert.equal((await vtw(project, args, { input: '<b></b>' })).status, 2)
    assert.match(project.read('out/a.html.mjs'), /_vm\.a/)
  })
})

test('the sources of every map are URLs that lead to the file', async () => {
  const name = 'a:b/c#1?%20ü.vue'
  const project = projectOf({ [name]: '<template><p>{{ a }}<b><i></i></b></p></template>' })
  const leadsToFile = (map, from) =>
    assert.equal(
      fileURLToPath(new URL(map.sources[0], pathToFileURL(project.path(from)))),
      project.path(name),
    )
  await vtw(project, 'compile . -m -o out')
  leadsToFile(JSON.parse(project.read(`out/${name}.mjs.map`)), `out/${name}.mjs.map`)
  for (const path of [name, project.path(name)]) {
    const { stdout } = await vtw(project, `compile -m ${path}`)
    leadsToFile(JSON.parse(Buffer.from(stdout.split('base64,')[1], 'base64')), 'printed')
  }
  const [{ map, staticMaps }] = JSON.parse((await vtw(project, 'compile . -m -f json')).stdout)
  for (const each of [map, staticMaps[0]]) leadsToFile(each, 'printed')
})

describe('globs', { concurrency: true }, () => {
  const project = projectOf({
    'src/a.vue': VUE,
    'src/b.html': HTML,
    'src/c.tpl': HTML,
    'src/deep/d.vue': VUE,
    'src/node_modules/e.vue': VUE,
    'src/.hidden/f.vue': VUE,
    'pages/[id].vue': VUE,
    'pages/i.vue': VUE,
    'pages/[user] (old)/g.vue': VUE,
  })
  const matches = {
    'src/**/*.vue': 'src/a.vue src/deep/d.vue',
    './src/*.{html,tpl}': 'src/b.html src/c.tpl',
    'src/**': 'src/a.vue src/b.html src/deep/d.vue',
    '*/de?p': 'src/deep/d.vue',
    'src/node_modules/*.vue': 'src/node_modules/e.vue',
    'src/deep/../a.*': 'src/a.vue',
    'pages/[user] (old)/*.vue': 'pages/[user] (old)/g.vue',
    [project.path('src/*.vue')]: project.path('src/a.vue'),
  }
  for (const [glob, files] of Object.entries(matches)) {
    test(glob.replace(project.folder, ''), async () => {
      const { stdout } = await project.run(process.execPath, [VTW, 'ast', glob])
      assert.equal(
        JSON.parse(stdout)
          .map(({ file }) => file)
          .join(' '),
        files,
      )
    })
  }

  test('a path that exists is no glob', async () => {
    const { stdout } = await vtw(project, 'ast pages/[id].vue pages/[id].vue')
    assert.deepEqual(
      JSON.parse(stdout).map(({ file }) => file),
      ['pages/[id].vue'],
    )
  })

  test('outputs keep their paths below the folder of the glob', async () => {
    await vtw(project, 'compile src/**/d.vue -o .out')
    assert.deepEqual(listing(project, '.out'), ['deep/d.vue.mjs'])
  })

  test('one that matches nothing fails', async () => {
    const { status, stdout } = await vtw(project, 'check src/a.vue lib/**/*.vue !*.vue')
    assert.equal(status, 2)
    assert.match(stdout, /^lib\/\*\*\/\*\.vue: error: No file matches\..* in 1 file, 2 failed/s)
  })
})
