// The list of findings takes its room from the editor, which would leave the caret behind it.
import { EditorView, ViewPlugin } from '@codemirror/view'

export const caretInSight = ViewPlugin.define((view) => {
  let height = 0
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    const hasShrunk = contentRect.height < height
    height = contentRect.height
    if (!hasShrunk || !view.hasFocus) return
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) })
  })
  resizes.observe(view.scrollDOM)
  return { destroy: () => resizes.disconnect() }
})
