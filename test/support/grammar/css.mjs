// Selectors and style sheets.
import { many, maybe, nest, oneOf, seq, word } from './combinators.mjs'

const element = word('a p svg|a * &')
const qualifier = oneOf(
  word(String.raw`.a .b-c #d .é .a\:b .w-1\/2 .deep .v-deep [e] [f=g] [h~="i,j>>>k]"]`),
  String.raw`.\31 0`,
  "[l='{' i]",
)
const pseudo = word(
  ':hover ::before :first-child :nth-child(2n+1) :not(.a,.b) :is(a>b) :has(>[c]) :root',
)
const compound = oneOf(
  [4, seq`${maybe(element)}${many(qualifier, 1, 2)}${many(pseudo, 0, 2)}`],
  [2, seq`${element}${many(pseudo, 0, 1)}`],
  seq`${pseudo}${maybe(qualifier)}`,
)
const combinator = oneOf([3, ' '], '\n  ', ' > ', '>', ' + ', '~')
const complex = seq`${compound}${many(seq`${combinator}${compound}`, 0, 2)}`

const deep = oneOf(
  seq`${oneOf(' >>> ', '>>>', ' /deep/ ', ' ::v-deep ', '::v-deep ', '::v-deep > ', ' > ::v-deep ')}${complex}`,
  seq`${oneOf(' ', '', ' > ')}${word(':deep ::v-deep')}(${maybe('> ')}${complex})${maybe(seq` ${compound}`)}`,
)

export const selector = oneOf(
  [4, complex],
  [3, seq`${complex}${deep}`],
  deep.filter((text) => !/^ ?> /.test(text)),
  seq`${word(':global ::v-global')}(${complex})`,
)

const name = word('fade turn none fade-out')
const declaration = oneOf(
  'top: 0',
  'content: "a { b } ; /*"',
  'background: url(a;b{.png), image-set("c.png" 1x)',
  '--mixin: { a: fade }',
  seq`${word('animation -webkit-animation')}: ${maybe('1s ')}${name}${maybe(' steps(2, end)')}${maybe(seq`, ${name} 2s`)}`,
  seq`animation-name: ${name}${maybe(seq`, ${name}`)}${maybe(' !important')}`,
  seq`transition: ${name}`,
)
const declarations = many(seq`${declaration}; `, 0, 2)
const selectors = seq`${selector}${maybe(seq`${oneOf(',', ', ', ',\n')}${selector}`)}`
const rule = (inside) =>
  oneOf(
    [6, seq`${selectors} { ${declarations}${inside}${maybe(declaration)} }`],
    seq`${oneOf('@media (a: b)', '@supports not (a: b)', '@layer a', '@container (width > 1px)')} { ${inside} }`,
    seq`@${word('keyframes -webkit-keyframes')} ${word('fade turn')} { from { top: 0 } 50.5%, to { top: 1px } }`,
    '@font-face { src: url("a.woff") }',
    '/* a { b: c } */',
  )

export const styleSheet = seq`${maybe('@import "a.css";')}${nest(2, '', (inside) => many(seq`${rule(inside)}\n`, 0, 3))}`
