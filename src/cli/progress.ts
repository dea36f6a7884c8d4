// Shows that a long run is alive: on a terminal as one line that is redrawn, in a log as a new line
// now and then.
const CLEAR_LINE = '\r\x1b[K'

export class Progress {
  private readonly isLive = process.stderr.isTTY && process.env.TERM !== 'dumb'
  private nextAt = performance.now() + (this.isLive ? 500 : 5000)
  private isShown = false

  constructor(private readonly total: number) {}

  update(done: number): void {
    if (performance.now() < this.nextAt) return
    this.nextAt = performance.now() + (this.isLive ? 100 : 5000)
    const text = `${done} of ${this.total} files`
    process.stderr.write(this.isLive ? CLEAR_LINE + text : `${text}\n`)
    this.isShown = this.isLive
  }

  /** Call before printing anything else. */
  clear(): void {
    if (this.isShown) process.stderr.write(CLEAR_LINE)
    this.isShown = false
  }
}
