import { readFileSync } from 'node:fs'
import { projectPath } from './paths.mjs'

const header = readFileSync(projectPath('src/compiler/base/diagnostic_codes.h'), 'utf8')

/** Every code that the compiler can report. */
export const DIAGNOSTIC_CODES = [...header.matchAll(/X\(\w+, "([\w-]+)"/g)].map(([, code]) => code)
