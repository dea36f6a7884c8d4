// The built playground in Chromium, or in the program that FIREFOX names, served from a sub-path.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { serve } from '../support/browser.mjs'
import { projectPath } from '../support/paths.mjs'
import { CLIPBOARD, launchBrowser } from '../support/browsers.mjs'

const PATH = '/some/sub-path/'
const BLANK = '/blank.html'
const PATIENCE_MS = 30_000
const STORAGE_PREFIX = 'vue-template-wasm:'

/** Retries an assertion until it holds. */
export async function eventually(check, patience = PATIENCE_MS) {
  const deadline = Date.now() + patience
  for (;;) {
    try {
      return await check()
    } catch (error) {
      if (Date.now() > deadline) throw error
      await sleep(25)
    }
  }
}

/** Waits until the texts of all the locator's elements, joined, equal a string or match a pattern. */
export const shows = (locator, expected, patience) =>
  eventually(async () => {
    const text = (await locator.allTextContents()).join('').trim()
    assert[typeof expected === 'string' ? 'equal' : 'match'](text, expected)
  }, patience)

/** Waits until the locator's elements have these texts, with white space collapsed. */
export const lists = (locator, expected) =>
  eventually(async () => {
    const texts = await locator.allInnerTexts()
    assert.deepEqual(
      texts.map((text) => text.replace(/\s+/g, ' ').trim()),
      expected,
    )
  })

/** Waits until the start of an element lies within the ancestor that scrolls it. */
export const isInSight = (locator, scroller) =>
  eventually(async () => {
    const { inner, outer } = await locator.evaluate(
      (element, scroller) => ({
        inner: element.getClientRects()[0].toJSON(),
        outer: element.closest(scroller).getBoundingClientRect().toJSON(),
      }),
      scroller,
    )
    const isWithin =
      inner.top >= outer.top &&
      inner.bottom <= outer.bottom + 1 &&
      inner.right > outer.left &&
      inner.left < outer.right
    assert.ok(isWithin, JSON.stringify({ inner, outer }))
  })

/** A template of about `size` characters, with the usual mix of markup and bindings. */
export function templateOfSize(size) {
  let rows = ''
  for (let row = 0; rows.length < size; row++) {
    rows += `  <section class="row" :class="{ open: open === ${row} }">
    <h2 @click="open = ${row}">{{ titles[${row}] }}</h2>
    <p>Some <em>static</em> text, number ${row}.</p>
    <ul v-if="open === ${row}">
      <li v-for="item in items" :key="item.id">{{ item.name }}</li>
    </ul>
  </section>
`
  }
  return `<div>\n${rows}</div>`
}

/** The middle of the first character of `text` inside an element, or of a later one. */
function findText(element, [text, shift]) {
  let offset = element.textContent.indexOf(text)
  if (offset < 0) throw new Error(`${text} is not on screen`)
  offset += shift
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
  while (offset >= walker.nextNode().length) offset -= walker.currentNode.length
  const range = new Range()
  range.setStart(walker.currentNode, offset)
  range.setEnd(walker.currentNode, offset + 1)
  const { x, y, width, height } = range.getBoundingClientRect()
  return [x + width / 2, y + height / 2]
}

class Playground {
  constructor(page) {
    this.page = page
    this.editor = page.getByRole('textbox', { name: 'Template', exact: true })
    this.ast = this.region('AST')
    this.marks = this.region('Static marks')
    this.code = this.region('Render code')
    this.data = page.getByRole('textbox', { name: 'Data (JSON)' })
    this.frame = page.frameLocator('iframe').locator('body')
    this.alert = page.getByRole('alert')
  }

  region = (name) => this.page.getByRole('region', { name, exact: true })
  button = (name) => this.page.getByRole('button', { name, exact: true })
  choose = (name) => this.page.getByRole('radio', { name, exact: true }).check()
  show = (name) => this.page.getByRole('tab', { name, exact: true }).click()
  example = (name) => this.page.getByRole('combobox').selectOption(name)
  clipboard = () => this.page.evaluate(() => navigator.clipboard.readText())
  idle = () => this.page.waitForSelector('[role=tabpanel]:not([data-compiling])')

  pick = (name, buffer) =>
    this.page.setInputFiles('[type=file]', { name, mimeType: 'text/plain', buffer })

