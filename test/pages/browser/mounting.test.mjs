// What `$mount` and `Vue.compile` do, beside Vue's full build.
/* global Vue, logged */
import assert from 'node:assert/strict'
import { describe, test } from 'node:test'
import { builds, VERSIONS, visit } from './visit.mjs'

for (const [version, build] of VERSIONS.flatMap((version) =>
  ['sync', 'csp', 'installedProd'].map((build) => [version, build]),
))
  describe(`Vue ${version} with the build ${build}`, () => {
    const onOurs = (mode, run, html) => visit({ html, scripts: builds(version, mode)[build] }, run)
    // The prod build has no warnings.
    const testWarnings = build === 'installedProd' ? () => {} : test

    /** Both builds must give `expected`. */
    const same = (name, { html, mode }, run, expected) =>
      (mode === 'development' ? testWarnings : test)(name, async () => {
        assert.deepEqual(await visit({ html, scripts: builds(version, mode).full }, run), expected)
        assert.deepEqual(await onOurs(mode, run, html), expected)
      })

    same(
      'finds the template',
      { html: '<div id="a"><i>{{ 1 }}</i></div><p id="b">{{ 2 }}</p><p id="c">{{ 3 }}</p>' },
      () => {
        const mount = (options, el) => new Vue(options).$mount(el).$el?.outerHTML ?? null
        return [
          mount({ template: document.querySelector('#a') }),
          mount({ template: '#a' }, '#a'),
          // The element is gone by now.
          mount({ template: '#a' }),
          mount({}, '#b'),
          mount({ template: '<b/>', render: (h) => h('u') }, '#c'),
          mount({ template: '<b/>' }, '#missing'),
          mount({}, '#missing'),
          mount({ template: '#missing' }),
          mount({ template: 5 }),
          mount({ template: '<b/>' }, 'body'),
          mount({ template: '<b/>' }, document.documentElement),
          logged,
        ]
      },
      [...Array(3).fill('<i>1</i>'), '<p id="b">2</p>', '<u></u>', '<b></b>', '<div></div>'].concat(
        [null, null, null, null, []],
      ),
    )

    same(
      'warns about each wrong way to mount',
      { mode: 'development' },
      () =>
        [{ el: '#missing' }, { el: 'body' }, { template: 5 }, { template: '#missing' }].map(
          (options) => {
            const vm = new Vue(options)
            if (!options.el) vm.$mount()
            return logged.splice(0)[0].match(/#missing|<body>|template option/)[0]
          },
        ),
      ['#missing', '<body>', 'template option', '#missing'],
    )

    same(
      'hydrates HTML from the server',
      { html: '<p data-server-rendered="true"><b>1</b></p>' },
      async () => {
        const b = document.querySelector('b')
        const vm = new Vue({ el: 'p', data: { n: 1 }, template: '<p><b>{{ n }}</b></p>' })
        vm.n++
        await Vue.nextTick()
        return b.isConnected && b.textContent
      },
      '2',
    )

    same(
      'keeps line breaks in the attributes of an in-DOM template',
      { html: '<a id="a" href="x\ny" title="1\n2\t&amp;" :lang="[1,\n2].join()"></a>' },
      () => [...new Vue({ el: '#a' }).$el.attributes].map(({ value }) => value),
      ['a', 'x\ny', '1\n2\t&', '1,2'],
    )

    same(
      'reads CRLF in text as LF, and ignores a BOM',
      {},
      () =>
        new Vue({ template: '\uFEFF<pre>a\r\n\t{{ 1 }}\r\n</pre>\r\n' }).$mount().$el.textContent,
      'a\n\t1\n',
    )

    same(
      'reads, calls and assigns globals, where the instance lacks the name',
      {
        html: '<script>var shared = 1, n = "global"; function who() { "use strict"; return typeof this }</script>',
      },
      () => {
        const template = `<p @click="shared++; n++; fresh = n; [shared] = [shared * 2]">{{
          [shared, n, who(), own(), typeof absent, location.protocol].join() }}</p>`
        const vm = new Vue({ template, data: { n: 0 } })
        vm.own = function () {
          return this === vm
        }
        vm.$mount().$el.click()
        vm._update(vm._render())
        return [vm.$el.textContent, window.n, window.fresh, 'fresh' in vm]
      },
      ['4,1,undefined,true,undefined,http:', 'global', 1, false],
    )

    test("a script's top-level `let` is a global, except to the evaluator", async () => {
      const run = () => {
        const template = `<p @click="lexical += 5">{{ typeof lexical === 'number' && lexical }}</p>`
        const vm = new Vue({ template })
        vm.$mount().$el.click()
        return vm._render().children[0].text
      }
      const html = '<script>let lexical = 10</script>'
      assert.equal(await visit({ html, scripts: builds(version).full }, run), '15')
      assert.equal(await onOurs('production', run, html), build === 'csp' ? 'false' : '15')
    })

    same(
      'an inline template sees its component first, then the page around it',
      {
        html: '<p><b is="child" inline-template v-for="n in 1"><i>{{ [a, b, n] + "" }}</i></b></p>',
      },
      () => {
        const components = { child: { data: () => ({ a: 'child' }) } }
        return new Vue({ el: 'p', components, data: { a: 'page', b: 'page' } }).$el.textContent
      },
      'child,page,1',
    )

    same(
      'an unknown name is a ReferenceError in production',
      {},
      () => {
        const errors = []
        Vue.config.errorHandler = (error) => errors.push(`${error}`)
        new Vue({ template: '<p>{{ absent }}</p>' }).$mount()
        return errors
      },
      ['ReferenceError: absent is not defined'],
    )

    same(
      "an unknown name gets Vue's own warning in development",
      { mode: 'development' },
      () => [
        new Vue({ template: '<p>{{ absent }}{{ Math.PI > 3 }}</p>' }).$mount().$el.textContent,
        logged.map((line) => line.match(/"(\w+)" is not defined/)[1]),
      ],
      ['true', ['absent']],
    )

    same(
      'Vue.compile takes options, and caches',
      {},
      () => {
        const html = (...args) => new Vue(Vue.compile(...args)).$mount().$el.innerHTML
        return [
          html('<p>${ 1 }{{ 2 }}</p>', { delimiters: ['${', '}'] }),
          html('<p>${ 1 }{{ 2 }}</p>'),
          html('<p><!--a--></p>', { comments: true }),
          html('<p><b/>\n<b/> a  b</p>', { whitespace: 'condense' }),
          html('<p><b/> <b/></p>', { preserveWhitespace: false }),
          html('<p><b id="&#10;"/></p>', { shouldDecodeNewlines: true }),
          Vue.compile('<p><b>a</b></p>').staticRenderFns.length,
          Vue.compile('<p><i>a</i></p>', { optimize: false }).staticRenderFns.length,
          Vue.compile('<p/>') === Vue.compile('<p/>'),
        ]
      },
      ['1{{ 2 }}', '${ 1 }2', '<!--a-->'].concat([
        // Vue 2.5 has no `whitespace` option.
        version === '2.5.22' ? '<b></b> <b></b> a  b' : '<b></b><b></b> a b',
        '<b></b><b></b>',
        '<b id="\n"></b>',
        1,
        0,
        true,
      ]),
    )

    test('a template that renders nothing says why, in production too', async () => {
      const [names, messages] = await onOurs('production', () => {
        const templates = ['<p>{{ a + }}</p>', '<p @a="("></p>', 'only text', '<p><b></p>']
        return [templates.map((template) => new Vue({ template }).$mount().$el.nodeName), logged]
      })
      assert.deepEqual(names, ['#comment', '#comment', 'DIV', 'P'])
      assert.equal(messages.length, 3)
      assert.match(messages[0], /not (a |valid )JavaScript.*\n\n<p>\{\{ a \+ \}\}<\/p>$/)
      assert.match(messages[1], /not valid JavaScript/)
      assert.match(messages[2], /no root element\.\n\nonly text$/)
    })

    test('an in-DOM template keeps what the browser read', async () => {
      const html = `<div id="a"><p title="5&nbsp;kg &amp;nbsp;" :id="'a&nbsp;b'"></p><pre>\n\na</pre></div>
        <script type="text/x-template" id="b"><pre title="&nbsp;" :id="'&nbsp;'">\n\na</pre></script>`
      const shown = await onOurs(
        'production',
        () => {
          const [p, pre] = new Vue({ el: '#a' }).$el.children
          const { $el } = new Vue({ template: '#b' }).$mount()
          return [p.title, p.id, pre.textContent, $el.title, $el.id, $el.textContent]
        },
        html,
      )
      assert.deepEqual(shown, ['5\xa0kg &nbsp;', 'a\xa0b', '\na', '\xa0', '&nbsp;', '\na'])
    })

    same(
      'config.performance measures the compile',
      { mode: 'development' },
      () => {
        const names = []
        performance.measure = (name) => names.push(name)
        Vue.config.performance = true
        new Vue({ template: '<p/>' }).$mount()
        return names[1]
      },
      'vue <Root> compile',
    )

    same(
      'v-model on a plain element gets a warning, and one with `is` does not',
      { mode: 'development' },
      () =>
        ['<div v-model="t" />', '<div is="input" v-model="t" />'].map((template) => {
          new Vue({ template, data: { t: '' } }).$mount()
          return logged
            .splice(0)
            .some((line) => /v-model.*custom component|v-model does nothing/s.test(line))
        }),
      [true, false],
    )

    test('nothing planted on Object.prototype is compiled or run', async () => {
      const results = await onOurs(
        'production',
        () => {
          const planted = { render: (h) => h('s'), staticRenderFns: [] }
          // A trap for any key that a cache with a prototype would be asked for.
          const keys = [...Array(2 ** 18).keys()]
            .filter((flags) => flags.toString(2).replaceAll('0', '').length <= 1)
            .flatMap((flags) => [`${flags}""`, `${flags} ${Vue.version}""`])
          for (const key of keys) Object.defineProperty(Object.prototype, key, { value: planted })
          Object.defineProperty(Object.prototype, '#tpl', { value: '<s>planted</s>' })
          return ['#tpl', '<b>2</b>'].map(
            (template) => new Vue({ template }).$mount().$el.outerHTML,
          )
        },
        '<div id="tpl"><i>1</i></div>',
      )
      assert.deepEqual(results, ['<i>1</i>', '<b>2</b>'])
    })

    testWarnings(
      'an error goes to warnHandler, once, with a code frame and the instance',
      async () => {
        const [[message, isInstance], ...others] = await onOurs('development', () => {
          const warnings = []
          Vue.config.warnHandler = (message, vm) =>
            warnings.push([message, vm.$options.name === 'Mine'])
          const options = { name: 'Mine', template: '<div>\n  <p :a="b +"></p>\n</div>' }
          new Vue(options).$mount()
          new Vue(options).$mount()
          return warnings
        })
        assert.match(message, /^Error compiling template: "b \+" is not a JavaScript expression/)
        assert.ok(message.includes('2  |    <p :a="b +"></p>\n   |             ^\n'), message)
        assert.deepEqual([isInstance, others], [true, []])
      },
    )

    testWarnings(
      'errors and tips reach the console, unless Vue is silent or `warn` is given',
      async () => {
        const [error, tip, own, ...others] = await onOurs('development', () => {
          Vue.compile('<p>{{ /(/ }}</p>')
          new Vue({ template: '<p><b is="i" v-for="n in 2"/></p>' }).$mount()
          Vue.compile('<p/><p/>', { warn: (message) => logged.push(`own ${message}`) })
          Vue.config.silent = true
          Vue.compile('<p><x-y v-for="n in 2" :a="+"/></p>')
          return logged
        })
        assert.match(error, /^\[Vue warn\]: Error compiling.*regular expression is malformed/)
        assert.match(tip, /^\[Vue tip\]: <b> is repeated.*\^\^\^.*found in <Root>/s)
        assert.match(own, /^own Error compiling.*second root/)
        assert.deepEqual(others, [])
      },
    )

    test('a limit is reported in production too, and the next template compiles', async () => {
      const [messages, text] = await onOurs('production', () => {
        Vue.compile('<b>'.repeat(600))
        return [logged, new Vue({ template: '<p>{{ 1 + 1 }}</p>' }).$mount().$el.textContent]
      })
      assert.match(messages.join(), /nested more than 512 deep/)
      assert.equal(text, '2')
    })
  })
