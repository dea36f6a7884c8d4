// Shapes aimed at the plan of `memo`.
import { div, rep, seq, template, wrap } from './builders.mjs'

const ALIASES = Array.from({ length: 64 }, (_, i) => `a${i}`)
const inLoop = (content) => template((n) => div(`<p v-for="[${ALIASES}] in b">${content(n)}</p>`))

export const MEMO = {
  'handlers-that-capture': inLoop((n) => seq((i) => `<b @a="f(a${i % 64})"/>`, n)),
  'slots-that-capture': inLoop((n) => rep('<x-a #b="c">{{ a1 + c }}</x-a>', n)),
  'too-many-aliases': template((n) =>
    div(`<p v-for="[${seq((i) => `a${i},`, n)}] in b" @c="a1()"/>`),
  ),
  'taken-helper-names': template((n) => div(`{{ [_M${seq((i) => `,_M${i + 1}`, n)}] }}`)),
  'long-literal-prop': template((n) => `<x-a :b="[${rep('{ a, b: [c, () => d] },', n)}]"/>`),
  'long-class-literal': template((n) => `<p :class="{ ${seq((i) => `a${i},`, n)} }"/>`),
  'conditional-props': template((n) => `<x-a :b="${rep('a ? [b] : ', n)}c"/>`),
  'inputs-of-inner-elements': template((n) =>
    wrap('<p :a="b">', '</p>', 60, rep('<b :c="d"/>', n)),
  ),
  'unsound-code-in-a-chain': template((n) =>
    div(`<p v-if="a) || (b"/>${rep('<p v-else-if="c" :d="e"/>', n)}`),
  ),
}
