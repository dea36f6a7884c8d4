declare module 'virtual:preview-page' {
  const page: string
  export default page
}

declare module 'virtual:message-formats' {
  const formats: import('./text/translate').MessageFormats
  export default formats
}

// The package's main file also reads Vue's version from the disk; this is the compiler alone.
declare module 'vue-template-compiler/build' {
  import type { CompilerOptions, GeneratedCode } from 'vue-template-wasm'
  export function compile(template: string, options: CompilerOptions): GeneratedCode
  export function ssrCompile(template: string, options: CompilerOptions): GeneratedCode
}
