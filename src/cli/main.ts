#!/usr/bin/env node
// The `vtw` command.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { installedVue } from '../binding/installed-vue'
import { isPage } from '../sfc/file-kind'
import { HELP, readArguments, type Settings, UsageError, withOptions } from './arguments'
import { PageChecker } from './check-pages'
import { type Outcome, runCommand } from './commands'
import { chooseDestination, type Destination } from './destinations'
import { explain, isSpecial, readText, STDIN } from './files'
import { type Input, listInputs } from './inputs'
import { Report } from './report'
import { EXIT, print, printError, watchStreams } from './streams'
import { extractTemplate, isComponent } from './template'

interface Run {
  settings: Settings
  report: Report
  destination?: Destination
  pages?: PageChecker
}

function settingsFor(name: string, settings: Settings): Settings {
  const vueVersion = settings.compilerOptions.vueVersion ?? installedVue(name)
  return withOptions(settings, { vueVersion })
}

async function processInput(input: Input, name: string, run: Run): Promise<void> {
  const { report, destination, pages } = run
  const settings = settingsFor(name, run.settings)
  if (input.error) throw input.error
  if (input.isDiscovered && isSpecial(input.path))
    return report.addSkipped(name, 'it is not a regular file', true)
  const file = { name, text: await readText(input.path) }
  // Such as standard input in CI, where the folder to check was left out.
  if (settings.command === 'check' && !file.text.trim())
    return report.addSkipped(name, 'it is empty', !input.isDiscovered)
  if (!pages && !isComponent(file) && isPage(file.text)) {
    if (input.isDiscovered) return report.addSkippedPage(name)
    if (settings.command === 'check')
      report.warn(
        `${name} is a whole page, read as one template. Add --pages to check it as a page.`,
      )
  }
  const found =
    (!isComponent(file) && pages?.check(file, settings)) || (await extractTemplate(file))
  // Printing nothing with success would pass for an empty module.
  if ('skipped' in found && destination?.needsProduct)
    throw new Error(`There is nothing to print, because ${found.skipped}.`)
  if ('skipped' in found) return report.addSkipped(name, found.skipped, !input.isDiscovered)
  const { findings, product }: Outcome =
    'template' in found ? runCommand(found.template, settings) : found
  report.addFindings(findings)
  // The tree of a faulty template helps to find the fault. Its code would replace good code.
  const isSound = findings.every(({ severity }) => severity !== 'error')
  if (product && (isSound || product.kind === 'ast')) destination?.add(name, product)
}

async function run(settings: Settings): Promise<number> {
  if (!settings.paths.length) {
    if (process.stdin.isTTY) throw new UsageError('Name a file or a folder, or pipe a template in.')
    settings.paths = [STDIN]
  }
  const listing = await listInputs(settings.paths, settings.stdinName)
  const destination = chooseDestination(settings, listing)
  if (!listing.inputs.length)
    throw new UsageError(`There is no .vue or .html file in ${settings.paths.join(', ')}.`)
  const pages = settings.pages ? await PageChecker.load(settings.root) : undefined
  const report = new Report(settings, listing.inputs.length)
  const fail = (file: string, error: unknown): void => report.addFailure(file, explain(error))
  for (const input of listing.inputs) {
    const name = input.path === STDIN ? (settings.stdinName ?? '<stdin>') : input.path
    await processInput(input, name, { settings, report, destination, pages }).catch((error) =>
      fail(name, error),
    )
    report.fileDone()
  }
  report.clearProgress()
  destination?.finish?.(fail)
  if (pages?.missedRoot)
    report.warn(`No page has ${settings.root}. Name the element that Vue mounts on with --root.`)
  return report.finish()
}

function version(): string {
  return JSON.parse(readFileSync(join(__dirname, '../package.json'), 'utf8')).version
}

async function main(args: string[]): Promise<number> {
  try {
    const settings = readArguments(args)
    if (typeof settings === 'object') return await run(settings)
    print(settings === 'help' ? HELP : `${version()}\n`)
    return EXIT.success
  } catch (error) {
    if (!(error instanceof UsageError)) throw error
    printError(`vtw: ${error.message}\nRun vtw --help for the commands and options.\n`)
    return EXIT.trouble
  }
}

// In production mode errors would be tips, and a server would keep <style>. Only arguments count.
process.env.NODE_ENV = 'development'
delete process.env.VUE_ENV

watchStreams()
void main(process.argv.slice(2)).then((exit) => (process.exitCode = exit))
