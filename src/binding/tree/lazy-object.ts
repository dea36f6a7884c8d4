// An object whose keys are filled in only when something looks at them.
import type { Fields } from './write-fields'

// Node's console goes round a Proxy to its target, which must then ask for its own content.
const PRINTABLE = {
  [Symbol.for('nodejs.util.inspect.custom')](this: object): object {
    Reflect.ownKeys(this)
    return this
  },
}

export const newTarget = (): Fields => Object.create(PRINTABLE)

/** The Proxy handler for such an object. Its target comes from `newTarget`. */
export abstract class LazyObject implements ProxyHandler<Fields> {
  /** Brings one key of the target up to date, or all if none is given. */
  protected abstract load(target: Fields, key?: PropertyKey): void

  /** Called after a key was set or deleted. */
  protected changed(key: PropertyKey): void {
    void key
  }

  get(target: Fields, key: string): unknown {
    this.load(target, key)
    return target[key]
  }

  has(target: Fields, key: string): boolean {
    this.load(target, key)
    return key in target
  }

  getOwnPropertyDescriptor(target: Fields, key: string): PropertyDescriptor | undefined {
    this.load(target, key)
    return Reflect.getOwnPropertyDescriptor(target, key)
  }

  // Assignment ends here too.
  defineProperty(target: Fields, key: string, descriptor: PropertyDescriptor): boolean {
    this.load(target, key)
    const isDone = Reflect.defineProperty(target, key, descriptor)
    this.changed(key)
    return isDone
  }

  deleteProperty(target: Fields, key: string): boolean {
    this.load(target, key)
    const isDone = Reflect.deleteProperty(target, key)
    this.changed(key)
    return isDone
  }

  ownKeys(target: Fields): (string | symbol)[] {
    this.load(target)
    return Reflect.ownKeys(target)
  }

  getPrototypeOf(target: Fields): object | null {
    const prototype: object | null = Object.getPrototypeOf(target)
    return prototype === PRINTABLE ? Object.prototype : prototype
  }

  preventExtensions(target: Fields): boolean {
    this.load(target)
    Object.setPrototypeOf(target, this.getPrototypeOf(target))
    return Reflect.preventExtensions(target)
  }
}
