// Short names of nodes and tokens.
import type { InspectedMemo, StaticReason } from 'vue-template-wasm'
import type { Report, Step, TreeNode } from '../analysis/analyze'
import { nodeAt } from '../state/selection'
import type { en } from '../text/en'

export function clip(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text
}

export const quote = (text: string): string => JSON.stringify(clip(text, 28))

/** The line and column of an offset, both from 1. */
export function placeOf(text: string, offset: number): [number, number] {
  const lines = text.slice(0, offset).split('\n')
  return [lines.length, lines.at(-1)!.length + 1]
}

export function nodeLabel({ type, label }: Pick<TreeNode, 'type' | 'label'>): string {
  if (type === 'element') return `<${clip(label, 40)}>`
  if (type === 'comment') return `<!--${clip(label, 24)}-->`
  return type === 'expression' ? clip(label.trim().replace(/\s+/g, ' '), 32) : quote(label)
}

export function stepLabel({ text }: Report, { type, tag = '', start, end }: Step): string {
  if (type === 'start-tag' || type === 'end-tag') {
    return `<${type === 'end-tag' ? '/' : ''}${clip(tag, 40)}>`
  }
  return quote(text.slice(start, end))
}

/** How much of a node's inputs fits in a row of the tree. */
const IN_ROW = { inputs: 6, length: 32 }
const WHOLE = { inputs: Infinity, length: Infinity }

function explainMemo(
  report: Report,
  id: number,
  memo: InspectedMemo,
  { memo: texts }: typeof en,
  room: typeof WHOLE,
): string {
  if (!memo.reused) {
    const { code, node = id } = memo.reason
    return texts.reasons[code](literal(nodeLabel(nodeAt(report, node))))
  }
  const values = memo.inputs.filter(({ type }) => type !== 'slot')
  const codes = [...new Set(values.map(({ code }) => code.trim().replace(/\s+/g, ' ')))]
  const inputs = codes
    .slice(0, room.inputs)
    .map((code) => `\`${literal(clip(code, room.length))}\``)
  if (codes.length > room.inputs) inputs.push('…')
  // What a parent gives a <slot> is its content.
  const hasContent = values.length < memo.inputs.length || report.nodes.outline.end[id] > id + 1
  const rule = texts.dependsOn(inputs, hasContent)
  return memo.whileTyping ? texts.whileTyping(rule) : rule
}

const isHoisted = ({ code }: StaticReason): boolean => code === 'root' || code === 'inside-root'

function explainStatic(report: Report, { reason }: TreeNode, { marks }: typeof en): string {
  const other = reason.node === undefined ? '' : nodeLabel(nodeAt(report, reason.node))
  const subject = reason.attribute ? clip(reason.attribute.name, 40) : other
  return marks.reasons[reason.code](literal(subject))
}

export function explainMark(
  report: Report,
  node: TreeNode,
  texts: typeof en,
  isWhole = false,
): string {
  const { id, type, mark, reason, memo } = node
  const room = isWhole ? WHOLE : IN_ROW
  if (memo && mark === 'dynamic') return explainMemo(report, id, memo, texts, room)
  const why = explainStatic(report, node, texts)
  if (!memo || type !== 'element' || isHoisted(reason)) return why
  return texts.memo.besides(why, memo.reused ? null : explainMemo(report, id, memo, texts, room))
}

/** Protects a user's text that goes between the backticks of a `RichText`. */
export const literal = (text: string): string => text.replaceAll('`', '\0')

/** Splits a text at its backticks: the odd parts are code. */
export const richParts = (text: string): string[] =>
  text.split('`').map((part) => part.replaceAll('\0', '`'))
