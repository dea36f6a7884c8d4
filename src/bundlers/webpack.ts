// The webpack plugin. It puts our loader in the place of vue-loader's template loader. An option
// could not do that: it would leave `with` to Babel, carry no source map, and be lost on the way to
// a thread-loader worker.
import { dirname, join } from 'node:path'
import type { TemplateLoaderOptions } from './webpack-loader'

// The little that is used of webpack 4 and 5, so that these types need neither.
interface ModuleData {
  request?: string
  loaders?: { loader: string; options?: unknown }[]
}

interface Hook<Argument> {
  tap(name: string, callback: (argument: Argument) => undefined): void
}

interface ModuleFactory {
  hooks: { afterResolve: Hook<ModuleData & { createData?: ModuleData }> }
}

interface Compiler {
  hooks: { normalModuleFactory: Hook<ModuleFactory> }
}

const NAME = 'vue-template-wasm'
const LOADER = join(__dirname, 'webpack-loader.js')
const TEMPLATE_LOADER = /vue-loader[^\\/]*[\\/]lib[\\/]loaders[\\/]templateLoader\.js$/

function replaceTemplateLoader(data: ModuleData): undefined {
  const { loaders = [] } = data
  const index = loaders.findIndex(({ loader }) => TEMPLATE_LOADER.test(loader))
  if (index < 0) return
  const theirs = loaders[index]
  const folder = dirname(theirs.loader)
  // The pitcher runs no loaders. It writes them into a new request, which then arrives here.
  if (loaders.some(({ loader }) => loader === join(folder, 'pitcher.js'))) return
  const options: TemplateLoaderOptions = {
    vueLoaderFolder: dirname(folder),
    vueLoaderOptions: theirs.options as TemplateLoaderOptions['vueLoaderOptions'],
  }
  loaders[index] = { ...theirs, loader: LOADER, options }
  // The request is the module's key in webpack's cache, which may hold vue-loader's output.
  data.request = data.request?.replace(theirs.loader, () => LOADER)
}

class VueTemplateWasmPlugin {
  apply(compiler: object): void {
    const { hooks } = compiler as Compiler
    hooks.normalModuleFactory.tap(NAME, (factory) => {
      factory.hooks.afterResolve.tap(NAME, (data) => replaceTemplateLoader(data.createData ?? data))
    })
  }
}

export = VueTemplateWasmPlugin
