// `$set`, `$delete` and `push` are heard only by code that read the object from a reactive property.
// A child that finds it in a literal, in `$attrs` or in a slot's closure counts on its parent's
// render. So one counter hears them for all such objects, and no component waits once it has moved.
import { isArray, isObject, isPart, Kind } from './part'
import type { DepClass, Observer } from './vue-internals'

/** Watches the reactive objects among inputs, and returns the count of changes so far. */
export function watchShapes(values: unknown[], Dep: DepClass): number {
  // Any other copy of the helper shares it. It holds nothing, as no object ever drops it.
  const counter = (Dep._memoShapes ??= {
    id: 0,
    changes: 0,
    update() {
      this.changes++
    },
  })
  for (const value of values) {
    if (!isObject(value)) continue
    if (isPart(value)) {
      if (value.kind >= Kind.LITERAL) watchShapes(value.values, Dep)
      continue
    }
    // To ask for one that it lacks would run a Proxy's code.
    const observer = {}.hasOwnProperty.call(value, '__ob__')
      ? (value.__ob__ as Observer)
      : undefined
    if (!(observer?.dep instanceof Dep) || observer._seenAt === counter.changes) continue
    if (observer._seenAt === undefined) observer.dep.addSub(counter)
    observer._seenAt = counter.changes
    if (isArray(value)) watchShapes(value, Dep)
  }
  return counter.changes
}
