// One running copy of a program, and all that can be observed of it.
import { handWritten } from './holders.mjs'
import { applyChange, newState } from './state.mjs'

function numberer() {
  const numbers = new Map()
  return (thing) => numbers.get(thing) ?? numbers.set(thing, numbers.size).get(thing)
}

const descendants = (vm) => vm.$children.flatMap((child) => [child, ...descendants(child)])

export class World {
  /** `own` must be the same with `memo`. `other` may lose entries, as children render less. */
  logs = { own: [], other: [] }
  log = (entry, kind = 'own') => void this.logs[kind].push(entry)
  numberOf = numberer()
  raw = { text: 'raw', classes: { raw: true } }
  renders = 0
  loaders = []
  load = () => this.loaders.splice(0).forEach((load) => load())
  whenLoaded = (load) => void this.loaders.push(load)
  leaves = () => descendants(this.root).filter((vm) => vm.$options.isLeaf)
  fire = (element, type) => element.dispatchEvent(new this.window.Event(type))
  /** What Vue threw, other than the program's own failures. */
  crashes = []

  /** `functions` has the render functions of each template. */
  constructor(window, functions) {
    this.window = window
    const Vue = (this.Vue = window.Vue)
    this.s = Vue.observable(newState(this.log))
    this.own = Vue.observable({ n: 1 })
    const Base = Vue.extend(this.sharedOptions())
    const components = handWritten(this)
    for (const [name, each] of Object.entries(functions))
      components[name] = { props: ['mode', 'from', 'given'], ...each }
    for (const [name, each] of Object.entries(components)) Base.options.components[name] = each
    Base.options._base = Base
    this.listen()
    // The literal makes the root render whenever the shell does.
    this.shell = new Base({ render: (h) => h('root', { props: { given: {} } }) })
    try {
      this.shell.$mount()
    } catch (error) {
      this.crashes.push(error)
    }
    this.root = this.shell.$children[0]
  }

  listen() {
    this.Vue.config.errorHandler = (error) =>
      error === 'failed' ? this.log(error) : this.crashes.push(error)
  }

  sharedOptions() {
    const { log, raw, s, own: alone } = this
    const trace = (kind) => (id, value) => (log(`evaluated ${id}: ${value}`, kind), value)
    const directive = (kind) =>
      Object.fromEntries(
        ['bind', 'inserted', 'update', 'componentUpdated', 'unbind'].map((hook) => [
          hook,
          (_, { value, oldValue }) => log(`${hook}: ${oldValue} to ${value}`, kind),
        ]),
      )
    const lifecycle = ['created', 'mounted', 'activated', 'deactivated', 'destroyed'].map(
      (hook) => [hook, () => log(hook, 'lifecycle')],
    )
    this.logs.lifecycle = []
    return {
      ...Object.fromEntries(lifecycle),
      beforeUpdate: () => this.renders++,
      beforeCreate() {
        Object.assign(this, { s, raw, alone })
      },
      filters: { mark: (text) => `*${text}` },
      directives: { own: directive('own'), other: directive('other') },
      methods: {
        own: trace('own'),
        other: trace('other'),
        call: (...values) => log(`called with ${values}`),
        named: () => log('named'),
        transition: (name, _, done) => (log(name, 'lifecycle'), done()),
        fail() {
          if (raw.fails && delete raw.fails) throw 'failed'
        },
      },
    }
  }

  async step(changes) {
    this.listen()
    for (const change of changes) applyChange(this, change)
    // A forced render that fails leaves changes that only chance would show later.
    if (changes.some(([name]) => name === 'force')) delete this.raw.fails
    for (let i = 0; i < 3; i++) await this.Vue.nextTick()
  }

  async assertQueueRuns() {
    const probe = new this.Vue({ data: { n: 0 } })
    let hasRun = false
    probe.$watch('n', () => (hasRun = true))
    probe.n++
    await this.Vue.nextTick()
    if (!hasRun) throw new Error("Vue's queue has stopped, so nothing would be compared")
  }

  describe(node, depth, lines) {
    const names = node.getAttributeNames?.() ?? []
    const attributes = names.map((name) => `${name}="${node.getAttribute(name)}"`)
    const state = node.nodeType === 1 ? [node.value, node.checked, node.namespaceURI.at(-1)] : []
    const words = [this.numberOf(node), node.nodeName, node.data, ...attributes.sort(), ...state]
    lines.push(' '.repeat(depth) + words.filter((word) => word !== undefined).join(' '))
    if (node.nodeType === 1 && node.localName !== 'input') this.fire(node, 'click')
    for (let child = node.firstChild; child; child = child.nextSibling)
      this.describe(child, depth + 1, lines)
    return lines
  }

  /** Also fires every handler, which only logs. */
  observe() {
    const { numberOf, logs } = this
    const page = this.describe(this.root.$el, 0, [])
    for (const leaf of this.leaves()) leaf.$emit('ping')
    const instances = [this.root, ...descendants(this.root)].map((vm) => {
      const refs = Object.entries(vm.$refs).map(([name, ref]) => [name, [ref].flat().map(numberOf)])
      return `${numberOf(vm)} at ${numberOf(vm.$el)} ${JSON.stringify(refs)}`
    })
    const [own, other, lifecycle] = [logs.own, logs.other, logs.lifecycle].map((log) =>
      log.splice(0),
    )
    return { same: { page, instances, own, lifecycle: lifecycle.sort() }, other }
  }
}
