// Edits the running data as an app would: only what differs is written, so the rest keeps its identity.
import Vue from 'vue'

type Data = Record<string, unknown>

const isObject = (value: unknown): value is Data => typeof value === 'object' && value !== null

const isEqual = (a: unknown, b: unknown): boolean => {
  try {
    return JSON.stringify(a) === JSON.stringify(b)
  } catch {
    // A handler may have stored what is no JSON.
    return false
  }
}

const isSameKind = (a: Data, b: Data): boolean =>
  Array.isArray(a) ? Array.isArray(b) : !Array.isArray(b) && isEqual(Object.keys(a), Object.keys(b))

/** Adds or removes items where the lists first differ. */
function matchLength(target: unknown[], source: unknown[]): void {
  const growth = source.length - target.length
  const shorter = Math.min(source.length, target.length)
  let at = 0
  while (at < shorter && isEqual(target[at], source[at])) at++
  if (growth < 0) target.splice(at, -growth)
  for (let index = at; index < at + growth; index++) target.splice(index, 0, source[index])
}

export function mergeData(target: Data, source: Data): void {
  if (Array.isArray(target) && Array.isArray(source) && target.length !== source.length)
    matchLength(target, source)
  for (const [key, value] of Object.entries(source)) {
    const present = target[key]
    if (present === value) continue
    if (isObject(present) && isObject(value) && isSameKind(present, value))
      mergeData(present, value)
    else Vue.set(target, key, value)
  }
}
