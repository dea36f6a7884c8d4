// The loader's <style> elements. A module's are made empty, and filled when it runs.
import type { Module } from './graph'

export class Styles {
  /** Ours follow it, side by side. */
  private readonly marker = document.createComment('')
  private placed: HTMLStyleElement[] = []

  constructor(private readonly nonce: string | undefined) {}

  /** Gives the module enough elements for its sheets. Returns what fills them, and drops any others. */
  prepare({ styles }: Module, sheets: string[]): () => void {
    while (styles.length < sheets.length)
      styles.push(Object.assign(document.createElement('style'), { nonce: this.nonce ?? '' }))
    return () => {
      for (const spare of styles.splice(sheets.length)) spare.remove()
      styles.forEach((element, index) => (element.textContent = sheets[index]))
    }
  }

  /** The page gets the elements of these modules, in this order, and no others of ours. */
  arrange(modules: Iterable<Module>): void {
    const wanted = new Set([...modules].flatMap(({ styles }) => styles))
    for (const element of this.placed) if (!wanted.has(element)) element.remove()
    this.placed = [...wanted]
    if (wanted.size && !this.marker.isConnected) document.head.append(this.marker)
    let previous: ChildNode = this.marker
    for (const element of wanted) {
      if (previous.nextSibling !== element) previous.after(element)
      previous = element
    }
  }
}
