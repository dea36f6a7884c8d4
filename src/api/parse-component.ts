// `parseComponent`: C finds the blocks, and this sorts them into a descriptor.
import { AttrAt, BlockAt, C, RangeAt } from '../../build/generated/layout'
import { readFindings } from '../binding/engine/findings'
import { type Job, withJob } from '../binding/engine/job'
import { intAt, mapList, refreshViews, wasm } from '../binding/engine/memory'
import { isProduction } from '../binding/engine/platform'
import { define, property, provided, requireText } from '../binding/own'
import type { SFCBlock, SFCDescriptor, SFCParserOptions } from '../binding/types'

function readBlock(job: Job, address: number): SFCBlock {
  const content = address + BlockAt.content
  const isVerbatim = intAt(content) <= job.sourceAddress + 2 * job.source.length
  const block: SFCBlock = {
    type: job.readString(address),
    content: isVerbatim ? job.readString(content) : job.readOutput(content),
    start: intAt(address + BlockAt.range),
    end: intAt(address + BlockAt.range + RangeAt.end),
    attrs: {},
  }
  mapList(address + BlockAt.attrs, (attr) =>
    define(block.attrs, job.readString(attr), job.readString(attr + AttrAt.value) || true),
  )
  return block
}

function addBlock(descriptor: SFCDescriptor, block: SFCBlock): void {
  const { type } = block
  const { src, lang, module, setup, scoped } = provided(block.attrs)
  if (typeof src === 'string') block.src = src
  if (!/^(?:script|style|template)$/i.test(type)) {
    descriptor.customBlocks.push(block)
    return
  }
  if (lang) block.lang = lang === true ? '' : lang
  if (scoped) block.scoped = true
  if (module) block.module = module
  if (type === 'style') descriptor.styles.push(block)
  else if (type === 'script' && setup) descriptor.scriptSetup = Object.assign(block, { setup })
  // As with the reference, <Template> lands under its own spelling.
  else descriptor[type as 'script' | 'template'] = block
}

/** Not for calls: it fits the `compiler` option of `vue/compiler-sfc`, which types its own blocks. */
export function parseComponent(source: string, options: never): never
/** Splits a .vue file into its blocks. */
export function parseComponent(source: string, options?: SFCParserOptions): SFCDescriptor
export function parseComponent(source: string, options?: SFCParserOptions): SFCDescriptor {
  requireText(source, 'source')
  const given = options || {}
  const deindent = property(given, 'deindent')
  const pad = property(given, 'pad')
  const indentation =
    deindent === true
      ? C.DEINDENT_ALWAYS
      : deindent === false
        ? C.DEINDENT_NEVER
        : C.DEINDENT_UNLESS_SCRIPT
  const padding = pad === 'space' ? C.PAD_SPACES : pad ? C.PAD_LINES : C.PAD_NOTHING
  const descriptor: SFCDescriptor = {
    source,
    filename: 'anonymous.vue',
    template: null,
    script: null,
    scriptSetup: null,
    styles: [],
    customBlocks: [],
    cssVars: [],
    errors: [],
    shouldForceReload: null,
  }
  return withJob(source, (job) => {
    job.attempt(() => {
      const blocks = wasm.parseComponent(job.ctx, indentation, padding)
      refreshViews()
      mapList(blocks, (block) => addBlock(descriptor, readBlock(job, block)))
    })
    for (const { diagnostic, level } of readFindings(job)) {
      // A descriptor has no tips, and in production mode the reference reports nothing.
      if (level === 'fatal' || !isProduction())
        descriptor.errors.push(property(given, 'outputSourceRange') ? diagnostic : diagnostic.msg)
    }
    return descriptor
  })
}
