// The code for each older Vue, beside that of its own compiler.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import compiler from '../../../dist/index.js'
import sfc from '../../../dist/compiler-sfc.js'
import { loadCorpus } from '../../support/corpus.mjs'
import { loadOldCompiler } from '../../support/old-vues.mjs'
import { withEnv } from '../../support/reference.mjs'
import { codeOf, codesOf } from '../../support/results.mjs'

const RELEASES = ['2.5.22', ...Array.from({ length: 14 }, (_, patch) => `2.6.${patch}`)]

const FOR_ALL = [
  '<p><slot>fallback</slot><slot name="a" :b-c="d"><i>{{ e }}</i></slot></p>',
  '<a @click.stop="b.c" @keyup.enter="d(1)" @focus="e(2)" @blur.once="() => f" @keydown.left.13="g">a</a>',
  '<x-a :b-c.sync="d.e" />',
  '<p :title="`it&#39;s &amp;#39;`">a&nbsp; &nbsp;b\u3000 c<pre> d\n  e</pre></p>'.replaceAll(
    /<(\/?)p\b/g,
    '<$1div',
  ),
  '<x-a><template slot="b" slot-scope="c" v-if="d">e</template> <i>f</i></x-a>',
  '<x-a><template slot="b" scope="c" v-if="d">e</template></x-a>',
  '<x-a><i slot-scope="b" v-if="c">d</i></x-a>',
  '<x-a><template v-for="b in c" :slot="b" slot-scope="d">e</template></x-a>',
  '<p><x-a v-for="b in c" :key="b"><i slot-scope="d">{{ b }}</i></x-a></p>',
  '<p><b v-for="b in c"><x-a><i slot-scope="d">{{ b }}</i></x-a></b></p>',
  '<p v-if="a"><x-a><i slot-scope="b">c</i></x-a></p>',
  '<x-a><i slot-scope="b"><slot /></i></x-a>',
  '<x-a><x-b slot-scope="c"><i slot-scope="d">{{ c }}</i></x-b></x-a>',
]

const SINCE_2_6 = [
  '<x-a><template #b>c</template><template v-slot:d="e">f</template></x-a>',
  '<x-a><template v-if="b" #[c]>d</template><template v-else #e>f</template></x-a>',
  '<x-a><template #b><x-c><template #d>e</template></x-c></template></x-a>',
  '<x-a v-slot="b">c</x-a>',
  '<p :[a]="b" />',
  '<p @[a].once="b" />',
  '<p v-a:[b]="c" />',
]

// Older compilers get these wrong, or write them differently to no effect; see docs/compatibility.md.
const CORRECTED =
  /\[[^\]="]*\.[^\]="]*\]=|<foreignObject|\sclass="[^"]*(?:\s\s|[^\S ])|\sclass="(?:\s|[^"]*\s")/
const withBareKeys = (result) => JSON.stringify(codeOf(result)).replace(/\\"(\w+)\\":/g, '$1:')

const corpus = loadCorpus().filter(({ template }) => !CORRECTED.test(template))

RELEASES.forEach((vueVersion, turn) => {
  test(`the code for ${vueVersion} is its own compiler's`, () => {
    const theirs = loadOldCompiler(vueVersion)
    const assertSame = (template, options, api = 'compile') =>
      assert.equal(
        withBareKeys(compiler[api](template, { ...options, vueVersion })),
        withBareKeys(theirs[api](template, options)),
        template,
      )
    const isOldest = vueVersion === '2.5.22'
    for (const template of isOldest ? FOR_ALL : [...FOR_ALL, ...SINCE_2_6]) {
      assertSame(template, {})
      assertSame(template, { whitespace: 'condense' })
      assertSame(template, { whitespace: 'preserve', preserveWhitespace: false })
    }
    assertSame(FOR_ALL[0], {}, 'ssrCompile')
    // The releases share the corpus.
    const real = corpus
      .filter((_, index) => index % 5 === turn % 5)
      .filter(({ template }) => !compiler.compile(template, { vueVersion }).errors.length)
    assert.ok(real.length > 150)
    for (const { template } of real) assertSame(template, { whitespace: 'condense' })
  })
})

test('from 2.6.13 on, the code is that of the newest', () => {
  for (const template of [...FOR_ALL, ...SINCE_2_6])
    for (const vueVersion of ['2.6.13', '2.6', '2.7.0-beta.1'])
      assert.deepEqual(
        codeOf(compiler.compile(template, { vueVersion })),
        codeOf(compiler.compile(template, { vueVersion: '2.7.16' })),
      )
})

test('syntax that 2.5 lacks is an error that names the release, in production mode too', () => {
  for (const NODE_ENV of ['development', 'production'])
    for (const template of SINCE_2_6) {
      const options = { vueVersion: '2.5.22', outputSourceRange: true }
      const { errors } = withEnv({ NODE_ENV }, () => compiler.compile(template, options))
      assert.equal(errors[0].code, 'needs-newer-vue', template)
      assert.match(errors[0].msg, /needs Vue 2\.6\.0/)
    }
  assert.deepEqual(compiler.compile('<p v-pre :[a]="b" #c />', { vueVersion: '2.5.22' }).errors, [])
})

test('a Vue older than 2.5.22 gets its code, and a tip', () => {
  const [older, oldest] = ['2.4.4', '2.5.22'].map((vueVersion) =>
    compiler.compile(FOR_ALL[1], { vueVersion, outputSourceRange: true }),
  )
  assert.deepEqual(codeOf(older), codeOf(oldest))
  assert.deepEqual([codesOf(older.tips), oldest.tips], [['unsupported-vue'], []])
})

const source = '<p><slot>a</slot></p>'
const ROUTES = {
  compile: (options) => compiler.compile(source, options).render,
  ssrCompile: (options) => compiler.ssrCompile(source, options).render,
  compileToFunctions: (options) => String(compiler.compileToFunctions(source, options).render),
  generate: (options) => compiler.generate(compiler.parse(source, options), options).render,
  inspect: (options) => JSON.stringify(compiler.inspect(source, options)),
  compileTemplate: (options) => sfc.compileTemplate({ source, ...options }).code,
  compilerOptions: (compilerOptions) => sfc.compileTemplate({ source, compilerOptions }).code,
  TypeScript: (options) => sfc.compileTemplate({ source, isTS: true, ...options }).code,
}

for (const [name, route] of Object.entries(ROUTES))
  test(`${name} takes vueVersion`, () => {
    assert.match(route({}), /function ?\(\) ?\{\s*return \[/)
    assert.doesNotMatch(route({ vueVersion: '2.6.12' }), /function ?\(\) ?\{\s*return \[/)
    for (const vueVersion of ['3.4.0', '^2.6.10', 2.6])
      assert.throws(() => route({ vueVersion }), { name: 'TypeError', message: /vueVersion/ })
  })
