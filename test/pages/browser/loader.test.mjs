// What the loader makes of components and modules.
/* global Vue, local, logged, sheets, showFile, start, styleOf */
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { component, folder, inApp } from './loader-page.mjs'
import { NONCE, server } from './visit.mjs'

const RED = 'rgb(255, 0, 0)'
const BLACK = 'rgb(0, 0, 0)'

for (const version of ['2.7', '2.6'])
  for (const isDevelopment of [false, true])
    describe(`Vue ${version}${isDevelopment ? ' in development' : ''}`, () => {
      const settings = { version, isDevelopment }

      for (const memo of [false, true])
        test(`each form of component renders and updates${memo ? ', with memo' : ''}`, async () => {
          const forms = {
            Plain: component('<i>{{ a }}</i>', "export default { data: () => ({ a: 'plain' }) }"),
            Bare: component('<i>bare <b><u>!</u></b></i>'),
            Extended: component(
              '<i>{{ a }}</i>',
              "import Vue from 'vue'\nexport default Vue.extend({ data: () => ({ a: 'extended' }) })",
            ),
            Common: component(
              '<i>{{ a }}</i>',
              "module.exports = { data: () => ({ a: 'common' }) }",
            ),
            Functional:
              '<template functional><i>{{ props.n }}<b><u>f</u></b></i></template><style scoped>i { color: red }</style>',
            Typed:
              '<template><i>{{ f<Style>(2 as number) }}</i></template><script lang="ts">export default { methods: { f: (a) => a } }</script>',
            Rendered: "<script>export default { render: (h) => h('i', 'rendered') }</script>",
            Apart:
              '<template src="parts/a.html"></template><script src="./parts/a.js"></script><style src="./parts/a.css" scoped></style>',
            Stringed: "<script>export default { template: '<i>{{ 6 * 7 }}</i>' }</script>",
          }
          const names = Object.keys(forms)
          const files = {
            ...Object.fromEntries(names.map((name) => [`${name}.vue`, forms[name]])),
            'parts/a.html': '<i>{{ a }}</i>',
            'parts/a.js': "import a from './a.json'\nmodule.exports = { data: () => ({ a }) }",
            'parts/a.json': '"apart"',
            'parts/a.css': 'i { color: red }',
            'App.vue': component(
              `<p @click="n++">${names.map((name) => `<${name} :n="n" />`).join('')}<s>same</s></p>`,
              `${names.map((name) => `import ${name} from './${name}.vue'`).join('\n')}
              export default { components: { ${names} }, data: () => ({ n: 1 }) }`,
            ),
          }
          const outcome = await inApp(
            files,
            async (memo) => {
              const root = await showFile(await start({ memo, languages: { ts: (text) => text } }))
              const last = () => root.__vue__.$root.$children[0]._vnode.children.at(-1)
              const before = last()
              root.click()
              await Vue.nextTick()
              const shown = [...root.children].map(
                (each) =>
                  each.textContent + (styleOf(each, 'color').includes('255') ? ' in red' : ''),
              )
              return [shown, last() === before, logged]
            },
            { ...settings, argument: memo },
          )
          const shown = [
            'plain',
            'bare !',
            'extended',
            'common',
            '2f in red',
            '2',
            'rendered',
            'apart in red',
            '42',
            'same',
          ]
          assert.deepEqual(outcome, [shown, memo, []])
        })

      test('a main.js mounts an app with an async component', async () => {
        const files = {
          'main.js':
            "import Vue from 'vue'\nimport App from './App.vue'\nexport const root = show(App)",
          'App.vue': component(
            '<p><Late /><Later /></p>',
            "export default { components: { Late: () => import('./Late.vue') } }",
          ),
          'Late.vue': component('<i>late</i>'),
          'Later.vue': component('<i>later</i>'),
        }
        const text = await inApp(
          files,
          async () => {
            const load = await start()
            Vue.component('Later', () => load('./Later.vue'))
            const { root } = await load('./main.js')
            while (root.children.length < 2) await new Promise((resolve) => setTimeout(resolve, 10))
            return root.textContent
          },
          settings,
        )
        assert.equal(text, 'latelater')
      })
    })

