// The app in app/, set up for one tool, and what every build of it must do in a browser.
import assert from 'node:assert/strict'
import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping'
import { Project } from '../../support/project.mjs'
import { serve } from '../../support/browser.mjs'
import { projectPath } from '../../support/paths.mjs'

export const fixturePath = (...parts) => projectPath('test/integration/bundlers', ...parts)

/** With these variables, a tool fails with TRAPPED if Vue's compiler does the work. */
export const TRAP = { NODE_OPTIONS: `--require ${JSON.stringify(fixturePath('trap.cjs'))}` }
export const TRAPPED = /Vue's own compiler ran/

/** The app, with the named folders of projects/ copied over it in turn. */
export const appProject = (...names) =>
  new Project(fixturePath('app'), ...names.map((name) => fixturePath('projects', name)))

/** Saved with a BOM, CRLF and tabs. The faulty expression is at 8:17. */
export const BROKEN_COMPONENT =
  '\uFEFF<script>\r\nexport default {}\r\n</script>\r\n\r\n<template>\r\n\t<div>\r\n' +
  '\t\t<b>Fine</b>\r\n\t\t<p v-if="a" :b="c +* d"></p>\r\n\t</div>\r\n</template>\r\n'

/** It builds, with a tip at 3:5. */
export const DOUBTFUL_COMPONENT =
  '<template>\n  <div>\n    <x-row v-for="row in rows" />\n  </div>\n</template>\n'

/** For node_modules, where no Babel rule applies. Its script is ES5, and its template is not. */
export const LIBRARY_COMPONENT =
  '<template>\n  <p id="library" @click="[1].map((n) => nothing.inLibrary(n))">' +
  '{{ `Sum ${[1, 2].reduce((a, b) => a + b)}` }}</p>\n</template>\n' +
  '<script>\nexport default { data: function () { return { nothing: null } } }\n</script>\n'

export function assertShowsError(output) {
  assert.match(output, /Broken\.vue:8:\d+/)
  assert.match(output, /\[invalid-expression\]/)
  assert.match(output, /8 \| \t\t<p v-if="a" :b="c \+\* d"><\/p>\n\s*\| \t\t +\^+/)
}

export async function openPage(browser, url) {
  const page = await browser.newPage()
  const problems = []
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('console', (message) => /Vue warn/.test(message.text()) && problems.push(message.text()))
  await page.goto(url)
  await page.waitForSelector('h1').catch((error) => assert.fail(problems.join('\n') || error))
  assert.deepEqual(problems, [])
  return page
}

/** Serves a build until the test ends, and opens it. `html` is for builds without a page. */
export async function openBuild(t, browser, folder, html) {
  const server = await serve({ '/': { folder }, '/page': html ?? '' })
  t.after(server.close)
  return openPage(browser, html ? `${server.url}/page` : server.url)
}

const textOf = async (page, selector) =>
  (await page.textContent(selector)).trim().replace(/\s+/g, ' ')

export async function assertAppWorks(page) {
  await page.fill('input', 'Grace')
  await page.click('#save')
  assert.equal(await textOf(page, 'h1'), 'Hello, Grace')
  assert.equal(await textOf(page, '#save'), 'Saved 1')
  assert.equal(await textOf(page, '#badge'), 'Badge: new')
  assert.equal(await textOf(page, '#card'), 'Fallback')
  assert.equal(await textOf(page, '#external'), 'From a file')
  assert.equal(await page.$eval('h1', (h1) => getComputedStyle(h1).color), 'rgb(0, 128, 0)')
  await page.click('#cast b')
  assert.equal(await textOf(page, '#cast b'), '3.0')
  assert.equal(await textOf(page, '#cast i'), 'require("./text.svg")')
  assert.equal(await page.getAttribute('#cast b', 'title'), '3')
  assert.equal(await textOf(page, '#cast-file'), '2,4')
  const widths = await page.$$eval('img', (all) => all.map((img) => img.naturalWidth))
  assert.deepEqual(widths, [8, 8, 8])
  assert.match(await page.getAttribute('img', 'srcset'), /^\S+\.svg 1x, \S+\.svg#large 2x$/)
  assert.deepEqual(await page.evaluate('stacks'), [])
}

/** Under `memo`, a change of the name leaves the list's vnode as it is, and one helper serves all. */
export async function assertReuses(page) {
  const facts = await page.evaluate(async () => {
    const vm = globalThis.document.querySelector('main').__vue__
    const list = () => vm._vnode.children.at(-1)
    const before = list()
    vm.name += '!'
    await vm.$nextTick()
    vm.name = 'Ada'
    const helpers = new Set(
      [vm, ...vm.$children]
        .flatMap((each) => Object.values(each._memoTemplates ?? {}))
        .map(Object.getPrototypeOf),
    )
    const writtenOut = Object.keys(vm._l)
    return [list().tag, list() === before, helpers.size, writtenOut]
  })
  assert.deepEqual(facts, ['ul', true, 1, []])
}

export async function assertVue27PartsWork(page) {
  await page.click('#setup')
  assert.equal(await textOf(page, '#setup'), '42 Fallback')
  assert.equal(await textOf(page, '#pug'), 'From pug')
}

export function assertServerHtml(html) {
  assert.match(html, /<h1 (data-v-\w+)>Hello, Ada<\/h1>.*<li title="one" \1>/s)
  assert.match(html, /<img src="[^"]*\.svg" srcset="/)
}

/** Clicks what throws, and follows the top of the stack as a debugger does. */
async function placeOfException(page, selector) {
  await page.click(selector)
  const stack = await page.evaluate('stacks.pop()')
  const [, url, line, column] = stack.match(/(http:\/\/[^\s)]+):(\d+):(\d+)/)
  const script = await (await fetch(url)).text()
  const link = [...script.matchAll(/^\/\/# sourceMappingURL=(\S+)/gm)].at(-1)[1]
  const map = new TraceMap(await (await fetch(new URL(link, url))).json())
  const place = originalPositionFor(map, { line: Number(line), column: column - 1 })
  return { ...place, content: sourceContentFor(map, place.source) }
}

/** The exception must lead into `expression`, in the project's `file`. */
export async function assertMapsTo(page, selector, project, file, expression) {
  const { source, content, line, column } = await placeOfException(page, selector)
  const lines = project.read(file).split('\n')
  const expected = lines.findIndex((text) => text.includes(expression))
  const start = lines[expected].indexOf(expression)
  assert.ok(source.includes(file.split('/').at(-1)), `${source} is not ${file}`)
  assert.equal(content, project.read(file))
  assert.equal(line, expected + 1)
  assert.ok(column >= start && column < start + expression.length, `column ${column}`)
}

/** Leaves the app broken. Through webpack's minifier, a chain of properties maps to its first name. */
export async function assertExceptionsMap(page, project, { isMinified } = {}) {
  const afterTypes = `${isMinified ? 'nothing as any)!.' : ''}inCast<string>()`
  await assertMapsTo(page, '#fail', project, 'App.vue', 'nothing.inHandler()')
  await assertMapsTo(page, '#external a', project, 'external.html', 'nothing.inExternal()')
  await assertMapsTo(page, '#cast i', project, 'typed/Cast.vue', afterTypes)
  await assertMapsTo(page, 'li', project, 'App.vue', 'row.cell.text')
}
