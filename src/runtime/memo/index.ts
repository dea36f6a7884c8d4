// The helper that code compiled with `memo` calls as `_M`. src/compiler/memo writes those calls.
import { nextElement, nextValue } from './build'
import { lend, slotContent } from './children'
import { component } from './components'
import { Kind, nodesPart, Part } from './part'
import { addShapes, snapshot, styleUnderShow, watchDeeply } from './snapshots'

type Builder = () => unknown

export default {
  // While a render evaluates its expressions.
  e: (build: Builder, site: number, values: unknown[]) =>
    new Part(Kind.ELEMENT, site, values, build),
  d: (build: Builder, site: number, values: unknown[]) =>
    new Part(Kind.CONTROL, site, values, build),
  c: component,
  l: (build: Builder, site: number, values: unknown[]) =>
    new Part(Kind.LITERAL, site, addShapes(values), build),
  /** Scoped slots, with what their functions close over. Their names tell which v-if held. */
  u: (slots: object, site: number, values: unknown[]) =>
    new Part(Kind.VALUE, site, addShapes(values).concat(Object.keys(slots)), undefined, slots),
  o: snapshot,
  k: watchDeeply,
  w: styleUnderShow,
  n: nodesPart,
  t: slotContent,
  r: lend,

  // While a builder runs.
  v: nextValue,
  s: nextElement,
}
