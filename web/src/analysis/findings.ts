// Errors and tips: the compiler's, and the playground's own about what the editor holds.
import type { Diagnostic, SourceRange } from 'vue-template-wasm'

export type InputProblem =
  | 'no-template'
  | 'template-src'
  | 'template-lang'
  | 'two-templates'
  | 'block-directive'
  | 'x-template'
  | 'whole-page'
  | 'utf-16'

export type Finding = SourceRange & { severity: 'error' | 'tip' } & (
    { code: string; message: string } | { code: InputProblem; subject: string }
  )

/** A finding with no place of its own is put at `fallback`. */
export const findingOf = (
  severity: Finding['severity'],
  { msg, code, exact }: Diagnostic,
  fallback: number,
): Finding => ({ ...(exact ?? { start: fallback, end: fallback }), severity, code, message: msg })
