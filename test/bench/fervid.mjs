// fervid, a native compiler for Vue 3. It aborts the process on some templates, so run as a program
// this tries those on standard input from the index in its argument, and prints each verdict.
import { spawnSync } from 'node:child_process'
import { readFileSync, writeSync } from 'node:fs'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { unpackedPackage } from '../support/npm-package.mjs'

const SELF = fileURLToPath(import.meta.url)
const SYSTEM = { linux: '-gnu', win32: '-msvc' }[process.platform] ?? ''
const BINARY = `@fervid/napi-${process.platform}-${process.arch}${SYSTEM}@0.3.1`

const { Compiler } = createRequire(import.meta.url)(unpackedPackage('libraries', BINARY))
const compiler = new Compiler({ isProduction: true })

/** It takes only whole files. */
export const asFile = (template) => `<template>${template}</template>`

export const compileFile = (source) => compiler.compileSync(source, { id: '', filename: 'App.vue' })

/** The templates that it compiles without an error. */
export function takenByFervid(templates) {
  const input = JSON.stringify(templates)
  let verdicts = ''
  while (verdicts.length < templates.length) {
    const { stdout, status } = spawnSync(process.execPath, [SELF, verdicts.length], { input })
    verdicts += status === 0 ? stdout : `${stdout}-`
  }
  return templates.filter((_, index) => verdicts[index] === '+')
}

if (process.argv[1] === SELF)
  for (const template of JSON.parse(readFileSync(0, 'utf8')).slice(process.argv[2]))
    writeSync(1, compileFile(asFile(template)).errors.length ? '-' : '+')
