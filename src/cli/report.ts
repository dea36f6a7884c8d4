// Tells the user what was found, and works out the exit code.
import { type Finding, messageOf, placeOf, printable } from '../sfc/findings'
import type { Settings } from './arguments'
import { jsonText } from './destinations'
import { Progress } from './progress'
import { EXIT, print, printError } from './streams'

const COLOURS = { bold: 1, red: 31, green: 32, yellow: 33 }

interface Note {
  file: string
  message: string
}

const count = (number: number, noun: string): string =>
  `${number} ${noun}${number === 1 ? '' : 's'}`

export class Report {
  private readonly findings: Finding[] = []
  private readonly failures: Note[] = []
  private readonly skipped: Note[] = []
  private readonly progress: Progress
  // The other commands keep standard output for what they make.
  private readonly stream: NodeJS.WriteStream
  private done = 0
  private pagesSkipped = 0

  constructor(
    private readonly settings: Settings,
    total: number,
  ) {
    this.progress = new Progress(total)
    this.stream = settings.command === 'check' ? process.stdout : process.stderr
  }

  addFindings(findings: Finding[]): void {
    for (const finding of findings) {
      this.findings.push(finding)
      const place = this.paint('bold', printable(placeOf(finding)))
      const label = this.paint(finding.severity === 'error' ? 'red' : 'yellow', finding.severity)
      this.print(`${place}: ${label}: ${messageOf(finding)}\n${finding.frame}\n`)
    }
  }

  /** For a file that could not be read, preprocessed or written. */
  addFailure(file: string, message: string): void {
    this.failures.push({ file, message })
    const label = this.paint('red', 'error')
    this.print(`${this.paint('bold', printable(file))}: ${label}: ${printable(message)}\n`)
  }

  addSkipped(file: string, reason: string, isWorthSaying: boolean): void {
    this.skipped.push({ file, message: `Skipped, because ${reason}.` })
    if (isWorthSaying) this.print(`${printable(file)}: skipped, because ${reason}`)
  }

  addSkippedPage(file: string): void {
    this.pagesSkipped++
    this.addSkipped(file, 'it is a whole HTML page', false)
  }

  /** For what may make a run's result mislead. With `--json` it goes to standard error. */
  warn(message: string): void {
    this.progress.clear()
    if (this.settings.json) printError(`Warning: ${printable(message)}\n`)
    else this.print(this.paint('yellow', `Warning: ${printable(message)}`))
  }

  fileDone(): void {
    this.progress.update(++this.done)
  }

  /** Call before printing in any other way. */
  clearProgress(): void {
    this.progress.clear()
  }

  /** Prints the summary, and returns the exit code. */
  finish(): number {
    const { findings, failures, skipped, settings } = this
    const errors = findings.filter(({ severity }) => severity === 'error').length
    const tips = findings.length - errors
    const files = this.done - failures.length - skipped.length
    const hasFindings = errors > 0 || (settings.strict && tips > 0)
    const exit = failures.length ? EXIT.trouble : hasFindings ? EXIT.findings : EXIT.success
    this.progress.clear()
    if (settings.command === 'check') this.warnOfUnchecked(files)
    if (settings.json) {
      print(jsonText({ files, errors, tips, findings, failures, skipped }))
    } else if (settings.command === 'check' || settings.outDir) {
      let summary = `${count(errors, 'error')} and ${count(tips, 'tip')} in ${count(files, 'file')}`
      if (skipped.length) summary += `, ${skipped.length} skipped`
      if (failures.length) summary += `, ${failures.length} failed`
      this.print(this.paint(exit !== EXIT.success ? 'red' : files ? 'green' : 'yellow', summary))
    }
    return exit
  }

  private warnOfUnchecked(files: number): void {
    const pages = count(this.pagesSkipped, 'whole HTML page')
    const advice = this.pagesSkipped ? `Add --pages to check the templates in ${pages}.` : ''
    if (!files && this.skipped.length) this.warn(`NO FILE WAS CHECKED. ${advice || this.whyNone()}`)
    else if (advice) this.print(advice)
  }

  private whyNone(): string {
    const [{ file, message }, ...others] = this.skipped
    return `${file}: ${message}${others.length ? ` ${others.length} more were skipped.` : ''}`
  }

  private paint(colour: keyof typeof COLOURS, text: string): string {
    const hasColours = this.stream.isTTY && !process.env.NO_COLOR && process.env.TERM !== 'dumb'
    return hasColours ? `\x1b[${COLOURS[colour]}m${text}\x1b[0m` : text
  }

  private print(text: string): void {
    if (this.settings.json) return
    this.progress.clear()
    const write = this.stream === process.stdout ? print : printError
    write(`${text}\n`)
  }
}
