// Reading users' objects without picking up what was planted on Object.prototype.

const { hasOwnProperty } = Object.prototype

export const hasOwn = (object: object, key: PropertyKey): boolean =>
  hasOwnProperty.call(object, key)

/** Whether the key is the object's own, or comes from a prototype other than Object's. */
export function provides(object: object, key: PropertyKey): boolean {
  if (!(key in Object.prototype)) return key in object
  for (
    let owner = object;
    owner && owner !== Object.prototype;
    owner = Object.getPrototypeOf(owner)
  )
    if (hasOwn(owner, key)) return true
  return false
}

/** `object[key]`, unless that comes from Object.prototype. */
export function property<T extends object, K extends keyof T>(object: T, key: K): T[K] | undefined {
  const value = object[key]
  return value === undefined || provides(object, key) ? value : undefined
}

// An object with no prototype at all would be a slow dictionary.
const NOTHING: object = /* @__PURE__ */ Object.create(null)

/** A copy that inherits nothing, of the keys that the object provides. */
export function provided<T extends object>(object: T): T {
  const copy = Object.create(NOTHING)
  for (const key in object)
    if (hasOwn(object, key) || provides(object, key)) copy[key] = object[key]
  return copy
}

/** `object[key] = value`, which also works for the key `__proto__`. */
export function define(object: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== '__proto__') object[key] = value
  else
    Object.defineProperty(object, key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    })
}

export function describe(value: unknown): string {
  if (value === null || value === undefined) return String(value)
  if (Array.isArray(value)) return 'an array'
  return typeof value === 'object' ? 'an object' : `a ${typeof value}`
}

export function requireText(value: unknown, what: string): asserts value is string {
  if (typeof value === 'string') return
  const advice = ArrayBuffer.isView(value) ? " Read the file with the encoding 'utf8'." : ''
  throw new TypeError(`Pass the ${what} as a string, not ${describe(value)}.${advice}`)
}
