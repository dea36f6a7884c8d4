// What each printer writes for the small templates in templates/, laid out for reading. It is kept in
// expected/, so that a change of generated code shows in review.
import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { format } from 'prettier'
import { compile, ssrCompile } from '../../../dist/index.js'
import { projectPath } from '../../support/paths.mjs'
import { withoutHelper } from '../../support/memo-code.mjs'
import { programOf, stripWith } from '../ecma/probe.mjs'

const { compileTemplate } = createRequire(import.meta.url)('../../../dist/compiler-sfc.js')

const OPS = readFileSync(projectPath('src/compiler/print/program_ops.h'), 'utf8').match(
  /(?<=^ {4}X\()\w+(?=\) +[/\\])/gm,
)

/** One instruction a line, under the one that takes it. program_ops.h has the format. */
function listProgram(program) {
  const stack = []
  for (let at = 0; at < program.length;) {
    const [op, count, detail, number, length] = Array.from({ length: 5 }, () =>
      program.charCodeAt(at++),
    )
    const text = program.slice(at, (at += length))
    const words = [
      OPS[op],
      text && JSON.stringify(text),
      (detail || number) && `${detail} ${number}`,
    ]
    const operands = stack.splice(stack.length - count).flat()
    stack.push([words.filter(Boolean).join(' '), ...operands.map((line) => ` ${line}`)])
  }
  return `${stack.flat().join('\n')}\n`
}

const pretty = (code) =>
  format(code, { parser: 'acorn', semi: false, singleQuote: true, printWidth: 100 })
const bodiesOf = ({ render, staticRenderFns }) => [render, ...staticRenderFns]

const listFunctions = (bodies) =>
  pretty(
    bodies
      .map((body, i) => `function ${i ? `static${i - 1}` : 'render'}() {${withoutHelper(body)}}`)
      .join('\n'),
  )

const PRINTERS = {
  with: (template) => listFunctions(bodiesOf(compile(template))),
  strict: (source) =>
    pretty(compileTemplate({ source, filename: 'App.vue', isProduction: true }).code),
  page: (template) =>
    listFunctions(bodiesOf(compile(template)).map((body) => stripWith(body, 'instance or global'))),
  program: (template) => bodiesOf(compile(template)).map(programOf).map(listProgram).join('\n'),
  memo: (template) => listFunctions(bodiesOf(compile(template, { memo: true }))),
  server: (template) => listFunctions(bodiesOf(ssrCompile(template))),
}

const FOLDER = 'test/compiler/printers'

/** Each `file` of expected/, with a function that resolves to what it would be today. */
export const OUTPUTS = readdirSync(projectPath(FOLDER, 'templates')).flatMap((name) =>
  Object.entries(PRINTERS).map(([printer, print]) => ({
    file: `${FOLDER}/expected/${printer}/${name.replace('.html', '.txt')}`,
    print: async () => print(readFileSync(projectPath(FOLDER, 'templates', name), 'utf8')),
  })),
)
