// Standard output and standard error.
import { writeFileSync } from 'node:fs'
import { Socket } from 'node:net'
import { explain } from './files'

export const EXIT = { success: 0, findings: 1, trouble: 2 } as const

function giveUp(error: unknown): never {
  printError(`vtw: Cannot write the output: ${explain(error)}\n`)
  process.exit(EXIT.trouble)
}

/** Writes all of the text, or ends the run. */
export function print(text: string): void {
  // Pipes and terminals are sockets. For a file, Node's stream takes a short write for a whole one.
  if (process.stdout instanceof Socket) return void process.stdout.write(text)
  try {
    writeFileSync(1, text)
  } catch (error) {
    giveUp(error)
  }
}

export const printError = (text: string): void => void process.stderr.write(text)

export function watchStreams(): void {
  // A reader such as `head` may leave early.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') giveUp(error)
  })
  // There is nowhere left to say this, and the exit code still tells the result.
  process.stderr.on('error', () => {})
}
