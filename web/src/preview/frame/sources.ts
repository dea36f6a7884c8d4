// The names that the user's code runs under, by which a stack trace leads back to it.
import type { Place } from '../messages'

export type Block = 'script' | 'styles'

const BLOCK = /preview:\/\/\/(script|styles)\.vue(?::(\d+))?/
const BODY = /preview:\/\/\/template\/(\d+):(\d+):(\d+)/
const PLACE = new RegExp(`${BLOCK.source}|${BODY.source}`)
/** `new Function` puts so many lines in front of a body. */
const HEAD_LINES = 2

export const urlOf = (block: Block): string => `preview:///${block}.vue`

let bodies: string[] = []

export function templateFunctions(parameters: string, code: string[]): unknown[] {
  bodies = code
  return code.map(
    (body, index) =>
      new Function(parameters, `${body}\n//# sourceURL=preview:///template/${index}`),
  )
}

/** The first place in the user's code that an error's message or its stack names. */
export function placeOf(error: unknown): Place | undefined {
  if (!(error instanceof Error)) return
  const [, block, blockLine, body, line, column] =
    PLACE.exec(`${error.message}\n${error.stack}`) ?? []
  if (blockLine) return { block: block as Block, line: Number(blockLine) }
  if (!body) return
  const above = bodies[Number(body)]?.split('\n', Number(line) - HEAD_LINES - 1) ?? []
  return { body: Number(body), offset: above.join('').length + above.length + Number(column) - 1 }
}

/** A message of the loader, without the names that only this frame knows. */
export const withoutUrls = (message: string): string =>
  message.replace(new RegExp(`^Error: ${BLOCK.source}: `), '').replaceAll('preview:///', '')
