// localStorage, which throws when it is full or the browser blocks it.

const PREFIX = 'vue-template-wasm:'

export function load(key: string): string | null {
  try {
    return localStorage.getItem(PREFIX + key)
  } catch {
    return null
  }
}

/** Returns whether it was stored. */
export function save(key: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, value)
    return true
  } catch {
    return false
  }
}

export function remove(key: string): void {
  if (load(key) !== null) localStorage.removeItem(PREFIX + key)
}

/** What follows `start` in each key that begins with it. */
export function keysAfter(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice((PREFIX + start).length))
  } catch {
    return []
  }
}
