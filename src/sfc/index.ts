// What the `compiler-sfc` entry and the plugins share, in one bundle with one instance of the wasm.
import type * as Peer from 'vue/compiler-sfc'
import { generateCodeFrame as ourCodeFrame, parseComponent as ourParseComponent } from '../api'
import { withOurReading } from './our-reading'
import { loadPeer } from './peer'

export type * from 'vue/compiler-sfc'
export type { SFCTemplateCompileOptions, SFCTemplateCompileResults } from './types'
export { compileTemplate } from './compile-template'
export { isUsualCompiler } from './known-compilers'
export { withOurReading }

export const generateCodeFrame: typeof Peer.generateCodeFrame = ourCodeFrame
export const parseComponent = ourParseComponent as unknown as typeof Peer.parseComponent

export const parse: typeof Peer.parse = (options) =>
  withOurReading(loadPeer('parse', options.filename)).parse(options)

export const compileScript: typeof Peer.compileScript = (descriptor, options) =>
  withOurReading(loadPeer('compileScript', descriptor.filename)).compileScript(descriptor, options)

export const compileStyle: typeof Peer.compileStyle = (options) =>
  loadPeer('compileStyle', options.filename).compileStyle(options)

export const compileStyleAsync: typeof Peer.compileStyleAsync = (options) =>
  loadPeer('compileStyleAsync', options.filename).compileStyleAsync(options)

export const rewriteDefault: typeof Peer.rewriteDefault = (input, name, parserPlugins) =>
  loadPeer('rewriteDefault').rewriteDefault(input, name, parserPlugins)