test('modules of each kind are imported, once each, and in cycles', async () => {
  const files = {
    'main.js': `import data, { list } from './data.json'
      import { even } from './even.js'
      import logo from './logo.svg'
      import List, { KEY } from './List.vue'
      import './page.css'
      const again = await import('./sub/../even.js')
      export default [data['a b'], list, even(4), again.even === even, logo, import.meta.url,
        import.meta.resolve('./a.js'), List.components.Item.methods.both(), KEY]`,
    'data.json': '{ "a b": 1, "list": [2] }',
    'even.js': "import { odd } from './odd.js'\nexport const even = (n) => !n || odd(n - 1)",
    'odd.js': "import { even } from './even.js'\nexport const odd = (n) => !!n && even(n - 1)",
    'List.vue': component(
      '<ul />',
      "import Item from './Item.vue'\nimport './even.js'\nexport const KEY = 'key'\nexport default { name: 'list', components: { Item } }",
    ),
    'Item.vue': component(
      '<li />',
      "import List, { KEY } from './List.vue'\nimport './page.css'\nexport default { methods: { both: () => List.name + KEY } }",
    ),
    'page.css': 'a {}',
  }
  const outcome = await inApp(files, async () => {
    const load = await start()
    const [first, second] = await Promise.all([load('./main.js'), load('./main.js')])
    return [JSON.parse(local(JSON.stringify(first.default))), first === second, sheets()]
  })
  const values = [1, [2], true, true, '/logo.svg', '/main.js', '/a.js', 'listkey', 'key']
  assert.deepEqual(outcome, [values, true, ['a {}']])
  const asked = server.requests.filter((path) => path.startsWith(folder))
  assert.deepEqual(
    asked.sort(),
    Object.keys(files)
      .map((name) => folder + name)
      .sort(),
  )
})

test('the default export is found however it is written', async () => {
  const scripts = [
    'export default{ name: "a" }',
    '// export default 1\nconst text = `export default 2`, render = 0\nexport /* c */ default ({ name: "a", f: () => import("./a.js") })',
    'const require = { name: "a" }\nexport { require as default }',
    'import Vue from "vue"\nexport default class A extends Vue.extend({ name: "a" }) {}',
    'import Vue from "vue"\nexport default class extends Vue.extend({ name: "a" }) {}',
    'export { default } from "./a.js"',
    'export { other, named as default } from "./a.js"',
    'module.exports.name = "a" // last',
  ]
  const files = Object.fromEntries(
    scripts.map((script, i) => [`${i}.vue`, component('<i>{{ $options.name }}</i>', script)]),
  )
  files['a.js'] = 'export default { name: "a" }\nexport const named = { name: "a" }, other = 1'
  const texts = await inApp(
    files,
    async (count) => {
      const load = await start()
      const texts = []
      for (let i = 0; i < count; i++) texts.push((await showFile(load, `./${i}.vue`)).textContent)
      return texts
    },
    { argument: scripts.length },
  )
  assert.deepEqual(texts, Array(scripts.length).fill('a'))
})

test('files are fetched side by side', async () => {
  const waiting = []
  const held = (text) => () =>
    new Promise((resolve) => {
      waiting.push(() => resolve(text))
      if (waiting.length === 4) for (const answer of waiting) answer()
    })
  const files = {
    'main.js': "import './A.vue'\nimport './b.js'\nimport './C.vue'",
    'A.vue': held(component('<a />')),
    'b.js': held(''),
    'C.vue': '<template src="./c.html"></template><style src="./c.css"></style>',
    'c.html': held('<a />'),
    'c.css': held('a {}'),
  }
  assert.deepEqual(await inApp(files, async () => (await (await start())('./main.js'), sheets())), [
    'a {}',
  ])
})

test('bare names come from `modules` and the import map, and `vue` is the one given', async () => {
  const map = { imports: { vue: './other-vue.js', library: './lib@1.2', '@/': './src/' } }
  const files = {
    'main.js': `import Vue, { ref } from 'vue'
      import library from 'library'
      import Part from '@/Part.vue'
      import global, { member } from 'global'
      import namespace, { named } from 'namespace'
      import bundled from 'bundled'
      export default [Vue === window.Vue, ref(1).value, library, show(Part).src, global.member, member, namespace, named, bundled]`,
    'lib@1.2': "import Vue from 'vue'\nexport default Vue === window.Vue",
    'src/Part.vue': component('<img src="@/a.png">'),
    'native.js': "export default 'default'\nexport const named = 'named'",
  }
  const values = await inApp(
    files,
    async () => {
      const modules = { global: { member: 2 }, namespace: import(`${document.baseURI}native.js`) }
      // A namespace, as esbuild makes it.
      modules.bundled = { default: 3 }
      return local(JSON.stringify((await (await start({ modules }))('./main.js')).default))
    },
    { html: `<script type="importmap">${JSON.stringify(map)}</script>` },
  )
  assert.deepEqual(JSON.parse(values), [true, 1, true, '/src/a.png', 2, 2, 'default', 'named', 3])
})

