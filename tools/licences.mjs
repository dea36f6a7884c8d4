// The package has no dependencies: libraries are bundled, and their licences go with them.
import { appendFileSync, readdirSync, readFileSync } from 'node:fs'

/** @type {(folder: string) => string} */
function noticeOf(folder) {
  const { name, license, author } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'))
  const file = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file))
  const text = file
    ? readFileSync(`${folder}/${file}`, 'utf8')
    : `${license} licence, by ${author.name ?? author}. The package has no text of it.\n`
  return `/*! Holds ${name}.\n\n${text.replaceAll('*/', '* /')}*/\n`
}

/**
 * Appends the licence of each package that a bundle holds.
 * @type {import('esbuild').Plugin}
 */
export const licences = {
  name: 'licences',
  setup(build) {
    build.initialOptions.metafile = true
    build.onEnd(({ metafile }) => {
      for (const [outfile, { inputs }] of Object.entries(metafile?.outputs ?? {})) {
        const folders = Object.keys(inputs).flatMap(
          (path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
        )
        appendFileSync(outfile, [...new Set(folders)].map(noticeOf).join(''))
      }
    })
  },
}
