// Trees that callers give to `optimize` and `generate`. One may be JSON, which has no cycles, or have
// been through `compile`, which leaves its traces. Only the copy in C is put right.
import { NodeAt } from '../../../build/generated/layout'
import type { ASTAttr, ASTElement, ASTElementHandler } from '../ast-types'
import { intAt, setInt } from '../engine/memory'
import { property, provided, provides } from '../own'
import { fieldNamed, setBit } from './fields'
import type { LiveTree } from './live-tree'
import type { NodeView } from './node-view'

const PROGRESS = (['static', 'once', 'for', 'if'] as const).map((name) =>
  fieldNamed(`${name}Processed`),
)

/** Gives each node that has no `parent` key the element that holds it. */
export function restoreParents(tree: LiveTree): void {
  const link = (node: object | undefined, parent: number): void => {
    if (node && !provides(node, 'parent'))
      setInt(tree.addressOf(node, 'ast', false) + NodeAt.parent, parent)
  }
  // A view comes after that of the element that holds it.
  for (const { node, address } of tree.views) {
    if (node.type !== 1) continue
    const element = node as unknown as ASTElement
    const slots = Object.values(property(element, 'scopedSlots') || {})
    for (const child of [...element.children, ...slots]) link(child, address)
    for (const branch of property(element, 'ifConditions') || [])
      link(property(branch, 'block'), intAt(address + NodeAt.parent))
  }
}

/** The props that each built-in directive adds, by how their code starts. */
const ADDED_PROPS = new Map([
  ['model', /^(?:value \(|checked (?:_q|Array\.isArray)\()/],
  ['text', /^textContent _s\(/],
  ['html', /^innerHTML _s\(/],
])

/** What the template itself binds says whether its name is dynamic. */
const isWritten = (record: ASTAttr | ASTElementHandler): boolean =>
  property(record, 'dynamic') !== undefined

function isModelListener(event: string, handler: ASTElementHandler, isChecked: boolean): boolean {
  if (isWritten(handler)) return false
  if (event === 'blur') return handler.value === '$forceUpdate()'
  // That of a radio button is a bare assignment.
  if (event === 'change' && isChecked) return true
  return /^(?:input|change|__r)$/.test(event) && handler.value.includes('$event.target.')
}

function dropAdditions(tree: LiveTree, { node, address }: NodeView): void {
  const element = node as unknown as ASTElement
  const names = (property(element, 'directives') || []).map(({ name }) => name)
  const patterns = [...ADDED_PROPS].filter(([name]) => names.includes(name))
  const isAdded = (prop: ASTAttr): boolean =>
    !isWritten(prop) && patterns.some(([, pattern]) => pattern.test(`${prop.name} ${prop.value}`))
  const props = property(element, 'props') || []
  const added = props.filter(isAdded)
  if (added.length) {
    const kept = props.filter((prop) => !isAdded(prop))
    tree.writer.field(address, fieldNamed('props'), kept, true)
  }
  const events = property(element, 'events')
  if (!events || !names.includes('model')) return
  const isChecked = added.some(({ name }) => name === 'checked')
  const left = provided(events)
  for (const [event, given] of Object.entries(left)) {
    const handlers = [given ?? []].flat()
    const kept = handlers.filter((handler) => !isModelListener(event, handler, isChecked))
    if (kept.length === handlers.length) continue
    if (kept.length) left[event] = kept
    else delete left[event]
  }
  tree.writer.field(address, fieldNamed('events'), left, true)
}

/** Undoes what generating code did to the tree, so that it is not done twice. */
export function undoGeneration(tree: LiveTree): void {
  for (const view of tree.views) {
    for (const { bit } of PROGRESS) setBit(view.address + NodeAt.truthy, bit, false)
    if (view.node.type === 1) dropAdditions(tree, view)
  }
}
