// Shapes aimed at the JavaScript parser, the skimmer and the removal of `with`.
import { div, nest, rep, seq, template, wrap } from './builders.mjs'

const bound = (code) => template((n) => `<p :a="${code(n)}"></p>`)
const handler = (code) => template((n) => `<p @a="${code(n)}"></p>`)
/** One level for every 1,000 characters: the depth grows with the size, and stays inside the limit. */
const deepening = (open, close, inside = (n) => rep('a,', n) + 'a') =>
  bound((n) => wrap(open, close, Math.min(Math.ceil(n / 1000), 80), inside(n)))

export const JAVASCRIPT = {
  'operator-chain': bound((n) => `${rep('a + b ** ', n)}c`),
  'prefix-chain': bound((n) => `${rep('!-', n)}a`),
  'ternary-chain': bound((n) => `${rep('a ? b : ', n)}c`),
  'assignment-chain': bound((n) => `${rep('a = ', n)}b`),
  'arrow-chain': bound((n) => `${rep('a => ', n)}b`),
  'member-chain': template((n) => `<input v-model="a${rep('.b[c]', n)}">`),
  'call-chain': handler((n) => `a${rep('.b(c)', n)}`),
  'new-chain': bound((n) => `${rep('new ', n)}a`),
  'else-if-statements': handler((n) => `${rep('if (a) b; else ', n)}c`),
  'many-parameters': bound((n) => `(${seq((i) => `a${i},`, n)}) => 1`),
  'many-declarations': handler((n) => seq((i) => `let a${i} = a${i >> 1}; var b;`, n)),
  'many-scopes': handler((n) => rep('{ let a; (a => a + b) }', n)),
  'many-labels': handler((n) => seq((i) => `a${i}: { break a${i} }`, n)),
  'many-cases': handler((n) => `switch (a) { ${seq((i) => `case ${i}: let b${i};`, n)} }`),
  'many-private-names': bound((n) => `class { ${seq((i) => `#a${i} = this.#a${i};`, n)} }`),
  'many-shorthands': bound((n) => `({ ${seq((i) => `a${i} = 1,`, n)} } = b)`),
  'many-escaped-names': bound((n) => `[${seq((i) => `\\u0061${i},`, n)}]`),
  'taken-instance-names': handler((n) => `var _vm${seq((i) => `,_vm${i + 1}`, n)}; a`),
  'many-named-groups': bound((n) => `/${seq((i) => `(?<a${i}>b)\\k<a${i}>`, n)}/`),
  'same-group-in-alternatives': bound((n) => `/${rep('(?<a>b)|', n)}/`),
  'regex-unfinished-pieces': bound((n) => `/${rep('a{1,\\k<\\u{', n)}/`),
  'regex-nested-groups': bound((n) => `/${nest('(', ')', n)}/`),
  'regex-nested-classes': bound((n) => `/${nest('[', ']', n)}/v`),
  'many-comments': bound((n) => `a ${rep('/* b */ // c\n', n)} | f`),
  'comments-after-words': handler((n) => rep('async /* a */\nlet /* b */\nc\n', n)),
  'unclosed-comments-in-code': bound((n) => `a | ${rep('/* ', n)}`),
  'unclosed-regexes': bound((n) => `a | ${rep('(/[', n)}`),
  'filter-arguments': bound((n) => `a${rep(' | f(b, /c/)', n)}`),
  'many-in-words': template((n) => div(`<p v-for="(${rep("a = 'b' in c, ", n)}d) in e"></p>`)),
  'many-semicolons': handler((n) => `a(b)${rep('; ', n)}`),
  'unclosed-template-literals': bound((n) => `a | f(${rep('`${', n)}`),
  'past-the-depth-limit': bound((n) => nest('(', ')', n)),
  'nested-parentheses': deepening('(', ')'),
  'nested-arrow-lookahead': deepening('(b = ', ') => c', (n) => `[${rep('a,', n)}]`),
  'nested-async-lookahead': deepening('async(', ')'),
  'nested-patterns': deepening('[', '] = b'),
  'nested-scopes': deepening('function(b){ return ', '}'),
  'nested-blocks-with-vars': handler((n) =>
    wrap(
      '{ let b;',
      '}',
      Math.min(Math.ceil(n / 1000), 200),
      seq((i) => `var a${i};`, n),
    ),
  ),
  'nested-template-literals': deepening('`${', '}` | f'),
  'nested-model-keys': template(
    (n) =>
      `<input v-model="${wrap('a[', ']', Math.min(Math.ceil(n / 1000), 200), rep('b+', n) + 'c')}">`,
  ),
}