test('scoped styles reach the elements that they do in Vite', async () => {
  const files = {
    'App.vue': component(
      '<div class="a"><b /><Child /></div>',
      "import Child from './Child.vue'\nexport default { components: { Child } }",
      `<style scoped>
        b, p { color: red; animation: turn 9s }
        .a >>> i { color: red }
        @media all { .a { & > b { top: 1px } } }
        @keyframes turn { to { left: 1px } }
      </style>`,
    ),
    'Child.vue': component('<p style="color: black"><b /><i /></p>'),
  }
  const outcome = await inApp(files, async () => {
    const [own, inner, deep] = (await showFile(await start())).querySelectorAll('b, i')
    const colours = [own, inner, deep].map((element) => styleOf(element, 'color'))
    return [colours, styleOf(own, 'top'), [own, inner].map((each) => each.getAnimations().length)]
  })
  assert.deepEqual(outcome, [[RED, BLACK, RED], '1px', [1, 0]])
})

test('URLs in templates and styles are relative to their own file', async () => {
  const files = {
    'a/App.vue': component(
      `<p><img src="./1.png" srcset="2.png 1x, ../3.png 2x"><img :src="require('./4.png')">
        <svg><use href="#own" /><use href="5.svg#part" /></svg><a href="page.html" /></p>`,
      '',
      String.raw`<style scoped>
        @import './b/more.css' print;
        @import url(data:text/css,u%7B%7D);
        p { a: url( 6.png ), URL('7\).png'), url(#own), url(data:a;b), image-set("8.png" type("x"), url("9.png")); b: "url(no)" }
      </style>`,
    ),
    'a/b/more.css': '@import "more.css"; i { a: url(../10.png) }',
  }
  const [html, css] = await inApp(files, async () => {
    const root = await showFile(await start(), './a/App.vue')
    return [root.innerHTML, sheets()[0]].map((text) =>
      local(text).replace(/ ?\[?data-v-\w+(\]|="")/g, (id) => (id.includes('[') ? '[id]' : '')),
    )
  })
  assert.equal(
    html,
    '<img src="/a/1.png" srcset="/a/2.png 1x, /3.png 2x"><img src="/a/4.png"><svg><use href="#own"></use><use href="/a/5.svg#part"></use></svg><a href="page.html"></a>',
  )
  assert.equal(
    css.replace(/\s+/g, ' '),
    '@import "data:text/css,u%7B%7D" ; @media print{ i[id] { a: url("/a/10.png") }} p[id] { a: url("/a/6.png"), URL("/a/7).png"), url(#own), url(data:a;b), image-set("/a/8.png" type("x"), url("/a/9.png")); b: "url(no)" }',
  )
})

test('an import with a layer or a condition is scoped, and keeps them', async () => {
  const imports = {
    layered: 'layer(base)',
    unnamed: 'layer',
    supported: 'layer(a.b) supports((top: 0) and (content: ")")) screen and (min-width: 1px)',
    unsupported: 'supports(top: red)',
    printed: 'supports(top: 0) print',
  }
  const names = Object.keys(imports)
  const files = {
    ...Object.fromEntries(
      names.map((name) => [`${name}.css`, `b.${name} { color: red; top: 1px }`]),
    ),
    'App.vue': component(
      `<p>${names.map((name) => `<b class="${name}" />`).join('')}<i v-html="'<b class=layered></b>'" /></p>`,
      '',
      `<style scoped>${names.map((name) => `@import './${name}.css' ${imports[name]};`).join('')}
        b { top: 2px }</style>`,
    ),
  }
  const shown = await inApp(files, async () =>
    [...(await showFile(await start())).querySelectorAll('b')].map(
      (element) => `${styleOf(element, 'color')} ${styleOf(element, 'top')}`,
    ),
  )
  const [inLayer, leftOut] = [`${RED} 2px`, `${BLACK} 2px`]
  assert.deepEqual(shown, [inLayer, inLayer, inLayer, leftOut, leftOut, `${BLACK} auto`])
})

test('the order of styles does not depend on which file comes first', async () => {
  const orders = await inApp({}, async () => {
    const styled = (name, ...imports) =>
      `<script>${imports.map((file) => `import './${file}';`).join('')}</script><style>${name}{}</style>`
    const files = {
      'A.vue': styled('a', 'first.css', 'B.vue', 'Shared.vue'),
      'B.vue': styled('b'),
      'C.vue': styled('c', 'Shared.vue'),
      'Shared.vue': styled('shared'),
      'first.css': 'first{}',
    }
    const orders = []
    for (const slow of Object.keys(files)) {
      const getFile = async (url) => {
        const name = url.split('/').pop()
        if (name === slow) await new Promise((resolve) => setTimeout(resolve, 100))
        return files[name]
      }
      const load = await start({ getFile })
      await Promise.all([load('./A.vue'), load('./C.vue')])
      orders.push(sheets().slice(-5).join(''))
    }
    return orders
  })
  assert.deepEqual(orders, Array(5).fill('first{}b{}shared{}a{}c{}'))
})

