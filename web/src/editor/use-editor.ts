// CodeMirror inside a component.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { Compartment, EditorState, type Extension, type Transaction } from '@codemirror/state'
import { EditorView, highlightSpecialChars, keymap } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { onBeforeUnmount, onMounted, watch, type Ref } from 'vue'
import { t } from '../state/preferences'
import { opening } from '../state/session'
import { cleanText } from '../state/workspace'
import { hangingIndent } from './hanging-indent'
import { steadyCaret } from './steady-caret'

const colors = HighlightStyle.define([
  { tag: tags.tagName, class: 'color-tag' },
  { tag: [tags.attributeName, tags.propertyName, tags.variableName], class: 'color-property' },
  { tag: [tags.string, tags.attributeValue, tags.regexp], class: 'color-string' },
  { tag: [tags.keyword, tags.bool, tags.null], class: 'color-keyword' },
  { tag: [tags.number, tags.character], class: 'color-number' },
  { tag: [tags.comment, tags.angleBracket], class: 'color-comment' },
])

interface EditorSettings {
  host: Ref<HTMLElement | undefined>
  /** The accessible name. */
  label: () => string
  /** The first text and, with `onEdit`, that of each workspace as it opens. */
  text: () => string
  /** Without it, the text can only be read. */
  onEdit?: (text: string, replacesAll: boolean) => void
  extensions: Extension
}

export function useEditor({ host, label, text, onEdit, extensions }: EditorSettings): EditorView {
  const name = new Compartment()
  const undo = new Compartment()
  const named = (): Extension => [
    EditorView.contentAttributes.of({ 'aria-label': label(), tabindex: '0' }),
    EditorState.phrases.of({ 'Control character': t.value.template.controlCharacter }),
  ]
  let shown = text()
  const editing = [
    undo.of(history()),
    keymap.of(historyKeymap),
    EditorView.clipboardInputFilter.of(cleanText),
  ]
  const showing = [
    // It keeps its caret, for the keyboard, but calls up no keyboard on a phone.
    EditorState.readOnly.of(true),
    EditorView.contentAttributes.of({ inputmode: 'none' }),
    // A carriage return stays a character, so that the editor's offsets are those of the text.
    EditorState.lineSeparator.of('\n'),
  ]

  function report({ docChanged, changes, newDoc }: Transaction): void {
    const next = docChanged ? newDoc.toString() : shown
    if (next === shown) return
    let replacesAll = true
    changes.iterGaps(() => (replacesAll = false))
    onEdit?.((shown = next), replacesAll)
  }

  const view = new EditorView({
    doc: shown,
    // An edit is reported first, so that the worker compiles it while the editor draws it.
    dispatchTransactions(transactions, view) {
      if (onEdit) transactions.forEach(report)
      view.update(transactions)
    },
    extensions: [
      name.of(named()),
      onEdit ? editing : showing,
      syntaxHighlighting(colors),
      highlightSpecialChars(),
      keymap.of(defaultKeymap),
      EditorView.lineWrapping,
      hangingIndent,
      steadyCaret,
      extensions,
    ],
  })

  watch(label, () => view.dispatch({ effects: name.reconfigure(named()) }))
  // Undo must not reach into the workspace before.
  function startAfresh(): void {
    const changes = { from: 0, to: shown.length, insert: (shown = text()) }
    view.dispatch({ changes, selection: { anchor: 0 }, effects: undo.reconfigure([]) })
    view.dispatch({ effects: undo.reconfigure(history()) })
    view.scrollDOM.scrollTop = 0
  }

  if (onEdit) watch(opening, startAfresh)
  onMounted(() => host.value?.append(view.dom))
  onBeforeUnmount(() => view.destroy())
  return view
}
