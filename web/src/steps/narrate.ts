import type { Report, Step } from '../analysis/analyze'
import { valueAt } from '../analysis/packed'
import { innermost } from '../analysis/ranges'
import { literal, stepLabel } from '../components/labels'
import { describeFinding } from '../text/describe-finding'
import type { en } from '../text/en'

export const stepAt = (report: Report, index: number): Step => valueAt(report.steps.values, index)

/** The step that reads the character at `offset`, or else the last one before it. */
export function stepAround({ steps }: Report, offset: number): number {
  const around = innermost(steps, offset)
  return around < 0
    ? Math.max(
        0,
        steps.end.findLastIndex((end) => end <= offset),
      )
    : around
}

/** The start tags of the elements that are open after a step, innermost first. */
export function stackAfter(report: Report, { top }: Step): Step[] {
  const stack: Step[] = []
  for (let index = top; index >= 0; index = stack.at(-1)!.below) stack.push(stepAt(report, index))
  return stack
}

/** The codes of findings that cost the tree a node. */
const LOSSES = new Set([
  'forbidden-tag',
  'multiple-roots',
  'else-without-if',
  'text-root',
  'text-outside-root',
  'text-between-branches',
  'malformed-tag',
])

/** For a loss that has no finding: only the first of several extra roots has one, for example. */
function causeOf(report: Report, step: Step, isInRoot: boolean): keyof typeof en.steps.losses {
  const source = report.text.slice(step.start, step.end)
  if (step.type === 'ignored') return source.startsWith('</') ? 'strayEndTag' : 'declaration'
  if (step.type === 'comment') return 'comment'
  if (step.type === 'text' && !source.trim()) return 'space'
  if (!isInRoot) return 'outsideRoot'
  return step.type === 'text' ? 'space' : 'replaced'
}

/** Why a step's node is not in the tree. */
function explainLoss(report: Report, step: Step, texts: typeof en): string {
  const opens = step.type === 'start-tag' && !step.selfClosing
  const around = stackAfter(report, step).slice(opens ? 1 : 0)
  const lost = around.findLast(({ node }) => node === undefined)
  if (lost && step.type !== 'ignored') return texts.steps.lostWith(literal(stepLabel(report, lost)))
  const finding = report.findings.find(
    ({ code, start, end }) => LOSSES.has(code) && start < step.end && end > step.start,
  )
  if (finding) return literal(describeFinding(finding, texts))
  return texts.steps.losses[causeOf(report, step, around.length > 0)]
}

function narrateTag(report: Report, step: Step, { steps: texts }: typeof en): string {
  const label = literal(stepLabel(report, step))
  if (step.implied) return texts.supplies(label)
  if (step.type === 'end-tag') return texts.closes(label)
  return step.selfClosing ? texts.selfClosing(label) : texts.opens(label)
}

/** Says what the parser does at a step. */
export function narrate(report: Report, index: number, texts: typeof en): string {
  const step = stepAt(report, index)
  const action = step.tag ? narrateTag(report, step, texts) : ''
  if (step.node === undefined && step.type !== 'end-tag') {
    return [action, texts.steps.drops, explainLoss(report, step, texts)].join(' ').trim()
  }
  return action || texts.steps.appends(literal(stepLabel(report, stepAt(report, step.top))))
}
