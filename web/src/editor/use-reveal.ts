// Scrolls an editor to an offset that is out of sight. Unlike `scrollIntoView`, never the page.
import type { EditorView } from '@codemirror/view'
import { onBeforeUnmount } from 'vue'

const MARGIN = 40
// CodeMirror only guesses the heights of lines that it has not drawn, so a scroll may fall short.
const MAX_ATTEMPTS = 20

/** Returns a function that takes the offset, or null to stop going to the last one. */
export function useReveal(view: EditorView): (offset: number | null) => void {
  let wanted: number | null = null
  let attempts = 0

  function measure(): { top: number; isExact: boolean } {
    const position = Math.min(wanted ?? 0, view.state.doc.length)
    const isDrawn = view.visibleRanges.some(({ from, to }) => from <= position && position <= to)
    const exact = isDrawn && view.coordsAtPos(position)
    if (exact) return { top: exact.top - view.documentTop, isExact: true }
    const { top, height, from, length } = view.lineBlockAt(position)
    return { top: top + (height * (position - from)) / (length + 1), isExact: false }
  }

  function attempt(): void {
    if (wanted === null || attempts++ >= MAX_ATTEMPTS) return
    const { scrollDOM } = view
    view.requestMeasure({
      key: attempt,
      read() {
        const { top, isExact } = measure()
        const below = top - scrollDOM.scrollTop
        return { top, isExact, isInSight: below >= 0 && below <= scrollDOM.clientHeight - MARGIN }
      },
      write({ top, isExact, isInSight }) {
        if (wanted === null) return
        if (!isInSight) scrollDOM.scrollTop = top - MARGIN
        if (isInSight && isExact) wanted = null
        else requestAnimationFrame(attempt)
      },
    })
  }

  function restart(): void {
    attempts = 0
    attempt()
  }

  // An editor that is off the screen, as on a phone, draws nothing until it comes back.
  const sightings = new IntersectionObserver(restart, { threshold: [0, 0.5, 1] })
  sightings.observe(view.dom)
  onBeforeUnmount(() => {
    wanted = null
    sightings.disconnect()
  })

  return (offset) => {
    wanted = offset
    restart()
  }
}
