// Ordinary shapes, and those on which the reference is slow or overflows its stack.
import { component, div, nest, rep, seq, template, withLargeOutput } from './builders.mjs'

const wide = (n) => div(seq((i) => `<p :id="a${i}" @click="go(${i})">row {{ b${i} }}</p>\n`, n))
const attrs = (n) => `<div><p ${seq((i) => `data-a${i}="v${i}" :b${i}="x${i}" `, n)}></p></div>`
const text = (n) => div(rep('Plain words, one line after another.\n', n))
const entities = (n) => div(rep('a &amp; b &copy; &#8212; &#x1F600; &notin; ', n))

export const MARKUP = {
  // ordinary
  wide: template(wide),
  'wide-static': template((n) => div(seq((i) => `<p class="a"><b>t${i}</b></p>`, n))),
  'wide-slots': template(
    (n) => `<x-a>${seq((i) => `<template #s${i}="p">{{ p.a }}</template>`, n)}</x-a>`,
  ),
  'wide-v-model': template((n) => div(seq((i) => `<input :type="t" v-model="f.a${i}">`, n))),
  'attribute-heavy': template(attrs),
  'handler-heavy': template((n) => `<p ${seq((i) => `@e${i}.stop="f(${i})" `, n)}></p>`),
  'text-heavy': template(text),
  'text-heavy-condense': template(text, { whitespace: 'condense' }),
  'interpolation-heavy': template((n) => div(seq((i) => `t {{ a${i} }} `, n))),
  'entity-heavy': template(entities),
  'text-less-than': template((n) => div(rep('1 < 2 ', n))),
  'filter-chain': template((n) => div(`{{ a${rep(' | f', n)} }}`)),
  'sfc-wide': component((n) => `<template>${wide(n)}</template><script>export default {}</script>`),
  'sfc-long-script': component((n) => `<script>\n${rep('if (a < b) c()\n', n)}</script>`),
  'sfc-many-blocks': component((n) => rep('<style>\na{}\n</style>\n', n)),

  // what is read again to get a page right
  'references-in-attribute': template((n) => `<p title="${rep('&nbsp;&copy=&a', n)}"></p>`),
  'long-word-in-attribute': template((n) => `<p title="&${rep('a', n)}"></p>`),
  'style-with-strings': template((n) => `<p style="${rep("a:'b;c'\n d /* e */;", n)}"></p>`),
  'style-with-open-strings': template((n) => `<p style="a:${rep("'\n/*url( ", n)}"></p>`),
  'style-with-blank-lines': template((n) => `<p style="a:b${rep('\n', n)}c"></p>`),
  'condensed-strings': template((n) => div(rep(`{{ 'a  b' }}  `, n)), { whitespace: 'condense' }),
  'nested-pre': template((n) => `<pre>${rep('<pre>a</pre>', n)}</pre>`),
  'slots-in-branches': template((n) =>
    div(`<p v-if="a"/>${rep('<x-a v-else-if="b" #c>d</x-a>', n)}`),
  ),
  'one-slot-again': template((n) => `<x-a>${rep('<template #a v-if="b">c</template>', n)}</x-a>`),
  'v-once-in-slot': template((n) => `<x-a #a="b">${rep('<i v-once>{{ b }}</i>', n)}</x-a>`),
  'comparisons-or-types': template((n) => `<p :a="[${rep('a < b, c > (d), ', n)}]"/>`, {
    isTS: true,
  }),

  // markup scanning
  'cve-2024-9506': template((n) => `<div>Hello <script>${rep('<', n)}</textarea></div>`),
  'sfc-cve-2024-9506': component((n) => `<template><script>${rep('<', n)}</textarea></template>`),
  'unclosed-textarea': template((n) => `<div><textarea>${rep('words ', n)}`),
  'textarea-end-tags-without-gt': template((n) => `<div><textarea>${rep('</textarea ', n)}`),
  'end-tags-without-gt': template((n) => `<div>x${rep('</a ', n)}`),
  'long-end-tag-without-gt': template((n) => `<div></${rep('a', n)}`),
  'stray-end-tags-under-deep-stack': template(
    (n) => `<div></div>${rep('<b>', n / 2)}${rep('</i>', n / 2)}`,
  ),
  'unclosed-dynamic-args': template((n) => `<p ${seq((i) => `:[a${i} `, n)}></p>`),
  'sfc-unclosed-script': component((n) => `<script>${rep('let a = 1\n', n)}`),
  'sfc-script-end-tags-without-gt': component((n) => `<script>${rep('</script ', n)}`),
  'sfc-end-tags-without-gt': component((n) => `<template>x${rep('</a ', n)}`),
  'sfc-stray-end-tags': component(
    (n) => `<template>${rep('<b>', n / 2)}${rep('</i>', n / 2)}</template>`,
  ),
  'sfc-unclosed-br-then-end-tags': component(
    (n) => `<template><div>${rep('<br></i>', n)}</div></template>`,
  ),
  'sfc-pad-line': withLargeOutput(
    component((n) => rep('<style>\na{}\n</style>\n', n), { pad: 'line' }),
  ),
  'sfc-pad-space': withLargeOutput(
    component((n) => rep('<style>\na{}\n</style>\n', n), { pad: 'space' }),
  ),

  // text, attributes and expressions
  'unclosed-mustaches': template((n) => div(rep('{{ a ', n))),
  'unclosed-mustaches-in-attribute': template((n) => `<p title="${rep('{{ a ', n)}"></p>`),
  'unclosed-custom-delimiters': template((n) => div(rep('[[ a ', n)), { delimiters: ['[[', ']]'] }),
  'style-declarations': template((n) => `<p style="${seq((i) => `--a${i}:1;`, n)}"></p>`),
  'v-for-without-in': template((n) => div(`<p v-for="${rep('a', n)}"></p>`)),
  'v-for-spaces': template((n) => div(`<p v-for="a${rep(' ', n)}b"></p>`)),
  'v-for-spaces-valid': template((n) => div(`<p v-for="(a,${rep(' ', n)}b) in c"></p>`)),
  'many-modifiers': template((n) => `<p @a${seq((i) => `.m${i}`, n)}="f"></p>`),
  'dotted-dynamic-arg': template((n) => `<p :[a${rep('.b', n)}]="f"></p>`),
  'directive-arg-colons-before-newline': template((n) => `<p v-a:[${rep('a:', n)}\nb]="f"></p>`),
  'handler-open-parens': template((n) => `<p @a="f('${rep('(', n)}') + 1"></p>`),
  'handler-many-braces': template((n) => `<p @a="f([${rep('{},', n)}])"></p>`),
  'handler-unclosed-void': template((n) => `<p @a="${rep('void(', n)}"></p>`),
  'handler-escaped-quotes': template((n) => `<p @a="'${rep("\\'", n)}"></p>`),
  'props-times-attrs': template((n) =>
    div(
      `<p ${seq((i) => `a${i}="1" :data-b${i}.prop="x" :aria-c${i}="y" `, n / 2)}${rep(':value.prop="z" ', n / 2)}></p>`,
    ),
  ),

  // output grows quadratically
  'v-once-repeats-long-key': withLargeOutput(
    template((n) =>
      div(`<p v-for="a in b" :key="${rep('k', n / 2)}">${rep('<i v-once></i>', n / 2)}</p>`),
    ),
  ),
  'v-model-repeats-long-value': withLargeOutput(
    template(
      (n) =>
        `<input type="radio" :value="${rep('k', n / 2)}" ${seq((i) => `v-model.m${i}="a" `, n / 2)}>`,
    ),
  ),

  // depth and chain length (these end in a stack overflow in the reference)
  deep: template((n) => nest('<b>', '</b>', n, '{{ a }}')),
  'deep-refs': template((n) => `<div></div>${nest('<b ref="a">', '</b>', n)}`),
  'deep-templates': template((n) => div(nest('<template><i></i>', '</template>', n))),
  'deep-scoped-slots': template((n) =>
    div(nest('<x-a v-if="a"><template #s>some slot text {{ b }}', '</template></x-a>', n)),
  ),
  'deep-inline-templates': template((n) =>
    nest('<x-a inline-template><b>some text {{ a }}', '</b></x-a>', n),
  ),
  'deep-with-text': template((n) => nest(`<b :a="a">${'words '.repeat(40)}`, '</b>', n)),
  'else-if-chain': template((n) =>
    div(`<p v-if="a"></p>${seq((i) => `<p v-else-if="a${i}"></p>`, n)}`),
  ),
  'deep-with-siblings': template((n) => nest('<b><i>a</i>', '</b>', n)),
  'wide-under-one-element': template((n) => div(`<ul>${rep('<li>a</li>', n)}</ul>`)),
  'sfc-deep': component((n) => `<template>${nest('<b>', '</b>', n)}</template>`),
}
