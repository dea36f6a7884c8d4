// Builds the helper of `memo` as one ES5 expression, for code that no later tool may lower.
import { createHash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { build, transform } from 'esbuild'
import ts from 'typescript'

const { outputFiles } = await build({
  stdin: { contents: "import helper from '.'\nmade(helper)", resolveDir: 'src/runtime/memo' },
  bundle: true,
  format: 'esm',
  target: 'es2016',
  write: false,
})
const body = outputFiles[0].text.replace(/^made\(/m, 'return (')
// esbuild cannot lower `let` and classes.
const { outputText } = ts.transpileModule(`made(function () {${body}}())`, {
  compilerOptions: { target: ts.ScriptTarget.ES5 },
})
const { code } = await transform(outputText, { minify: true, target: 'es5' })
const expression = code.trim().replace(/^made|;$/g, '')
// Vue's compileTemplate takes the variable of a `for` for the instance's, unless it is declared around.
const variables = new Set(expression.match(/(?<![\w$.])[A-Za-z_$](?![\w$])/g))
const embedded = `function(${[...variables]}){return ${expression}}()`
const version = createHash('sha256').update(expression).digest('hex').slice(0, 6)

mkdirSync('dist', { recursive: true })
writeFileSync('dist/memo.mjs', `export default ${expression}\n`)
writeFileSync(
  'build/generated/memo-helper.ts',
  `export const HELPER: string = ${JSON.stringify(embedded)}\n` +
    `export const HELPER_VERSION: string = '${version}'\n`,
)
