// Where the reference is wrong, holds our code to what docs/compatibility.md promises instead.
import { statementsOf } from './javascript.mjs'
import { piecesOf } from './pieces.mjs'
import { NoPromise, Placeholders, standInFor } from './stand-ins.mjs'

const SPELLING = new Set(['start', 'end', 'raw', 'computed', 'directive'])

function fill(node, names) {
  const codeFor = (identifier) => names.code.get(identifier?.name)
  if (Array.isArray(node))
    return node.flatMap((item) => codeFor(item?.expression?.argument) ?? [item])
  if (node.type === 'Literal' && typeof node.value === 'string') {
    // A string of the server's holds markup.
    const inHtml = (text) => text.replace(/^&$/, '&amp;').replaceAll('"', '&quot;')
    const escape = (text) => (/<\w|="/.test(node.value) ? inHtml(text) : text)
    const value = node.value.replace(/zq\d+qz/g, (name) => escape(names.texts.get(name) ?? name))
    return { ...node, value }
  }
  return (node.type === 'FunctionExpression' ? codeFor(node.id) : codeFor(node)) ?? node
}

/** The syntax tree of all the code, without what depends on its spelling. */
function meaningOf({ render, staticRenderFns }, names = new Placeholders()) {
  const trees = [render, ...staticRenderFns].map((code) =>
    statementsOf(code.replace(/\],null,false,\d+\)/g, '],null,false,0)')),
  )
  if (trees.includes(undefined)) return undefined
  return JSON.stringify(trees, (key, given) => {
    if (SPELLING.has(key)) return undefined
    if (typeof given !== 'object' || !given) return typeof given === 'bigint' ? `${given}` : given
    const node = fill(given, names)
    if (node.type === 'Property' && node.key.name === 'expression') return 'its source'
    if (
      node.type === 'Property' &&
      node.key.value === '__proto__' &&
      !node.computed &&
      !names.texts.size
    )
      return node.value.value === true ? node : 'sets the prototype'
    if (node.type !== 'MemberExpression' || node.computed) return node
    return { ...node, property: { type: 'Literal', value: node.property.name } }
  })
}

const replaced = (template, pieces, textOf) =>
  pieces.reduceRight(
    (text, piece) => text.slice(0, piece.start) + textOf(piece) + text.slice(piece.end),
    template,
  )

function outlineOf(template, options) {
  const attributes = piecesOf(template, options).filter(({ type }) => type === 'attribute')
  const isRepeated = ({ name, element }) =>
    element.attrs.filter((attr) => attr.name === name).length
  return String(attributes.map((piece) => piece.element.tag + isRepeated(piece)))
}

/**
 * `{ checked, difference }`: the faulty pieces that have a promised value, and how our code differs
 * from it. `compile(template)` gives `{ ours, theirs, isSame }`.
 */
export function checkPromisedValues(job, faulty, compile) {
  const names = new Placeholders()
  const standIns = new Map()
  for (const piece of faulty) {
    try {
      standIns.set(piece, standInFor(piece, job, names))
    } catch (error) {
      if (!(error instanceof NoPromise)) throw error
    }
  }
  const original = (piece) => job.template.slice(piece.start, piece.end)
  const real = replaced(job.template, faulty, (piece) =>
    standIns.has(piece) ? original(piece) : ' ',
  )
  const plain = replaced(job.template, faulty, (piece) => standIns.get(piece) ?? ' ')
  // In broken markup, a piece's quotes may be part of how the rest is read.
  if (!standIns.size || outlineOf(real, job.options) !== outlineOf(plain, job.options))
    return { checked: [] }
  const { theirs, isSame } = compile(plain)
  const expected = isSame && meaningOf(theirs, names)
  if (!expected) return { checked: [] }
  const { ours } = compile(real)
  const checked = [...standIns.keys()]
  if (meaningOf(ours) !== expected)
    return { checked, difference: `the code ${ours.render}\n  does not mean ${theirs.render}` }
  const isKnown = ({ code }) => code === 'operator-as-method' || code === 'v-on-object-modifiers'
  const added = !theirs.errors.length && ours.errors.find((error) => !isKnown(error))
  return { checked, difference: added ? `${added.code} is a false error` : undefined }
}
