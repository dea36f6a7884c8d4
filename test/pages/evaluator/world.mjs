// An instance for handlers to run on, which writes down everything that they do to it.

// The evaluator's functions have no source text of their own.
Function.prototype.toString = () => 'function'

/** Resolves to the record of calling `render`'s click handler. */
export async function observe(render) {
  const log = []
  const names = new Map([[globalThis, 'global']])
  const promises = []
  const kept = []
  let fuel = 12

  function show(value, depth = 0) {
    if (names.has(value)) return names.get(value)
    if (typeof value === 'function') return `function of ${value.length}`
    // The words of the engine's own errors hold its source text.
    if (value instanceof Error) return value.name
    if (value instanceof Promise) return `promise ${promises.push(value)}`
    if (value === null || typeof value !== 'object')
      return Object.is(value, -0) ? '-0' : `${typeof value} ${String(value)}`
    if (depth > 3) return '…'
    const properties = Reflect.ownKeys(value).map((key) => {
      const { value: item, get, set, ...flags } = Object.getOwnPropertyDescriptor(value, key)
      return `${String(key)} ${Object.values(flags)} ${[item, get, set].map((each) => show(each, depth + 1))}`
    })
    return `${show(Object.getPrototypeOf(value), depth + 1)} {${properties}}`
  }
  for (const each of [Object, Array, String, Number, Boolean, BigInt])
    names.set(each.prototype, each.name)
  const note = (what, ...values) => log.push(`${what} ${values.map((value) => show(value))}`)
  const named = (name, value) => (names.set(value, name), value)

  const recording = (name, result) =>
    named(name, function (...values) {
      note(name, this, ...values)
      return result(...values)
    })

  /** Each read and write of the object's own properties is noted. */
  function watched(name, values) {
    const object = named(name, {})
    for (const key of Object.keys(values))
      Object.defineProperty(object, key, {
        enumerable: true,
        configurable: true,
        get: () => (note(`get ${name}.${key}`), values[key]),
        set(value) {
          note(`set ${name}.${key}`, (values[key] = value))
        },
      })
    return object
  }

  const ofO = { a: 1, b: undefined, m: recording('m', () => o), self: null }
  const o = (ofO.self = watched('o', ofO))
  const p = watched('p', { a: 'a', x: 5 })
  p[Symbol.toPrimitive] = recording('convert', (hint) => (hint === 'string' ? 'a' : 2))
  const list = named('list', {
    [Symbol.iterator]() {
      const items = [o, undefined, [3, 4]]
      note('iterate')
      return {
        next: () => (note('next'), { done: !items.length, value: items.shift() }),
        return: () => (note('close'), {}),
      }
    },
  })
  const vm = watched('vm', {
    ...{ n: 1, s: 'ab', nil: null, none: undefined, x: 0, y: o, z: 'z', a: 7, o, p, list },
    f: recording('f', (...values) => values.length),
    seen: recording('seen', (value) => value),
    later: recording('later', (value) => (value ? Promise.resolve(value) : Promise.reject(o))),
    fail: recording('fail', () => {
      throw p
    }),
    Thing: recording('Thing', () => {}),
  })
  Object.defineProperty(vm, 'fixed', { value: 'fixed' })
  Object.assign(vm, {
    fuel: () => fuel-- > 0,
    keep: (closure) => kept.push(closure),
    _c: (tag, data) => data.on.click,
  })
  // A name that an earlier program deleted and then assigned has become a global.
  for (const name of Object.keys(vm)) delete globalThis[name]
  Object.assign(globalThis, { counter: 0, shared: recording('shared', () => 1) })

  function attempt(run) {
    try {
      note('returns', run())
    } catch (error) {
      note('throws', error)
    }
  }
  attempt(() => render.call(vm).call(o, 'event'))
  // Ticks show whether each `await` takes as long as the engine's own.
  for (let tick = 0, watching = 0; tick < 40; tick++) {
    while (watching < promises.length)
      promises[watching++].then(
        (value) => note(`resolves at ${tick}`, value),
        (error) => note(`rejects at ${tick}`, error),
      )
    await null
  }
  for (const closure of kept) attempt(closure)
  note('counter', globalThis.counter)
  return log.slice()
}
