// Run-time compilation against Vue's full production build.
/* global Vue */
import { compressed, DOWNLOADS, downloadSize } from '../../pages/size.mjs'
import { interleave, settle } from '../measure.mjs'
import { HEADS, withPages } from '../runtime-pages.mjs'
import { corpusTemplates } from '../sides.mjs'

async function loadAndCompile(templates) {
  const start = performance.now()
  await window.VueTemplateWasm?.install(Vue)
  const compiled = templates.map((template) => Vue.compile(template))
  const time = performance.now() - start
  if (!compiled.every(({ render }) => /_c\(|_m\(|_t\(/.test(render))) throw new Error('No code')
  return time
}

async function buildVnodes() {
  await window.VueTemplateWasm?.install(Vue)
  const vm = new Vue({
    template: `<ul>
      <li v-for="row in rows" :key="row.id" :class="{ chosen: row.id === chosen }" @click="choose(row)">
        <b>{{ row.name }}</b> <span v-if="showPrices">{{ format(row.price) }} {{ currency }}</span>
      </li>
    </ul>`,
    data: {
      rows: Array.from({ length: 1000 }, (_, id) => ({ id, name: `Row ${id}`, price: id * 3 })),
      ...{ chosen: 5, showPrices: true, currency: 'EUR' },
    },
    methods: { choose() {}, format: (price) => price + '.00' },
  }).$mount()
  const timeRenders = (count) => {
    const start = performance.now()
    for (let i = 0; i < count; i++)
      if (vm._render().children.length !== 1000) throw new Error('Rows are missing')
    return (performance.now() - start) / count
  }
  timeRenders(50)
  return timeRenders(100)
}

function sizes() {
  const vue = (name) => compressed(`node_modules/vue/dist/${name}.min.js`).length
  return [
    ...DOWNLOADS.map(({ files }) => [files.join(' and '), downloadSize(files)]),
    ["Vue's own compiler", vue('vue') - vue('vue.runtime')],
  ].map(([name, bytes]) => ({ name: `${name}, brotli`, value: bytes / 1000, unit: 'KB' }))
}

export default () =>
  withPages(async (open) => {
    const corpus = corpusTemplates()
    const templates = Array.from(
      { length: 200 },
      (_, i) => corpus[Math.floor((i * corpus.length) / 200)],
    )
    const compare = (head, rounds, ...call) => {
      const on = (html) => () => open(html, (page) => settle().then(() => page.evaluate(...call)))
      return interleave({ ours: on(head), reference: on(HEADS.full), rounds })
    }
    return [
      {
        name: 'load and compile 200 templates, runtime.prod.js',
        target: 2,
        ...(await compare(HEADS.prod, 5, loadAndCompile, templates)),
      },
      {
        name: 'load and compile 200 templates, runtime.global.js',
        ...(await compare(HEADS.streamed, 5, loadAndCompile, templates)),
      },
      {
        name: 'vnodes of a 1,000-row list',
        target: 2,
        ...(await compare(HEADS.streamed, 3, buildVnodes)),
      },
      {
        name: 'vnodes of a 1,000-row list, runtime.csp.js',
        target: 1.5,
        ...(await compare(HEADS.csp, 3, buildVnodes)),
      },
      ...sizes(),
    ]
  })
