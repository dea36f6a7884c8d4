// The plugin for webpack and Rspack. It puts our loader in the place of vue-loader's template loader.
// An option could not do that: it would leave `with` to Babel, carry no source map, and be lost on
// the way to a thread-loader worker.
import { NAME, type Compiler } from './webpack/host'
import { takeOverRules, withoutTheirLoader } from './webpack/rules'
import type { PluginOptions } from './webpack/options'

const NOTHING_TO_TAKE_OVER =
  `${NAME} compiles no templates in this build: it found no rules of vue-loader 15. ` +
  "Add that version's VueLoaderPlugin, or remove this plugin."

class VueTemplateWasmPlugin {
  constructor(private readonly options: PluginOptions = {}) {}

  apply(bundler: object): void {
    const compiler = bundler as Compiler
    const { hooks } = compiler
    let takeover: ReturnType<typeof takeOverRules>
    // VueLoaderPlugin may come after this plugin, and either may be applied to a finished compiler.
    for (const hook of [hooks.afterPlugins, hooks.beforeRun, hooks.watchRun])
      hook.tap(NAME, () => void (takeover ??= takeOverRules(compiler, this.options)))

    hooks.normalModuleFactory.tap(NAME, (factory) => {
      if (!takeover?.isTheirLoaderInRequests) return
      factory.hooks.beforeResolve.tap(NAME, (data) => {
        data.request = withoutTheirLoader(data.request)
      })
    })
    hooks.thisCompilation.tap(NAME, (compilation) => {
      const warning = takeover ? takeover.warning : NOTHING_TO_TAKE_OVER
      if (warning) compilation.warnings.push(new Error(warning))
    })
  }
}

export = VueTemplateWasmPlugin
