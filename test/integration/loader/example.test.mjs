// The example, loaded as it is and built by Vite with Vue's own tools, shows the same page.
import assert from 'node:assert/strict'
import { after, before, test } from 'node:test'
import vue from '@vitejs/plugin-vue2'
import { build } from 'vite'
import { serve } from '../../support/browser.mjs'
import { launchBrowser } from '../../support/browsers.mjs'
import { projectPath } from '../../support/paths.mjs'
import { Project } from '../../support/project.mjs'

const built = new Project().write({
  'index.html': `<!doctype html><html lang="en"><link rel="icon" href="data:,"><div id="app"></div><script type="module">
    import ${JSON.stringify(projectPath('node_modules/element-ui/lib/theme-chalk/index.css'))}
    import ${JSON.stringify(projectPath('examples/orders/src/main.js'))}</script>`,
})

let browser, server
before(async () => {
  await build({
    root: built.folder,
    base: './',
    configFile: false,
    logLevel: 'error',
    plugins: [vue()],
    resolve: { alias: { vue: projectPath('node_modules/vue/dist/vue.runtime.esm.js') } },
    build: { assetsInlineLimit: 0, minify: false, cssMinify: false },
  })
  server = await serve({
    '/loaded/': { folder: projectPath('build/site/examples/orders') },
    '/built/': { folder: built.path('dist') },
  })
  browser = await launchBrowser()
})
after(() => Promise.all([browser?.close(), server?.close()]))

/** Runs in the page, once nothing moves. Scope ids become numbers, and assets their names. */
async function describePage() {
  await Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())])
  const isMoving = () =>
    document.getAnimations().length || document.querySelector('[class*=-enter-], [class*=-leave-]')
  for (let still = 0; still < 5; still = isMoving() ? 0 : still + 1)
    await new Promise((resolve) => setTimeout(resolve, 30))
  const ids = []
  const numberOf = (id) => (ids.includes(id) ? ids.indexOf(id) : ids.push(id) - 1)
  const plain = (text) =>
    text
      .replace(/(?<=data-v-|appear-)[\da-f]{8}/g, numberOf)
      .replace(/http:[^"]*\/(\w+)(-[\w-]{8})?\.svg/g, '$1.svg')
  const stylesOf = (element, pseudo) => {
    const style = getComputedStyle(element, pseudo)
    return [...style].sort().map((name) => `${name}: ${plain(style.getPropertyValue(name)).trim()}`)
  }
  const root = document.querySelector('.app')
  const html = plain(root.outerHTML).split(/(?=<)/)
  const elements = [document.body, root, ...root.querySelectorAll('*')]
  const styles = elements.map((each) =>
    [each.tagName, ...[null, '::after'].flatMap((pseudo) => stylesOf(each, pseudo))].join('\n'),
  )
  return { html, styles }
}

const STEPS = {
  'the first page': (page) => page.getByText('Takings').waitFor(),
  async 'a lazy route, by the router in a cycle'(page) {
    await page.getByText('Show new').click()
    await page.getByText('Oak shelf').waitFor()
  },
  async 'a search'(page) {
    await page.getByPlaceholder('Search').pressSequentially('oak')
    await page.getByText('Pine stool').waitFor({ state: 'detached' })
  },
  async 'a lazy dialog in three files'(page) {
    await page.getByRole('button', { name: 'Edit' }).click()
    await page.locator('[name=item]').fill('Oak desk')
  },
  async 'a change in the store'(page) {
    await page.getByRole('button', { name: 'Save' }).click()
    await page.getByText('Oak desk').waitFor()
  },
  async 'components that import each other'(page) {
    await page.getByText('Catalogue').click()
    await page.getByText('Decoration').click()
    await page.getByText('Textiles').click()
    await page.getByText('Throws').waitFor()
  },
}

async function walk(path) {
  const page = await browser.newPage()
  const problems = []
  page.on('pageerror', (error) => problems.push(error.message))
  page.on('response', (response) => response.status() >= 400 && problems.push(response.url()))
  await page.goto(server.url + path)
  const seen = {}
  for (const [name, step] of Object.entries(STEPS)) {
    await step(page)
    await page.mouse.move(0, 0)
    seen[name] = await page.evaluate(describePage)
  }
  await page.close()
  assert.deepEqual(problems, [])
  return seen
}

test('the DOM and the computed styles are the same after each step', async () => {
  const [loaded, expected] = [await walk('/loaded/'), await walk('/built/')]
  for (const [name, { html, styles }] of Object.entries(expected)) {
    assert.ok(html.some((tag) => tag.includes('data-v-1')) && styles.length > 20, name)
    assert.deepEqual(loaded[name].html, html)
    styles.forEach((style, i) =>
      assert.deepEqual(loaded[name].styles[i].split('\n'), style.split('\n')),
    )
  }
})
