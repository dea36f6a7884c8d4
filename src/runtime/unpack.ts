// Reads the text in which tools/embed-wasm.mjs puts a wasm file into a script.

const LAST_LETTER = 123

/** The text spells the bytes 0 to 255, and then the file. */
export function unpack(text: string, length: number): Uint8Array {
  const byteOf = new Uint8Array(512)
  const bytes = new Uint8Array(length)
  for (let at = 0, i = -256; i < length; i++) {
    let code = text.charCodeAt(at++)
    if (code > LAST_LETTER) code = 128 * (code - LAST_LETTER) + text.charCodeAt(at++)
    if (i < 0) byteOf[code] = i + 256
    else bytes[i] = byteOf[code]
  }
  return bytes
}
