import type { Runnable } from '../analysis/runnable'
import { innermost } from '../analysis/ranges'
import { placeOf } from '../components/labels'
import { GUARD_END, GUARD_START, type Place } from './messages'

/** The line of the editor's text that a place in the running code came from. */
export function findLine(
  text: string,
  { program, starts, spans }: Runnable,
  place: Place,
): number | undefined {
  if ('block' in place) return placeOf(text, starts[place.block])[0] + place.line - 1
  const { render, staticRenderFns } = program.template
  const before = [render, ...staticRenderFns].at(place.body)?.slice(0, place.offset) ?? ''
  const offset = before.replaceAll(GUARD_START, '').replaceAll(GUARD_END, '').length
  const span = innermost(spans, offset, (it) => spans.body[it] === place.body)
  if (span < 0) return
  // An expression is copied as it stands, and may have several lines.
  return placeOf(
    text,
    spans.source[span] + (spans.isExpression[span] ? offset - spans.start[span] : 0),
  )[0]
}
