import { html } from '@codemirror/lang-html'
import { vue } from '@codemirror/lang-vue'
import { LRLanguage } from '@codemirror/language'
import { Compartment, EditorState, type Extension, Text } from '@codemirror/state'
import { parser } from '@lezer/html'

// Colouring expressions walks the whole tree after each key, so a long text is coloured as HTML only.
const LONG_TEXT = 40_000
// A browser goes over every span of a line for each key, so a text with such a line has no colours.
const LONG_LINE = 10_000

const detailed = vue({ base: html({ autoCloseTags: false }) })
const markupOnly = LRLanguage.define({ parser })
const plain: Extension = []

export function hasLongLine(doc: Text): boolean {
  if (doc.length < LONG_LINE) return false
  for (const line of doc.iterLines()) if (line.length >= LONG_LINE) return true
  return false
}

function languageFor(doc: Text): Extension {
  if (hasLongLine(doc)) return plain
  return doc.length < LONG_TEXT ? detailed : markupOnly
}

export function templateLanguage(initialText: string): Extension {
  const slot = new Compartment()
  return [
    slot.of(languageFor(Text.of(initialText.split('\n')))),
    EditorState.transactionExtender.of(({ startState, newDoc, docChanged }) => {
      if (!docChanged) return null
      const wanted = languageFor(newDoc)
      return wanted === slot.get(startState) ? null : { effects: slot.reconfigure(wanted) }
    }),
  ]
}
