// Chromium, and a web server for it on the loopback interface.
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { delimiter, extname, join } from 'node:path'
import { chromium } from 'playwright-core'
import { projectPath } from './paths.mjs'

const CHROMIUM_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
// The same engine without windows, each of which costs a second to open.
const SHELL = 'chromium-headless-shell'
const CONTENT_TYPES = {
  '.css': 'text/css; charset=utf-8',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.json': 'application/json',
  '.mjs': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
}

const onPath = (name) =>
  process.env.PATH.split(delimiter)
    .map((folder) => join(folder, name))
    .find(existsSync)

const findChromium = () =>
  process.env.CHROMIUM ||
  [...CHROMIUM_NAMES.map(onPath), chromium.executablePath()].find(
    (path) => path && existsSync(path),
  )

function installChromium() {
  const run = (command, ...args) => execFileSync(command, args, { stdio: ['ignore', 2, 2] })
  if (process.getuid?.() === 0 && onPath('apt-get')) {
    run('apt-get', 'update', '-qq')
    run('apt-get', 'install', '-qq', '-y', '-o', 'DPkg::Lock::Timeout=300', 'chromium', SHELL)
  } else {
    run(projectPath('node_modules/.bin/playwright-core'), 'install', 'chromium')
  }
}

export function requireChromium() {
  if (!findChromium()) installChromium()
  const path = findChromium()
  if (!path) throw new Error('Chromium was not found. Set CHROMIUM to its path.')
  return path
}

/**
 * A headless Playwright browser: the program that the CHROMIUM setting names, or one on PATH, or
 * one that is installed now. `options` go to Playwright's `launch`. The caller closes it.
 */
export function launchChromium() {
  const whole = requireChromium()
  const shell = !process.env.CHROMIUM && onPath(SHELL)
  // The shell would keep a sandboxed frame in its page's process.
  return chromium.launch({ executablePath: shell || whole, args: ['--site-per-process'] })
}

/** A context of the same browser, with the unpacked extension in `folder`. The caller closes it. */
export const launchChromiumWithExtension = (folder) =>
  chromium.launchPersistentContext('', {
    executablePath: requireChromium(),
    args: [`--disable-extensions-except=${folder}`, `--load-extension=${folder}`],
  })

async function respond(routes, request) {
  // Parsing as a URL resolves `..`, and nothing is decoded afterwards, so no path leaves a folder.
  const { pathname } = new URL(request.url, 'http://localhost')
  const key = Object.keys(routes)
    .filter((key) => key === pathname || (routes[key].folder && pathname.startsWith(key)))
    .sort((a, b) => b.length - a.length)[0]
  if (key === undefined) return { status: 404 }
  const found = typeof routes[key] === 'function' ? await routes[key](request) : routes[key]
  const route = typeof found === 'string' ? { body: found } : found
  const name = pathname.endsWith('/') ? `${pathname}index.html` : pathname
  const file = route.folder ? join(route.folder, name.slice(key.length)) : route.file
  const body = file ? await readFile(file).catch(() => null) : route.body
  if (body === null) return { status: 404 }
  const type = CONTENT_TYPES[extname(name) || '.html'] ?? 'application/octet-stream'
  return { status: route.status, headers: { 'content-type': type, ...route.headers }, body }
}

/**
 * Serves `routes` on a free port, and resolves to `{ url, requests, close }`. `url` has no slash at
 * its end, and `requests` lists the paths asked for. A route is the text itself, a function of the
 * request that returns a route, or an object; header names are in lower case:
 *
 *     serve({
 *       '/': '<p>Hello</p>',
 *       '/strict': { body: '<p>Hello</p>', headers: { 'content-security-policy': '…' } },
 *       '/gone.wasm': { status: 404 },
 *       '/vue.js': { file: projectPath('node_modules/vue/dist/vue.runtime.js') },
 *       '/dist/': { folder: projectPath('dist') },
 *     })
 */
export async function serve(routes) {
  const requests = []
  const server = createServer(async (request, response) => {
    requests.push(request.url)
    const { status = 200, headers, body } = await respond(routes, request)
    response.writeHead(status, headers).end(body)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const close = () => {
    server.closeAllConnections()
    return new Promise((resolve) => server.close(resolve))
  }
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close }
}
