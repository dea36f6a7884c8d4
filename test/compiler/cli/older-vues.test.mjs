// The modules of `vtw compile`, run by the Vue of the project that holds their source.
import assert from 'node:assert/strict'
import { createRequire } from 'node:module'
import { describe, test } from 'node:test'
import { pathToFileURL } from 'node:url'
import Vue2614 from 'vue-2.6'
import { piped, projectOf, vtw } from './vtw.mjs'

const FALLBACK = '<template><p><slot>fallback</slot></p></template>'
const SLOT_PAGE = '<div id="app"><x-a><template #b>c</template></x-a></div>'

const manifestOf = (version) => JSON.stringify({ name: 'vue', version })
const load = (project, file) => import(pathToFileURL(project.path(file)))
const htmlOf = ({ tag, text, children = [] }) =>
  tag ? `<${tag}>${children.map(htmlOf).join('')}</${tag}>` : text

describe('older Vues', { concurrency: true }, () => {
  test('slot fallback renders on 2.6.10, which is found or named', async () => {
    const project = projectOf({ 'a.vue': FALLBACK })
    await project.install('vue@2.6.10')
    const Vue = createRequire(project.path('a.vue'))('vue')
    const rendered = async (file) => htmlOf(new Vue({ ...(await load(project, file)) })._render())
    await vtw(project, 'compile a.vue -o found')
    assert.equal(await rendered('found/a.vue.mjs'), '<p>fallback</p>')
    project.write({ 'named.mjs': (await piped('compile --vue-version 2.6.10', FALLBACK)).stdout })
    assert.equal(await rendered('named.mjs'), '<p>fallback</p>')
    // The flag wins, and the newest code is indeed of no use to this Vue.
    await vtw(project, 'compile a.vue -o newest --vue-version 2.7')
    assert.equal(await rendered('newest/a.vue.mjs'), '<p></p>')
  })

  test('a functional template with a static subtree renders on 2.6.14', async () => {
    const project = projectOf({
      'a.vue': '<template functional><p>{{ props.a }}<b><i>still</i></b></p></template>',
      'node_modules/vue/package.json': manifestOf(Vue2614.version),
    })
    await vtw(project, 'compile a.vue -o out')
    const component = {
      ...(await load(project, 'out/a.vue.mjs')),
      functional: true,
      _compiled: true,
    }
    const vm = new Vue2614({ render: (h) => h(component, { props: { a: 1 } }) })
    assert.equal(htmlOf(vm._render()), '<p>1<b><i>still</i></b></p>')
  })

  test('each file of a monorepo gets the Vue of its own package', async () => {
    const project = projectOf({
      'node_modules/vue/package.json': manifestOf('2.7.16'),
      'new/a.vue': FALLBACK,
      'new/page.html': SLOT_PAGE,
      'old/node_modules/vue/package.json': manifestOf('2.5.22'),
      'old/src/a.vue': FALLBACK,
      'old/page.html': SLOT_PAGE,
    })
    const results = JSON.parse((await vtw(project, 'compile **/*.vue -f json')).stdout)
    assert.deepEqual(
      results.map(({ file, render }) => [file, render.includes('function()')]),
      [
        ['new/a.vue', true],
        ['old/src/a.vue', false],
      ],
    )
    const { findings } = JSON.parse((await vtw(project, 'check --pages --json .')).stdout)
    assert.deepEqual(
      findings.map(({ file, code }) => `${file} ${code}`),
      ['old/page.html needs-newer-vue'],
    )
  })
})
