import { scopeCss, type SFCBlock } from 'vue-template-wasm'
import { omissionOf } from './runnable'

export interface ScopedCss {
  text: string
  /** For each block that is not in it: its `lang`, its `src`, or what the compiler said. */
  leftOut: string[]
}

export function scopeBlocks(blocks: SFCBlock[], id: string): ScopedCss {
  const sheets: string[] = []
  const leftOut: string[] = []
  for (const block of blocks) {
    const omission = omissionOf(block)
    try {
      if (omission?.subject) leftOut.push(`${omission.cause}="${omission.subject}"`)
      else sheets.push(scopeCss(block.content, id).trim())
    } catch (error) {
      leftOut.push((error as Error).message)
    }
  }
  return { text: sheets.join('\n\n'), leftOut }
}
