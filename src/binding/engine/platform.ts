// What differs between Node and browsers.

export interface Platform {
  /** Called when a compile finds no instance. Provides one at once, or throws. */
  start(): void
  /** Replaces the instance, now or soon, so that its memory is given back. */
  renew(): void
  /** May change to an instance that suits an input of this length. */
  makeRoom?(length: number): void
  /** Writes the text's units at `address`. */
  write(text: string, address: number): void
  /** The version of the project's Vue 2, if there is one to find. */
  installedVue?(filename: string | undefined): string | undefined
  /** Reads a long string. May allocate in `ctx`. */
  read(ctx: number, address: number, length: number): string
}

export let platform: Platform

export function usePlatform(chosen: Platform): void {
  platform = chosen
}

/** Read at each call, as `vue-template-compiler` does. */
export const environmentVariable = (name: string): string | undefined =>
  globalThis.process?.env?.[name]

export const isProduction = (): boolean => environmentVariable('NODE_ENV') === 'production'
