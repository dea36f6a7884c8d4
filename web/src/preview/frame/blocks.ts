// The script and the styles of a .vue file, run by the loader. They are files of their own, so that
// an edit of the styles leaves the component running.
import Vue, * as vue from 'vue'
import { createLoader, type Load } from 'vue-template-wasm/loader'
import { urlOf, type Block } from './sources'

const NOTHING = '<style></style>'

const files = new Map<string, string>()
let loader: Promise<Load> | undefined

function getFile(url: string): string {
  if (!files.has(url)) throw new Error('the preview has no other file')
  return files.get(url)!
}

/** What a file's default export is. For styles it is options, with `_scopeId` if they are scoped. */
export class BlockFile {
  /** The last text that ran, and what it exported. */
  ran: { text: string; exported: object } = { text: '', exported: {} }
  private asked = { text: '', done: Promise.resolve() }

  constructor(private readonly block: Block) {}

  /** Rejects if the text does not run. `ran` then stays as it is. */
  update(text: string): Promise<void> {
    if (text !== this.asked.text) this.asked = { text, done: this.load(text) }
    return this.asked.done
  }

  private async load(text: string): Promise<void> {
    const url = urlOf(this.block)
    const load = await (loader ??= createLoader(Vue, { getFile, modules: { vue } }))
    files.set(url, text || NOTHING)
    load.forget(url)
    // After a broken edit is undone, what ran before it is still running.
    if (text === this.ran.text) return
    const { default: exported } = await load(url)
    if (text === this.asked.text) this.ran = { text, exported }
  }
}
