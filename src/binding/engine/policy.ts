// What to say when a Content Security Policy refuses the compiler.

// A content script runs under the policy of its host page, which its author cannot change.
const IN_CONTENT_SCRIPT =
  "A content script can compile only with runtime.csp.js, and only where the host page's policy allows WebAssembly. " +
  'Compile its templates when you build, or show a page of the extension in an <iframe>.'

const isContentScript = (): boolean =>
  !!(globalThis as { chrome?: { runtime?: { id?: string } } }).chrome?.runtime?.id &&
  !location.protocol.endsWith('-extension:')

export const policyError = (remedy: string, cause?: unknown): Error =>
  new Error(
    `vue-template-wasm is blocked by the Content Security Policy. ${isContentScript() ? IN_CONTENT_SCRIPT : remedy}`,
    { cause },
  )