test('a changed source runs again with its importers, and its old styles go', async () => {
  const outcome = await inApp({}, async () => {
    const files = {
      'App.vue':
        "<template><p><Child /></p></template><script>import Child from './Child.vue'; import './state.js'; export default { components: { Child } }</script><style>app{}</style>",
      'Child.vue':
        "<template src='./child.html'></template><script>import './old.css'</script><style>one{}</style><style>two{}</style>",
      'child.html': '<i>1</i>',
      'old.css': 'old{}',
      'state.js': 'window.runs = (window.runs ?? 0) + 1',
    }
    const read = []
    const load = await start({
      getFile: (url) => (read.push(local(url)), files[url.split('/').pop()]),
    })
    const after = async (name, text) => {
      read.length = 0
      files[name] = text
      load.forget(`./${name}`)
      const shown = await showFile(load).then(
        ({ textContent }) => textContent,
        () => 'failed',
      )
      return [shown, sheets().join(''), read.sort().join()]
    }
    await load('./App.vue')
    return [
      await after('child.html', '<i>2</i>'),
      await after('Child.vue', '<template><i>{{ + }}</i></template>'),
      await after('Child.vue', '<template><i>3</i></template><style>new{}</style>'),
      window.runs,
    ]
  })
  assert.deepEqual(outcome, [
    ['2', 'old{}one{}two{}app{}', '/Child.vue,/child.html'],
    ['failed', 'old{}one{}two{}app{}', '/Child.vue'],
    ['3', 'new{}app{}', '/App.vue,/Child.vue'],
    1,
  ])
})

test("a changed file on a server is not taken from the browser's cache", async () => {
  let version = 0
  const files = {
    'App.vue': () => ({
      body: component(`<i>${++version}</i>`),
      headers: { 'cache-control': 'max-age=999' },
    }),
  }
  const texts = await inApp(files, async () => {
    const load = await start()
    const before = await showFile(load)
    load.forget('./App.vue')
    return [before.textContent, (await showFile(load)).textContent]
  })
  assert.deepEqual(texts, ['1', '2'])
})

test('a BOM and CRLF change nothing, from a server or from getFile', async () => {
  const text =
    '<template>\n  <pre>\n  é\n  {{ a }}</pre>\n</template>\n<script>\nexport default { data: () => ({ a: `\n` }) }\n</script>\n<style>\na {\n}\n</style>\n'
  const saved = `\uFEFF${text.replaceAll('\n', '\r\n')}`
  const outcomes = await inApp(
    { 'Clean.vue': text, 'Saved.vue': saved },
    async (saved) => {
      const load = await start({
        getFile: (url) => (url.endsWith('Given.vue') ? saved : undefined),
      })
      const outcomes = []
      for (const name of ['Clean', 'Saved', 'Given'])
        outcomes.push([(await showFile(load, `./${name}.vue`)).textContent, sheets().pop()])
      return outcomes
    },
    { argument: saved },
  )
  assert.deepEqual(outcomes, Array(3).fill(['é\n\n', 'a {\n}']))
})

test('`compilerOptions` apply, and two loaders keep apart', async () => {
  const files = { 'App.vue': component('<p>[[ 1 ]]  {{ 2 }}</p>') }
  const texts = await inApp(files, async () => {
    const compilerOptions = { delimiters: ['[[', ']]'], whitespace: 'preserve' }
    const loaders = await Promise.all([start(), start({ compilerOptions })])
    const roots = await Promise.all(loaders.map((load) => showFile(load)))
    return [...roots.map(({ textContent }) => textContent), 'importShim' in window]
  })
  assert.deepEqual(texts, ['[[ 1 ]] 2', '1  {{ 2 }}', false])
})

const STYLED = {
  'App.vue': component(
    '<p>{{ 6 * 7 }}</p>',
    'export default {}',
    '<style scoped>p { color: red }</style>',
  ),
}

for (const [policy, nonce] of [
  ["default-src 'self'; script-src 'self' blob: 'wasm-unsafe-eval'; style-src 'unsafe-inline'"],
  [
    `default-src 'self'; script-src 'nonce-${NONCE}' blob: 'wasm-unsafe-eval'; style-src 'nonce-${NONCE}'`,
    NONCE,
  ],
])
  test(`it violates nothing under ${policy}`, async () => {
    const outcome = await inApp(
      STYLED,
      async (nonce) => {
        addEventListener('securitypolicyviolation', (event) => logged.push(event.blockedURI))
        const root = await showFile(await start({ nonce }))
        await new Promise((resolve) => setTimeout(resolve, 50))
        return [root.textContent, styleOf(root, 'color'), logged]
      },
      { policy, argument: nonce },
    )
    assert.deepEqual(outcome, ['42', RED, []])
  })

test('the module for bundlers does the same', async () => {
  const text = await inApp(STYLED, async () => {
    const { createLoader } = await import('/dist/loader.mjs')
    return (await showFile(await createLoader(Vue))).textContent
  })
  assert.equal(text, '42')
})
