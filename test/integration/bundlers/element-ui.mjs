// element-ui's own sources, for comparing and timing whole builds.
import fs from 'node:fs'
import { packageFolder } from '../../support/corpus.mjs'

/** Copies the sources into `project`, with an entry that takes in every .vue file that `isWanted`. */
export function addElementUi(project, isWanted = () => true) {
  for (const part of ['packages', 'src'])
    project.copy(`${packageFolder('element-ui')}/${part}`, `library/${part}`)
  const files = fs
    .readdirSync(project.path('library'), { recursive: true })
    .filter((file) => file.endsWith('.vue') && isWanted(project.read(`library/${file}`)))
    .sort()
  const imports = files.map((file, i) => `import c${i} from './library/${file}'`)
  project.write({
    'library.js': `${imports.join('\n')}\nconsole.log(${files.map((_, i) => `c${i}`)})`,
  })
  return files
}

/** The settings of projects/webpack/build.cjs for that entry. */
export const ELEMENT_UI_WEBPACK = {
  mode: 'production',
  devtool: false,
  entry: './library.js',
  isLibrary: true,
  vueLoader: { prettify: false },
  babel: [['@babel/preset-env', { modules: false }], '@vue/babel-preset-jsx'],
  optimization: { minimize: false },
  performance: false,
}

/** The files that Vite can build without a JSX plugin. */
export const hasNoJsx = (source) =>
  !/<\/(?!script)\w|\/>/.test(/<script[^]*<\/script>/.exec(source))
