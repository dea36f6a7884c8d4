// Builds the helper of `memo` as one ES5 expression, for code that no later tool may lower.
import { createHash } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { build, transform } from 'esbuild'
import ts from 'typescript'

/** @type {(plugins?: import('esbuild').Plugin[]) => Promise<string>} */
export async function helperExpression(plugins = []) {
  const { outputFiles } = await build({
    stdin: { contents: "import helper from '.'\nmade(helper)", resolveDir: 'src/runtime/memo' },
    bundle: true,
    format: 'esm',
    target: 'es2020',
    write: false,
    plugins,
  })
  const body = outputFiles[0].text.replace(/^made\(/m, 'return (')
  const { outputText } = ts.transpileModule(`made(function () {${body}}())`, {
    compilerOptions: { target: ts.ScriptTarget.ES5 },
  })
  const { code } = await transform(outputText, { minify: true, target: 'es5' })
  return code.trim().replace(/^made|;$/g, '')
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const expression = await helperExpression()
  const version = createHash('sha256').update(expression).digest('hex').slice(0, 6)
  mkdirSync('dist', { recursive: true })
  writeFileSync('dist/memo.js', `module.exports = ${expression}\n`)
  writeFileSync('dist/memo.mjs', `export default ${expression}\n`)
  writeFileSync(
    'build/generated/memo-helper.ts',
    `export const HELPER: string = ${JSON.stringify(expression)}\n` +
      `export const HELPER_VERSION: string = '${version}'\n`,
  )
}
