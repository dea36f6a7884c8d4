// Finds an instance's template when it is mounted, wherever Vue's full build would look.
import type { CompilerOptions } from '../binding/types'
import { type Compile, type Instance, type Vue2, warningTrace } from './vue'

interface Template {
  html: string
  isFromDom?: boolean
}

/** Kept for ever: mounting often replaces the part of the page that held a template. */
const templatesBySelector: Record<string, Template | undefined> = Object.create(null)

/** A script's content is text as it was written. */
const contentOf = (holder: Element | null): Template | undefined =>
  holder?.innerHTML ? { html: holder.innerHTML, isFromDom: holder.tagName !== 'SCRIPT' } : undefined

let newlineOptions: CompilerOptions | undefined

/** Some browsers write a line break in an attribute as a reference, when asked for HTML. */
function encodesNewlines(attribute: string): boolean {
  const link = document.createElement('a')
  link.setAttribute(attribute, '\n')
  return link.outerHTML.includes('&#10;')
}

function compileInto(vm: Instance, { html, isFromDom }: Template, compile: Compile): void {
  const { $options } = vm
  newlineOptions ??= {
    shouldDecodeNewlines: encodesNewlines('title'),
    shouldDecodeNewlinesForHref: encodesNewlines('href'),
  }
  const { delimiters, comments } = $options
  Object.assign($options, compile(html, { delimiters, comments, isFromDom, ...newlineOptions }, vm))
}

export function compileOnMount(Vue: Vue2, compile: Compile): void {
  const { $mount } = Vue.prototype
  const { warn } = Vue.util

  function find(selector: string): Element {
    const found = document.querySelector(selector)
    if (REPORTS_FINDINGS && !found) warn(`Cannot find element: ${selector}`)
    return found ?? document.createElement('div')
  }

  /** False if the option is of no use. */
  function templateOf(vm: Instance, el: Element | undefined): Template | false | undefined {
    const { template } = vm.$options
    if (!template) return el && { html: el.outerHTML, isFromDom: true }
    if (typeof template !== 'string')
      return !!(template as Node).nodeType && contentOf(template as Element)
    if (template[0] !== '#') return { html: template }
    const found = (templatesBySelector[template] ??= contentOf(document.querySelector(template)))
    if (REPORTS_FINDINGS && !found)
      warn(
        `The template element ${template} is missing or empty. Put it before the script that mounts it.`,
        vm,
      )
    return found
  }

  Vue.prototype.$mount = function (target, hydrating) {
    const el = (target && typeof target === 'string' ? find(target) : target) as Element | undefined
    if (el && (el === document.body || el === document.documentElement)) {
      if (REPORTS_FINDINGS)
        warn('Vue cannot replace <html> or <body>. Mount it on an element inside.')
      return this
    }
    const template = this.$options.render ? undefined : templateOf(this, el)
    if (template === false) {
      if (REPORTS_FINDINGS) warn('The template option must be a string or an element.', this)
      return this
    }
    if (template) {
      const start =
        REPORTS_FINDINGS &&
        Vue.config.performance &&
        warningTrace(Vue) !== undefined &&
        performance.now()
      compileInto(this, template, compile)
      if (start) performance.measure?.(`vue ${this._name} compile`, { start })
    }
    return $mount.call(this, el, hydrating)
  }
}
