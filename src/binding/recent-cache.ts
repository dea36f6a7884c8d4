// The most recently used results, bounded both in number and in the size of their keys.

const MAX_ENTRIES = 1000
const MAX_CHARACTERS = 4 << 20

export class RecentCache<Value> {
  private readonly entries = new Map<string, Value>()
  private characters = 0

  get(key: string): Value | undefined {
    const value = this.entries.get(key)
    // A Map lists its keys in the order in which they were added.
    if (value && this.entries.delete(key)) this.entries.set(key, value)
    return value
  }

  add(key: string, value: Value): void {
    if (key.length > MAX_CHARACTERS || this.entries.has(key)) return
    this.entries.set(key, value)
    this.characters += key.length
    for (const oldest of this.entries.keys()) {
      if (this.entries.size <= MAX_ENTRIES && this.characters <= MAX_CHARACTERS) break
      this.entries.delete(oldest)
      this.characters -= oldest.length
    }
  }
}
