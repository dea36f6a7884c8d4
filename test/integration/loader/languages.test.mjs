// The recipes of docs/loader.md, as they are written there, with the languages' own packages.
/* global Vue, load */
import assert from 'node:assert/strict'
import fs from 'node:fs'
import { after, before, test } from 'node:test'
import { serve } from '../../support/browser.mjs'
import { launchBrowser } from '../../support/browsers.mjs'
import { projectPath } from '../../support/paths.mjs'
import { Project, tarball } from '../../support/project.mjs'

const recipes = fs.readFileSync(projectPath('docs/loader.md'), 'utf8').split('## Languages')[1]
const blockOf = (language) => recipes.match(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'ms'))[1]

const project = new Project().write({
  'index.html': `<!doctype html><script src="node_modules/vue/dist/vue.runtime.js"></script>
    <script src="node_modules/vue-template-wasm/dist/loader.js"></script>${blockOf('html')}`,
  'src/App.vue': `<template lang="pug">
  ul
    li(v-for="size in sizes" :key="size.w")
      b(v-if="size.w > 1") {{ (size as Size).w }}
      i(v-else) small
</template>

<script lang="ts">
import { type Size, sizes, Unit } from './sizes.ts'
import './plain.scss'

export default { data: (): { sizes: Size[] } => ({ sizes: sizes(Unit.Two) }) }
</script>

<style lang="scss" scoped>
@use './theme/colours.scss';

li {
  b { color: colours.$accent; }
}
</style>`,
  'src/sizes.ts': `export interface Size { w: number }
    export enum Unit { Two = 2 }
    export const sizes = (unit: Unit): Size[] => [{ w: 1 }, { w: unit }]`,
  'src/plain.scss': 'ul { i { top: 1px + 1 } }',
  'src/theme/colours.scss': "@use './base.scss';\n$accent: base.$green;",
  'src/theme/base.scss': '$green: rgb(0, 128, 0);',
  'src/Ts.vue': '<template><p /></template>\n<script lang="ts">\n\nlet a: = 1\n</script>',
  'src/Pug.vue': '<script></script>\n<template lang="pug">\np\n  b(a=\n</template>',
  'src/Sass.vue': '<template><p /></template>\n<style lang="scss">\na { top: $missing }\n</style>',
})

let browser, server, page
before(async () => {
  await project.install('vue@2.7.16', tarball())
  await project.run('sh', ['-ec', blockOf('sh')], { env: { npm_config_prefer_offline: 'true' } })
  server = await serve({ '/': { folder: project.folder } })
  browser = await launchBrowser()
  page = await browser.newPage()
  await page.goto(server.url)
  await page.waitForFunction('window.load')
})
after(() => Promise.all([browser?.close(), server?.close()]))

test('a component in Pug, TypeScript and Sass runs', async () => {
  const shown = await page.evaluate(async () => {
    const { $el } = new Vue((await load('./src/App.vue')).default).$mount()
    const [small, large] = document.body.appendChild($el).querySelectorAll('i, b')
    return [$el.textContent, getComputedStyle(large).color, getComputedStyle(small).top]
  })
  assert.deepEqual(shown, ['small2', 'rgb(0, 128, 0)', '2px'])
})

test("each language's error has its line in the .vue file", async () => {
  const messageOf = (file) =>
    page.evaluate((file) => load(file).catch(({ message }) => message), file)
  assert.match(await messageOf('./src/Ts.vue'), /\/Ts\.vue:4: ts: Type expected/)
  assert.match(await messageOf('./src/Pug.vue'), /\/Pug\.vue:[45]: pug: /)
  assert.match(await messageOf('./src/Sass.vue'), /\/Sass\.vue:3: scss: .*Undefined variable/)
})
