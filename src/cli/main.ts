#!/usr/bin/env node
// The `vtw` command.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { HELP, readArguments, type Settings, UsageError } from './arguments'
import { COMMANDS, type Outcome } from './commands'
import { chooseDestination, type Destination } from './destinations'
import { explain, type Input, listInputs, readText, STDIN } from './files'
import { EXIT, Report } from './report'
import { extractTemplate } from './template'

async function processInput(
  input: Input,
  settings: Settings,
  report: Report,
  destination?: Destination,
): Promise<void> {
  const name = input.path === STDIN ? (settings.stdinName ?? '<stdin>') : input.path
  try {
    if (input.error) throw input.error
    const found = await extractTemplate(
      { name, text: await readText(input.path) },
      input.isDiscovered,
    )
    // Printing nothing with success would pass for an empty module.
    if ('skipped' in found && destination?.needsProduct)
      throw new Error(`There is nothing to print, because ${found.skipped}.`)
    if ('skipped' in found) return report.addSkipped(name, found.skipped, !input.isDiscovered)
    const { findings, product }: Outcome =
      'template' in found ? COMMANDS[settings.command](found.template, settings) : found
    report.addFindings(findings)
    // The tree of a faulty template helps to find the fault. Its code would replace good code.
    const isSound = findings.every(({ severity }) => severity !== 'error')
    if (product && (isSound || product.kind === 'ast')) destination?.add(name, product)
  } catch (error) {
    report.addFailure(name, explain(error))
  }
}

async function run(settings: Settings): Promise<number> {
  if (!settings.paths.length) {
    if (process.stdin.isTTY) throw new UsageError('Name a file or a folder, or pipe a template in.')
    settings.paths = [STDIN]
  }
  const destination = chooseDestination(settings)
  const inputs = listInputs(settings.paths)
  if (!inputs.length)
    throw new UsageError(`There is no .vue or .html file in ${settings.paths.join(', ')}.`)
  const report = new Report(settings, inputs.length)
  for (const input of inputs) {
    await processInput(input, settings, report, destination)
    report.fileDone()
  }
  const exit = report.finish()
  destination?.finish?.()
  return exit
}

function version(): string {
  return JSON.parse(readFileSync(join(__dirname, '../package.json'), 'utf8')).version
}

async function main(args: string[]): Promise<number> {
  try {
    const settings = readArguments(args)
    if (typeof settings === 'object') return await run(settings)
    process.stdout.write(settings === 'help' ? HELP : `${version()}\n`)
    return EXIT.success
  } catch (error) {
    if (!(error instanceof UsageError)) throw error
    process.stderr.write(`vtw: ${error.message}\nRun vtw --help for the commands and options.\n`)
    return EXIT.trouble
  }
}

// In production mode errors would be tips, and a server would keep <style>. Only arguments count.
process.env.NODE_ENV = 'development'
delete process.env.VUE_ENV

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may leave early.
  if (error.code === 'EPIPE') return
  process.stderr.write(`vtw: Cannot write the output: ${error.message}\n`)
  process.exit(EXIT.trouble)
})

void main(process.argv.slice(2)).then((exit) => (process.exitCode = exit))
