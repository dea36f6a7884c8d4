// One loader: its modules, and when each is made, run and forgotten.
import type { Vue2 } from '../runtime/vue'
import { type Build, extensionOf } from './build'
import { makeComponent } from './component'
import { Files } from './files'
import { Module, reachedFrom, withImporters } from './graph'
import { type Host, type ModuleCode, ModuleSystem } from './module-system'
import { ASSET, libraryCode, type Made, makeFromFile, valueCode } from './other-modules'
import { failure, type Place, placeIn, type Source } from './source'
import { Styles } from './styles'
import type { LoaderOptions } from './types'

/** Starts the URL of a module from the option `modules`. */
const GIVEN = 'module:'

function placeOfImport(importer: Source, id: string): Place {
  const offsets = [...`'"\``].map((quote) => importer.text.indexOf(quote + id + quote))
  const offset = offsets.find((at) => at >= 0)
  return offset === undefined ? { file: importer.url } : placeIn(importer, offset)
}

export class Loader implements Host {
  private readonly system = new ModuleSystem(this)
  private readonly files: Files
  private readonly styles: Styles
  private readonly given: Map<string, unknown>
  private readonly modules = new Map<string, Module>()
  /** By the URLs that their code runs under. */
  private readonly importers = new Map<string, { module: Module; file: Source }>()
  /** What `load` and `import()` have asked for, in that order. */
  private readonly roots = new Set<Module>()
  private readonly loading: Module[] = []
  private hasFailed = false
  private areStylesInOrder = true

  constructor(
    private readonly Vue: Vue2,
    private readonly options: LoaderOptions,
  ) {
    this.files = new Files(options.getFile)
    this.styles = new Styles(options.nonce)
    this.given = new Map(Object.entries({ vue: Vue, ...options.modules }))
  }

  async importDynamically(id: string, parent: string): Promise<unknown> {
    this.system.readImportMaps()
    if (this.hasFailed) this.renewWhatNeverRan()
    const module = this.moduleFor(id, parent)
    this.areStylesInOrder &&= this.roots.has(module)
    this.roots.add(module)
    this.loading.push(module)
    try {
      return await this.system.run(this.keyOf(module))
    } catch (error) {
      this.hasFailed = true
      throw error
    } finally {
      this.loading.splice(this.loading.indexOf(module), 1)
    }
  }

  link(id: string, parent: string): string {
    const module = this.moduleFor(id, parent)
    this.importers.get(parent)!.module.imports.add(module)
    this.areStylesInOrder = false
    return this.keyOf(module)
  }

  forget(id: string): void {
    const url = this.urlOf(id, document.baseURI)
    const all = [...this.modules.values()]
    const changed = all.filter(({ files }) => files.has(url))
    for (const { files } of changed) for (const file of files) this.files.forget(file)
    for (const module of withImporters(changed, all)) module.renew()
  }

  /** A module that failed would fail again in the same way, and so would those that waited for it. */
  private renewWhatNeverRan(): void {
    const underWay = reachedFrom(this.loading)
    for (const module of this.modules.values()) {
      if (module.hasRun || underWay.has(module)) continue
      module.renew()
      for (const file of module.files) this.files.forget(file)
    }
    this.hasFailed = this.loading.length > 0
  }

  private placeOf(id: string, parent: string): Place {
    const importer = this.importers.get(parent)
    return importer ? placeOfImport(importer.file, id) : { file: parent }
  }

  private urlOf(id: string, parent: string): string {
    const url = this.given.has(id) ? GIVEN + id : this.system.resolve(id, parent)
    if (url) return url
    const remedy = `Add it to the option \`modules\` or to an import map, or for a file write "./${id}".`
    throw failure(this.placeOf(id, parent), `"${id}" is an unknown bare name. ${remedy}`)
  }

  private moduleAt(url: string): Module {
    if (!this.modules.has(url)) this.modules.set(url, new Module(url))
    return this.modules.get(url)!
  }

  private moduleFor(id: string, parent: string): Module {
    const module = this.moduleAt(this.urlOf(id, parent))
    if (this.importers.has(parent)) module.askedAt ??= () => this.placeOf(id, parent)
    return module
  }

  private keyOf(module: Module): string {
    const { key } = module
    this.system.define(key, () => this.make(module, key))
    return key
  }

  private buildFor(module: Module): Build {
    return {
      Vue: this.Vue,
      options: this.options,
      system: this.system,
      read: (url, askedAt) => {
        module.files.add(url)
        return this.files.get(url, askedAt)
      },
      markAsScript: (url, lang = '', askedAt) =>
        void Object.assign(this.moduleAt(url), { scriptLang: lang, askedAt }),
    }
  }

  private async makeCode(module: Module): Promise<Made> {
    const { url } = module
    const build = this.buildFor(module)
    if (url.startsWith(GIVEN))
      return {
        url: module.key,
        code: libraryCode(build, await this.given.get(url.slice(GIVEN.length))),
      }
    if (ASSET.test(extensionOf(url))) return { url, code: valueCode(build, url) }
    const file = await build.read(url, module.askedAt)
    const made = await (extensionOf(url) === 'vue'
      ? makeComponent(build, file)
      : makeFromFile(build, file, module.scriptLang))
    this.importers.set(file.url, { module, file })
    return made
  }

  private async make(module: Module, key: string): Promise<ModuleCode> {
    const { url, code, sheets = [] } = await this.makeCode(module)
    module.imports.clear()
    const showStyles = this.styles.prepare(module, sheets)
    this.areStylesInOrder = false
    const finish = (): void => {
      if (module.key !== key) return
      module.hasRun = true
      // Not the order in which modules run, since two loads may overtake each other.
      if (!this.areStylesInOrder) this.styles.arrange(reachedFrom(this.roots))
      this.areStylesInOrder = true
      showStyles()
    }
    return { url, code: `${code}\n;${this.system.codeFor(finish)}()` }
  }
}
