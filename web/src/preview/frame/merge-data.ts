// Edits the running data as an app would: only what differs is written, so the rest keeps its identity.
import Vue from 'vue'

type Data = Record<string, unknown>

const isObject = (value: unknown): value is Data => typeof value === 'object' && value !== null

const isSameShape = (a: Data, b: Data): boolean =>
  Array.isArray(a) === Array.isArray(b) &&
  JSON.stringify(Object.keys(a)) === JSON.stringify(Object.keys(b))

export function mergeData(target: Data, source: Data): void {
  for (const [key, value] of Object.entries(source)) {
    const present = target[key]
    if (isObject(present) && isObject(value) && isSameShape(present, value))
      mergeData(present, value)
    else if (present !== value) Vue.set(target, key, value)
  }
}
