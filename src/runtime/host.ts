// What the wasm asks of the page, to save tables and code of its own; see src/compiler/wasm/page.
import { hostImports } from '../binding/engine/host'
import { copyUnits, refreshViews, stringFromUnits } from '../binding/engine/memory'
import { usePlatform } from '../binding/engine/platform'
import { renewInstance } from '../binding/engine/web-loading'

let scratch: Element | undefined

export function textOfHtml(html: string): string {
  scratch ??= document.createElement('div')
  scratch.innerHTML = html
  return scratch.textContent as string
}

/** The wasm's `decode`, which asks `textOf` about one character reference. */
export const decoderWith =
  (textOf: (html: string) => string) =>
  (chars: number, length: number, result: number): number => {
    refreshViews()
    const written = stringFromUnits(chars, length)
    const text = textOf(written)
    if (text === written) return 0
    // A longer text is one character and the rest of the word: `&notit;` is `¬it;`.
    const units = text.length > 2 ? [...text][0] : text
    copyUnits(units, result)
    return length - text.length + units.length
  }

/** Call before loading the wasm. */
export function prepareHost(): void {
  Object.assign(hostImports.env, {
    decode: decoderWith(textOfHtml),
    is_server: () => 0,
  })
  // Plain loops: they need nothing that jsdom lacks, and a page compiles too little to gain by more.
  usePlatform({
    // `install` has loaded the wasm before anything can compile.
    start() {},
    renew: renewInstance,
    write: copyUnits,
    read: (_, address, length) => stringFromUnits(address, length),
  })
}
