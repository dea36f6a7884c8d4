// Records the parser's steps.
import { C, HtmlTokenAt, PlaceAt, RangeAt } from '../../../build/generated/layout'
import type { Job } from '../../binding/engine/job'
import { bytes, intAt } from '../../binding/engine/memory'
import type { InspectedToken } from '../inspect-types'
import type { SourceRange } from '../../binding/types'

const TYPES = new Map<number, InspectedToken['type']>([
  [C.HTML_START_TAG, 'start-tag'],
  [C.HTML_END_TAG, 'end-tag'],
  [C.HTML_TEXT, 'text'],
  [C.HTML_REST, 'text'],
  [C.HTML_COMMENT, 'comment'],
])

/** The exact range of the Place at `place`. */
export const exactRange = (place: number): SourceRange => ({
  start: intAt(place + PlaceAt.exact),
  end: intAt(place + PlaceAt.exact + RangeAt.end),
})

export class TokenLog {
  readonly tokens: InspectedToken[] = []
  /** For each token, the address of the node that it made or closed, or 0. */
  readonly nodes: number[] = []
  private stack: number[] = []

  add(job: Job, address: number, node: number): void {
    const type = TYPES.get(intAt(address)) ?? 'ignored'
    const token: InspectedToken = { type, ...exactRange(address + HtmlTokenAt.place), stack: [] }
    if (type === 'start-tag' || type === 'end-tag') {
      token.tag = job.readString(address + HtmlTokenAt.text)
      if (bytes[address + HtmlTokenAt.is_implied])
        Object.assign(token, { implied: true, end: token.start })
      if (type === 'end-tag') this.stack.pop()
      else if (bytes[address + HtmlTokenAt.is_self_closing]) token.selfClosing = true
      else this.stack.push(this.tokens.length)
    }
    token.stack = [...this.stack]
    this.tokens.push(token)
    this.nodes.push(node)
  }
}
