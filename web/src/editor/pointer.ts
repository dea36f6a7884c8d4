import type { Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'

/** The offset of the character under the pointer, or null beside the text. */
function characterAt(view: EditorView, { clientX: x, clientY: y }: MouseEvent): number | null {
  const gap = view.posAtCoords({ x, y })
  if (gap === null) return null
  const isUnderPointer = (offset: number): boolean => {
    const box = offset < 0 ? null : view.coordsForChar(offset)
    return (
      box !== null &&
      x >= box.left &&
      x <= box.right &&
      Math.abs(y - (box.top + box.bottom) / 2) <= view.defaultLineHeight
    )
  }
  return [gap, gap - 1].find(isUnderPointer) ?? null
}

export function trackPointer(onPoint: (offset: number | null) => void): Extension {
  return EditorView.domEventObservers({
    pointermove(event, view) {
      if (event.buttons === 0) onPoint(characterAt(view, event))
    },
    pointerleave: () => onPoint(null),
  })
}

export function trackCaret(onMove: (offset: number) => void): Extension {
  return [
    EditorView.updateListener.of(({ selectionSet, docChanged, state }) => {
      if (selectionSet && !docChanged) onMove(state.selection.main.from)
    }),
    // A click where the caret is already changes nothing for the editor.
    EditorView.domEventObservers({ click: (_, { state }) => onMove(state.selection.main.from) }),
  ]
}
