// Every way to compile a template. Each returns the `codes` of its errors, and any `code` it made.
import { withEnv } from '../../support/reference.mjs'
import { codesOf } from '../../support/results.mjs'

const RANGES = { outputSourceRange: true }

// `parse` hands over messages without their codes.
const CODES_BY_MESSAGE = [
  [/input is longer/, 'limit-input'],
  [/Elements are nested/, 'limit-depth'],
  [/expression is nested/, 'limit-expression-depth'],
  [/output would pass/, 'limit-output'],
  [/findings, and the rest/, 'limit-diagnostics'],
  [/out of memory/, 'limit-memory'],
]
const codeFor = (message) => CODES_BY_MESSAGE.find(([words]) => words.test(message))?.[1] ?? message

const through = (api, options) => (compiler, template) => {
  const { errors, render } = compiler[api](template, { ...RANGES, ...options })
  return { codes: codesOf(errors), code: render }
}

const throughModule = (options) => (compiler, source) => {
  const settings = { source, filename: 'a.vue', compilerOptions: RANGES, ...options }
  const { errors, code } = compiler.compileTemplate(settings)
  return { codes: codesOf(errors), code }
}

function stages({ parse, optimize, generate }, template) {
  const codes = []
  const options = { warn: (message, _, isTip) => isTip || codes.push(codeFor(message)) }
  const ast = parse(template, options)
  try {
    optimize(ast, options)
    return { codes, code: generate(ast, options).render }
  } catch (error) {
    return { codes: [codeFor(error.message)] }
  }
}

const inProduction = (mode) => (compiler, template) =>
  withEnv({ NODE_ENV: 'production' }, () => mode(compiler, template))

export const MODES = {
  compile: through('compile'),
  ssrCompile: through('ssrCompile'),
  stripWith: through('compile', { stripWith: true, sourceMap: true }),
  memo: through('compile', { memo: true, stripWith: true, sourceMap: true }),
  hooks: through('compile', { modules: [{ postTransformNode: (element) => element.tag }] }),
  production: inProduction(through('compile')),
  'ssrCompile in production': inProduction(through('ssrCompile')),
  compileTemplate: throughModule({ transformAssetUrls: true }),
  'compileTemplate for the server in production': inProduction(
    throughModule({ optimizeSSR: true }),
  ),
  inspect: through('inspect'),
  'inspect with memo': through('inspect', { memo: true }),
  stages,
}
