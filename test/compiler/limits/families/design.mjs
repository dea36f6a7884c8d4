// Shapes aimed at this compiler's own maps, lists, cuts, spans and findings.
import { assets, component, div, rep, seq, template, wrap } from './builders.mjs'

const tag = (name, attribute, rest = '') =>
  template((n) => div(`<${name} ${seq(attribute, n)} ${rest}></${name}>`))
const children = (child, open = 'div') =>
  template((n) => `<${open}>${seq(child, n)}</${open.split(' ')[0]}>`)
/** Half of the input goes into one long name or value, and half into many things that use it. */
const longAndMany = (make) =>
  template((n) => div(make(rep('k', n / 2), (item) => seq(item, n / 2))))
const PREFIX = 'p'.repeat(100)

export const DESIGN = {
  // maps
  'keys-with-shared-prefix': tag('p', (i) => `${PREFIX}${i} `),
  'keys-that-extend-each-other': tag('p', (i) => `${'a'.repeat(i)}b c${i} `),
  'short-keys-after-long': template((n) =>
    div(seq((i) => `<${'a'.repeat(i + 1)}b>`, Math.min(n / 2, 1e5)) + rep('</a>', n / 2)),
  ),
  'integer-events': tag('p', (i) => `@${(i * 7919) % 1000003}="f" `),
  'integer-modifiers': template((n) => `<p v-a${seq((i) => `.${1e6 - i}`, n)}></p>`),
  'integer-styles': template((n) => `<p style="${seq((i) => `${1e6 - i}:a;`, n)}"></p>`),
  'integer-slot-names': children((i) => `<template #[${1e6 - i}]>a</template>`, 'x-a'),
  'removed-modifiers': template(
    (n) =>
      `<x-a @click${seq((i) => `.m${i}`, n / 2)}${rep('.once.native.right', n / 2)}="f"></x-a>`,
  ),
  'many-tag-names': children((i) => `<É${i}></é${i}><xÉ${i}></xé${i}></y${i}>`),

  // many of one thing on one element
  'duplicate-attributes': tag('p', () => 'a="1" '),
  'duplicate-known-attributes': tag('p', () => 'class="a" :key="k" v-if="a" ref="r" v-once '),
  'known-attributes-last': tag(
    'p',
    (i) => `:a${i}="b" `,
    'class="a" style="b:c" type="t" :is="c" v-show="s"',
  ),
  'many-models-on-an-alias': tag(
    'input',
    (i) => `v-model.m${i}="a" `,
    'v-for="a in b" v-model="a"',
  ),
  'same-event': tag('p', (i) => `@click.m${i}="f" `),
  'many-v-models': tag('input', (i) => `v-model.m${i}="a" `, 'type="text"'),
  'many-v-models-checkbox': tag(
    'input',
    (i) => `v-model.m${i}="a" `,
    'type="checkbox" value="v" true-value="t"',
  ),
  'many-v-models-any-type': tag('input', (i) => `v-model.m${i}="a" `, ':type="t" v-model="a"'),
  'many-v-models-select': tag('select', (i) => `v-model.m${i}="a" `),
  'many-v-models-component': tag('x-a', (i) => `v-model.m${i}="a" `),
  'many-values': tag('input', (i) => `:value.m${i}="a" `, 'type="text" v-model="a"'),
  'many-syncs': tag('x-a', (i) => `:a-b${i}.sync="c[${i}]" `),
  'many-dynamic-arguments': tag('x-a', (i) => `:[a${i}]="b" @[c${i}].once="d" `),
  'many-directives': tag('p', (i) => `v-a${i}:b.c="d" `),
  'many-object-bindings': tag('p', (i) => `v-bind.m${i}="a" v-on.m${i}="b" `),
  'many-v-slots': tag('x-a', (i) => `#a${i}="b" `),
  'many-slot-props': tag('slot', (i) => `:a-b${i}="c" `),

  // one long thing that many others look at
  'long-tag-many-attributes': longAndMany(
    (long, many) => `<${long} ${many((i) => `:a${i}="b" v-bind.m${i}="c" `)}/>`,
  ),
  'long-tag-many-models': longAndMany(
    (long, many) => `<${long} ${many((i) => `v-model.m${i}="a" `)}/>`,
  ),
  'long-tag-many-slots': longAndMany(
    (long, many) => `<É${long}/><${long}>${many((i) => `<template #a${i}/>`)}</${long}>`,
  ),
  'long-is-many-slots': longAndMany(
    (long, many) => `<p is="${long}">${many((i) => `<template #a${i}/>`)}</p>`,
  ),
  'long-type-many-bindings': longAndMany(
    (long, many) => `<input type="${long}" ${many((i) => `:value.m${i}="a" `)}>`,
  ),
  'long-type-many-models': longAndMany(
    (long, many) => `<input type="${long}" ${many((i) => `v-model.m${i}="a" `)}>`,
  ),
  'long-alias-many-models': longAndMany(
    (long, many) => `<b v-for="{${long}} in a">${many(() => '<input v-model="k">')}</b>`,
  ),
  'long-value-many-component-models': longAndMany(
    (long, many) => `<x-a :value="${long}" ${many((i) => `v-model.m${i}="a" `)}/>`,
  ),
  'long-scope-many-once': longAndMany(
    (long, many) => `<x-a #a="${long}">${many(() => '<i v-once/>')}</x-a>`,
  ),
  'long-tag-many-stray-ends': longAndMany((long, many) => `<${long}>${many(() => '</a>')}`),
  'long-namespace-parent': longAndMany(
    (long, many) => `<svg a="${long}">${many(() => '<a/>')}</svg>`,
  ),
  'many-attributes-many-children': longAndMany(
    (_, many) =>
      `<x-a ${many((i) => `a${i} `)} is="b" inline-template>${many((i) => `<template #a${i}/><i v-once ref="r"/>`)}</x-a>`,
  ),

  // lists of children
  'lone-else-after-comments': template(
    (n) => div(`<p></p>${rep('<!--a-->', n / 2)}${rep('<p v-else></p>', n / 2)}`),
    { comments: true },
  ),
  'root-else-if-chain': template(
    (n) => `<p v-if="a"></p>${seq((i) => `<p v-else-if="a${i}"></p>`, n)}`,
  ),
  'slot-else-if-chain': template(
    (n) => `<x-a><template #a v-if="a"/>${seq((i) => `<template #b${i} v-else-if="a"/>`, n)}</x-a>`,
  ),
  'many-roots': template((n) => rep('<p></p>text', n)),
  'many-static-roots': children(() => '<p><b>a</b></p>\n'),
  'many-inline-templates': children(() => '<x-a inline-template><p><b><i/></b>{{a}}</p></x-a>'),
  'many-hashed-slots': children(() => '<x-a v-if="a" #b>c</x-a>'),
  'many-textareas': children(() => '<textarea>a</textarea>'),
  'unclosed-comments': children(() => 'a<!-- <![ <!DOCTYPE '),
  'unclosed-quotes': children(() => "a<p b=\"c' d='e "),
  'unclosed-start-tags': children(() => 'a<p b '),
  'unfinished-entities': children(() => '&CounterClockwiseContourIntegra &#99999999999 &&'),
  'one-long-entity': template((n) =>
    div(`<p a="&${rep('a', n / 3)}">&${rep('a', n / 3)} &#${rep('0', n / 3)}</p>`),
  ),
  'style-open-parentheses': template(
    (n) => `<p style="${rep('a:b;', n / 2)}${rep('(;', n / 2)}"></p>`,
  ),
  'style-closed-parenthesis': template((n) => `<p style="${rep('a:b;', n)})"></p>`),
  'class-spaces': template((n) => `<p class="${rep('a  \n', n)}"></p>`),
  'delimiter-near-misses': template((n) => div(rep('[', n)), { delimiters: ['[[[[!', '!]]]]'] }),

  // findings and spans
  'many-findings': children(() => '<p :a="b c" @d="(" v-for="1 in e">{{ ) }}</p>'),
  'many-findings-on-one-element': tag('p', (i) => `:a${i}="b c" `),
  'many-bad-filters': template((n) => div(`{{ a${rep(' &amp; b | c d', n)} }}`), {
    outputSourceRange: true,
  }),
  'long-details': template((n) => div(`{{ ${rep('a + ', n)} }}`), { outputSourceRange: true }),
  'many-findings-with-stripped-roots': children(() => '<p v-once>{{ a b }}</p>'),
  'many-spans-in-one-expression': template((n) => `<p :a="${rep('b &amp;&amp; ', n)}c"></p>`),
  'many-spans-condensed': template((n) => div(rep('{{ a  +\n b }}  ', n)), {
    whitespace: 'condense',
  }),
  'many-lines': children((i) => `\n\n<p :a="b\n+${i}" v-once></p>`),

  // Costs that the depth limit bounds: the depth stays, and the content grows.
  ...Object.fromEntries(
    Object.entries({
      'nested-slot-hashes': ['<x-a v-if="a" #b>', '</x-a>', '<i :a="b"/>'],
      'nested-wrappers': ['<x-a v-bind="a" v-on="b" :[c]="d" #e>', '</x-a>', '<i :a="b"/>'],
      'nested-is-cuts': ['<b :is="a" v-b>', '</b>', '<i :a="b"/>'],
      'nested-inline-templates': ['<x-a inline-template><b>', '</b></x-a>', '<i :a="b"/>'],
      'nested-outlet-searches': ['<x-a><b slot-scope="a">', '</b></x-a>', '<i/>'],
      'nested-alias-errors': ['<b v-for="a in b">', '</b>', '<input v-model="a">'],
      'nested-ancestor-walks': [
        '<template>',
        '</template>',
        '<input v-model="a" ref="b" v-once><i/>',
      ],
    }).map(([name, [open, close, item]]) => [
      name,
      { ...template((n) => div(wrap(open, close, 20, rep(item, n)))), isDeep: true },
    ]),
  ),

  // asset URLs
  'many-images': assets((n) => div(seq((i) => `<img src="./a${i}.png#b">`, n))),
  'many-urls-on-one-element': assets(
    (n) => `<img ${rep('src="./a.png" srcset="./b.png 2x" ', n)}>`,
  ),
  'long-srcset': assets((n) => `<img srcset="${seq((i) => `./a${i}.png ${i}w,\\n `, n)}./b.png">`),
  'srcset-commas-and-spaces': assets(
    (n) => `<img srcset="${rep(', ', n / 2)}./a${rep(' ', n / 2)}b">`,
  ),
  'long-url': assets((n) => `<img src="./${rep('a/../', n / 2)}${rep('%?#@:', n / 2)}">`),
  'url-climbs-from-base': assets((n) => `<img src="./${rep('a/', n / 2)}${rep('../', n / 2)}b">`, {
    transformAssetUrlsOptions: { base: '/c/' },
  }),

  // components
  'sfc-many-attributes': component((n) => `<script ${seq((i) => `a${i} lang="ts" `, n)}></script>`),
  'sfc-deindent': component(
    (n) => `<style>\n${rep('    a{}\r\n\n', n / 2)}${rep(' ', n / 2)}</style>`,
  ),
  'sfc-pad-one-line': component((n) => rep('<a></a>', n), { pad: 'line' }),
}
