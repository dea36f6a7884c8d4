// Files that the user picks, drops or pastes.
import { openNew } from './persistence'
import { notice, workspace, type Notice } from './session'
import { cleanText, copyOf, EMPTY_WORKSPACE } from './workspace'

const TEXT_FILE = /\.(vue|html?|json|txt)$/i
const NO_TEMPLATES: [name: RegExp, cause: Notice][] = [
  [/\.(pug|jade|haml|slm|slim|md)$/i, 'otherLanguageFile'],
  [/\.([cm]?[jt]sx?|css|s[ac]ss|less|styl)$/i, 'codeFile'],
  [/\.json$/i, 'dataFile'],
]

/** Whether a notice says that a file was not opened. */
export const isAboutFile = (it: Notice | null): boolean => it?.endsWith('File') ?? false

export const isJsonFile = ({ name }: File): boolean => /\.json$/i.test(name)

function decode(bytes: ArrayBuffer): string {
  const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  // UTF-16 without a BOM passes for UTF-8 with many zeros.
  if (text.includes('\0')) throw new TypeError('Not UTF-8')
  return cleanText(text)
}

/** The file's text. If it has none, a notice says why. */
export async function readText(file: File): Promise<string | undefined> {
  let cause: Notice = 'folderOrMissingFile'
  try {
    const bytes = await file.arrayBuffer()
    cause = TEXT_FILE.test(file.name) ? 'unreadableFile' : 'binaryFile'
    return decode(bytes)
  } catch {
    notice.value = cause
  }
}

/** Opens a file as a new workspace. Only the same file again keeps the data and the options. */
export async function openFile(file: File): Promise<void> {
  const refusal = NO_TEMPLATES.find(([name]) => name.test(file.name))
  if (refusal) return void (notice.value = refusal[1])
  const template = await readText(file)
  if (template === undefined) return
  const { fileName, formatted } = workspace
  const settings = copyOf(fileName === file.name ? workspace : EMPTY_WORKSPACE)
  openNew({ ...settings, formatted, template, fileName: file.name })
}

/** The file that a drop or a paste brings. */
export function fileOf(event: DragEvent | ClipboardEvent): File | undefined {
  const transfer = 'dataTransfer' in event ? event.dataTransfer : event.clipboardData
  const file = transfer?.files[0]
  // Office programs put a picture of copied text beside the text.
  return file?.type.startsWith('image/') && transfer?.types.includes('text/plain')
    ? undefined
    : file
}
