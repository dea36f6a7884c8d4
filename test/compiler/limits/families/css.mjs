// Style sheets for `scopeCss`.
import { nest, rep, seq, sheet } from './builders.mjs'

export const CSS = {
  'css-many-rules': sheet((n) => seq((i) => `.a${i} > b:hover, i { top: 0; left: url(a) }\n`, n)),
  'css-long-selector': sheet((n) => `${rep('a:b(c) [d] ', n)}{}`),
  'css-many-selectors': sheet((n) => `${rep('a >>> b,', n)}c{}`),
  'css-many-deep-selectors': sheet((n) => `a :deep(${rep('b,', n)}c){}`),
  'css-deep-rules': sheet((n) => nest('a{', '}', n)),
  'css-deep-brackets': sheet((n) => `a${nest(':not(', ')', n)}{}`),
  'css-many-keyframes': sheet((n) => seq((i) => `@keyframes a${i}{to{}}b{animation:a${i} 1s}`, n)),
  'css-long-animation': sheet((n) => `@keyframes a{}b{animation:${rep('a f(a),', n)}}`),
  'css-unclosed-strings': sheet((n) => rep('a{b:"c\n', n)),
  'css-unclosed-comments': sheet((n) => rep('a{}/* ', n)),
  'css-unclosed-urls': sheet((n) => rep('url( ', n)),
  'css-spaces-in-url': sheet((n) => `a{b:url(${rep(' ', n)}"c")}`),
  'css-escapes': sheet((n) => `${rep('\\31 \\', n)}{}`),
}
