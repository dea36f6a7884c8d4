// Which modules import which. That orders the styles, and says what must run again.
import type { Place } from './source'

let keys = 0

/** A name that the module system has not seen. It keeps whatever it loaded under a name for ever. */
export const newKey = (): string => `vtw:${++keys}`

export class Module {
  key = newKey()
  hasRun = false
  /** Its static imports, in order. */
  readonly imports = new Set<Module>()
  /** The URLs of the files that it was made from. */
  readonly files = new Set<string>()
  readonly styles: HTMLStyleElement[] = []
  /** Where it was first imported. */
  askedAt?: () => Place
  /** Set if it is the `src` of a component's script, whose `lang` this is. */
  scriptLang?: string

  constructor(readonly url: string) {}

  /** The next import makes it again. */
  renew(): void {
    this.key = newKey()
    this.hasRun = false
    this.askedAt = undefined
  }
}

/** `starts` and all that `next` leads to, each after those that it leads to: the order in which modules run. */
export function reachedFrom(
  starts: Iterable<Module>,
  next = (module: Module): Iterable<Module> => module.imports,
): Set<Module> {
  const seen = new Set<Module>()
  const order = new Set<Module>()
  function visit(module: Module): void {
    if (seen.has(module)) return
    seen.add(module)
    for (const other of next(module)) visit(other)
    order.add(module)
  }
  for (const start of starts) visit(start)
  return order
}

/** `changed`, and those of `all` that import them, however indirectly. */
export function withImporters(changed: Module[], all: Module[]): Set<Module> {
  const importers = new Map(all.map((module) => [module, [] as Module[]]))
  for (const module of all)
    for (const imported of module.imports) importers.get(imported)!.push(module)
  return reachedFrom(changed, (module) => importers.get(module)!)
}
