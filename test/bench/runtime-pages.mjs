// Fresh Chromium pages on `vue.min.js`, and on `vue.runtime.min.js` with one of our builds.
import { compressed } from '../pages/size.mjs'
import { launchChromium, serve } from '../support/browser.mjs'

const FILES = {
  '/vue.min.js': 'node_modules/vue/dist/vue.min.js',
  '/vue.runtime.min.js': 'node_modules/vue/dist/vue.runtime.min.js',
  '/runtime.global.js': 'dist/runtime.global.js',
  '/runtime.prod.js': 'dist/runtime.prod.js',
  '/runtime.prod.wasm': 'dist/runtime.prod.wasm',
  '/runtime.sync.js': 'dist/runtime.sync.js',
  '/runtime.csp.js': 'dist/runtime.csp.js',
  '/loader.js': 'dist/loader.js',
  '/runtime.wasm': 'dist/runtime.wasm',
}

const tags = (...files) => files.map((file) => `<script src="/${file}"></script>`).join('')

export const HEADS = {
  full: tags('vue.min.js'),
  streamed: tags('vue.runtime.min.js', 'runtime.global.js'),
  csp: tags('vue.runtime.min.js', 'runtime.csp.js'),
  prod: tags('vue.runtime.min.js', 'runtime.prod.js'),
  sync: tags('vue.runtime.min.js', 'runtime.sync.js'),
}

/** Lighthouse's phone: 1.6 Mbit/s, 150 ms a round trip, and a processor four times slower. */
export async function throttle(session) {
  const network = { latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 }
  await session.send('Network.enable')
  await session.send('Network.emulateNetworkConditions', { offline: false, ...network })
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 })
}

/**
 * Calls `use(open)`. `open(html, run, prepare)` loads `html` in a page that shares no cache with any
 * other, and resolves to what `run(page)` does. Files are sent under brotli, and `more`
 * has others, by their paths, that are compressed already.
 */
export async function withPages(use, more = {}) {
  const routes = {}
  const bodies = Object.entries(FILES).map(([path, file]) => [path, compressed(file)])
  for (const [path, body] of [...bodies, ...Object.entries(more)])
    routes[path] = { body, headers: { 'content-encoding': 'br' } }
  const server = await serve(routes)
  const browser = await launchChromium()

  async function open(html, run, prepare) {
    routes['/'] = `<!doctype html>${html}`
    const page = await browser.newPage()
    await prepare?.(await page.context().newCDPSession(page))
    await page.goto(server.url)
    return run(page).finally(() => page.close())
  }

  return use(open).finally(() => Promise.all([browser.close(), server.close()]))
}
