// From navigation to a mounted page, with nothing cached. Corpus templates cannot render without
// their components, so each template is a numbered copy of one of about the corpus's median size.
/* global Vue */
import { interleave } from '../measure.mjs'
import { HEADS, throttle, withPages } from '../runtime-pages.mjs'

async function mountCards(count) {
  await window.VueTemplateWasm?.install(Vue)
  const card = (n) => ({
    data: () => ({ title: 'Card', open: true, note: '', tags: ['a', 'b', 'c'] }),
    template: `<section class="card card-${n}" :class="{ open, empty: !tags.length }">
      <header @click="open = !open">
        <h2 :title="title">{{ title }} ${n}</h2>
        <span v-if="tags.length > 1" class="count">{{ tags.length }} tags</span>
        <span v-else class="count">One tag</span>
      </header>
      <ul v-show="open">
        <li v-for="(tag, i) in tags" :key="tag" @click.stop="tags.splice(i, 1)">{{ tag }}</li>
      </ul>
      <input v-model.trim="note" placeholder="Add a tag" @keyup.enter="tags.push(note)">
      <footer><slot><small>Nothing more</small></slot></footer>
    </section>`,
  })
  const cards = Array.from({ length: count }, (_, n) => card(n))
  const { $el } = new Vue({
    el: 'main',
    render: (h) =>
      h(
        'main',
        cards.map((each) => h(each)),
      ),
  })
  if ($el.querySelectorAll('li').length !== 3 * count) throw new Error('Cards are missing')
  return performance.now()
}

const preload = (file) => `<link rel="preload" href="/${file}" as="fetch" crossorigin>`
const OURS = {
  'prod.js': preload('runtime.prod.wasm') + HEADS.prod,
  'global.js': preload('runtime.wasm') + HEADS.streamed,
  'sync.js': HEADS.sync,
}
const PRODUCTION_TARGETS = { 20: 1, 200: 1.5 }

export default () =>
  withPages(async (open) => {
    const rows = []
    for (const [file, head] of Object.entries(OURS))
      for (const count of [20, 200]) {
        const body = `<main></main><script>mounted = (${mountCards})(${count})</script>`
        const on = (head) => () => open(head + body, (page) => page.evaluate('mounted'), throttle)
        const target = file === 'prod.js' ? PRODUCTION_TARGETS[count] : undefined
        const times = await interleave({ ours: on(head), reference: on(HEADS.full), rounds: 3 })
        rows.push({
          name: `first render of ${count}, throttled, runtime.${file}`,
          target,
          ...times,
        })
      }
    return rows
  })
