// Reads each file once, from `getFile` or the network.
import { failure, type Place, type Source } from './source'
import type { LoaderOptions } from './types'

const WHOLE_PAGE = /^\s*(?:<!--.*?-->\s*)?<(?:!doctype|html)[\s>]/i

function decode(bytes: ArrayBuffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Error('it is not UTF-8. Save it in that encoding')
  }
}

export class Files {
  private readonly read = new Map<string, Promise<Source>>()
  private readonly forgotten = new Set<string>()

  constructor(private readonly getFile: LoaderOptions['getFile']) {}

  /** `askedAt` is the place that names the file, which an error points to. */
  async get(url: string, askedAt?: () => Place): Promise<Source> {
    if (!this.read.has(url)) this.read.set(url, this.readFile(url))
    try {
      return await this.read.get(url)!
    } catch (error) {
      const problem = `could not be read: ${(error as Error | undefined)?.message ?? error}`
      const hint = /\.\w+(?:[?#]|$)/.test(new URL(url).pathname)
        ? ''
        : ". Add the file's extension."
      throw askedAt
        ? failure(askedAt(), `${url} ${problem}${hint}`, error)
        : failure({ file: url }, `It ${problem}${hint}`, error)
    }
  }

  forget(url: string): void {
    if (this.read.delete(url)) this.forgotten.add(url)
  }

  private async readFile(url: string): Promise<Source> {
    const given = await this.getFile?.(url)
    const file = given === undefined ? await this.download(url) : { url, text: given }
    if (typeof file.text !== 'string')
      throw new Error('getFile gave neither a string nor undefined')
    if (WHOLE_PAGE.test(file.text))
      throw new Error(
        'it is a whole HTML page. The server probably sends its index page for a missing file',
      )
    return { url: file.url, text: file.text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n') }
  }

  private async download(url: string): Promise<Source> {
    if (url.startsWith('file:'))
      throw new Error('a page cannot read the disk. Open it from a web server')
    const response = await fetch(url, { cache: this.forgotten.has(url) ? 'no-cache' : 'default' })
    if (!response.ok) throw new Error(`HTTP ${response.status}`)
    return { url: response.url || url, text: decode(await response.arrayBuffer()) }
  }
}
