// Finds an instance's template when it is mounted, wherever Vue's full build would look.
import type { CompilerOptions } from '../binding/types'
import { type Compile, type Instance, type Vue2, warningTrace } from './vue'

/** Kept for ever: mounting often replaces the part of the page that held a template. */
const templatesBySelector: Record<string, string | undefined> = Object.create(null)

let newlineOptions: CompilerOptions | undefined

/** Some browsers write a line break in an attribute as a reference, when asked for HTML. */
function encodesNewlines(attribute: string): boolean {
  const link = document.createElement('a')
  link.setAttribute(attribute, '\n')
  return link.outerHTML.includes('&#10;')
}

function compileInto(vm: Instance, template: string, compile: Compile): void {
  const { $options } = vm
  newlineOptions ??= {
    shouldDecodeNewlines: encodesNewlines('title'),
    shouldDecodeNewlinesForHref: encodesNewlines('href'),
  }
  const { delimiters, comments } = $options
  Object.assign($options, compile(template, { delimiters, comments, ...newlineOptions }, vm))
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
  function templateOf(vm: Instance, el: Element | undefined): string | false | undefined {
    const { template } = vm.$options
    if (!template) return el && el.outerHTML
    if (typeof template !== 'string')
      return !!(template as Node).nodeType && (template as Element).innerHTML
    if (template[0] !== '#') return template
    const html = (templatesBySelector[template] ||= document.querySelector(template)?.innerHTML)
    if (REPORTS_FINDINGS && !html)
      warn(
        `The template element ${template} is missing or empty. Put it before the script that mounts it.`,
        vm,
      )
    return html
  }

  Vue.prototype.$mount = function (target, hydrating) {
    const el = (target && typeof target === 'string' ? find(target) : target) as Element | undefined
    if (el && (el === document.body || el === document.documentElement)) {
      if (REPORTS_FINDINGS)
        warn('Vue cannot replace <html> or <body>. Mount it on an element inside.')
      return this
    }
    const template = this.$options.render ? '' : templateOf(this, el)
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
