// A wrapped line continues under its own indentation instead of at the left edge.
import { countColumn } from '@codemirror/state'
import { Decoration, EditorView, type DecorationSet } from '@codemirror/view'

const HANG = 2
const MAX_COLUMNS = 16

function indentLines({ state, viewport }: EditorView): DecorationSet {
  const lines = []
  for (let offset = viewport.from; offset <= viewport.to;) {
    const { from, to, text } = state.doc.lineAt(offset)
    const columns = countColumn(/^\s*/.exec(text.slice(0, MAX_COLUMNS))![0], state.tabSize)
    const style = `--hang: ${Math.min(columns + HANG, MAX_COLUMNS)}ch`
    // Tab stops count from the edge that the hang moves, so such a line would lose its alignment.
    if (!text.startsWith('\t')) lines.push(Decoration.line({ attributes: { style } }).range(from))
    offset = to + 1
  }
  return Decoration.set(lines)
}

export const hangingIndent = EditorView.decorations.of(indentLines)