  /** Drops or pastes a file. */
  send = (type, name, text, target = this.editor) =>
    target.evaluate(
      (element, [type, name, text]) => {
        const files = new DataTransfer()
        files.items.add(new File([text], name))
        const [Event, field] =
          type === 'drop' ? [DragEvent, 'dataTransfer'] : [ClipboardEvent, 'clipboardData']
        // Firefox drops the data that is given to a ClipboardEvent's constructor.
        const event = new Event(type, { bubbles: true, cancelable: true })
        element.dispatchEvent(Object.defineProperty(event, field, { value: files }))
      },
      [type, name, text],
    )

  /** The stored workspaces. */
  records = () =>
    this.page.evaluate(() =>
      Object.keys(localStorage)
        .filter((key) => key.includes(':workspace:'))
        .map((key) => JSON.parse(localStorage[key])),
    )

  saved = (text) =>
    eventually(async () =>
      assert.ok((await this.records()).some(({ template }) => template === text)),
    )

  async reload() {
    await this.page.reload()
    await this.idle()
  }

  async openTab(url) {
    const tab = new Playground(await this.page.context().newPage())
    await tab.page.goto(url)
    await tab.idle()
    return tab
  }

  /** Replaces an editor's text as a paste over all of it does. */
  async write(text, editor = this.editor) {
    await editor.press('ControlOrMeta+a')
    await editor.evaluate((element, text) => {
      const value = new DataTransfer()
      value.setData('text/plain', text)
      // Firefox drops the data that is given to the constructor.
      const event = new ClipboardEvent('paste', { bubbles: true })
      element.dispatchEvent(Object.defineProperty(event, 'clipboardData', { value }))
    }, text)
    await this.idle()
  }

  async pointAt(locator, text, shift = 0) {
    // In steps, as a hand does: leaving a pane repaints the text under the first event.
    await this.page.mouse.move(...(await locator.evaluate(findText, [text, shift])), { steps: 2 })
  }

  async clickAt(locator, text, shift = 0) {
    await this.page.mouse.click(...(await locator.evaluate(findText, [text, shift])))
  }

  async copy(name) {
    await this.page.evaluate(() => navigator.clipboard.writeText(''))
    await this.button(name).click()
    return eventually(async () => (await this.clipboard()) || assert.fail('Nothing was copied'))
  }
}

/** In a page of the site's origin. */
function fillStorage([prefix, storage]) {
  localStorage.clear()
  for (const [name, value] of Object.entries(storage)) localStorage[prefix + name] = value
}

export async function startSite() {
  const server = await serve({
    [PATH]: { folder: projectPath('build/site') },
    [BLANK]: '<!doctype html><link rel="icon" href="data:,">',
  })
  const browser = await launchBrowser()
  const url = server.url + PATH
  // The loader's modules are blobs of the preview's frame.
  const OWN_URLS = [url, 'blob:null/']
  let usual

  async function openPage(settings) {
    const context = await browser.newContext({
      viewport: { width: 1440, height: 900 },
      locale: 'en-US',
      ...CLIPBOARD,
      ...settings,
    })
    context.setDefaultTimeout(PATIENCE_MS)
    return context.newPage()
  }

  /**
   * Runs `use` on a new page whose storage holds only `storage`. Fails on a request outside the
   * site, and on a console error that `expected` does not match. Other settings go to Playwright's
   * `newContext`; visits without any share one window, which saves most of their time.
   */
  async function visit(
    { fragment = '', storage = {}, expected, prepare, waits = true, ...settings },
    use,
  ) {
    const isUsual = !prepare && Object.keys(settings).length === 0
    const page = (isUsual && usual) || (await openPage(settings))
    if (isUsual) usual = null
    let isReusable = false
    try {
      await page.goto(server.url + BLANK)
      await page.evaluate(fillStorage, [STORAGE_PREFIX, storage])
      await page.mouse.move(0, 0)
      const problems = []
      const listeners = Object.entries({
        pageerror: (error) => problems.push(error.stack),
        console: (message) => message.type() === 'error' && problems.push(message.text()),
        request: (request) =>
          OWN_URLS.some((own) => request.url().startsWith(own)) || problems.push(request.url()),
      })
      for (const [event, listener] of listeners) page.on(event, listener)
      await prepare?.(page)
      await page.goto(url + fragment)
      const playground = new Playground(page)
      if (waits) await playground.idle()
      const result = await use(playground)
      assert.deepEqual(
        problems.filter((problem) => !expected?.test(problem)),
        [],
      )
      for (const [event, listener] of listeners) page.off(event, listener)
      isReusable = isUsual && page.context().pages().length === 1
      return result
    } finally {
      if (isReusable) usual = page
      else await page.context().close()
    }
  }

  const close = () => Promise.all([browser.close(), server.close()])
  return { url, visit, close, requests: server.requests }
}
