// What `require` gives: the function itself, with the other exports on it, as @vitejs/plugin-vue2 has.
import type { Plugin } from 'vite'
import * as entry from './vite'

function vue(options?: entry.Options): Plugin {
  return entry.default(options)
}

vue.default = vue
vue.parseVueRequest = entry.parseVueRequest

// eslint-disable-next-line @typescript-eslint/no-namespace -- the one way to add types to `export =`
declare namespace vue {
  type Options = entry.Options
  type ResolvedOptions = entry.ResolvedOptions
  type VueQuery = entry.VueQuery
}

export = vue
