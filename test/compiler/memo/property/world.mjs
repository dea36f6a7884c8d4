// One running copy of a program, and all that can be observed of it.
import { handWritten } from './holders.mjs'
import { applyChange, newState } from './state.mjs'

const MOST_RENDERS = 50_000

function numberer() {
  const numbers = new Map()
  return (thing) => numbers.get(thing) ?? numbers.set(thing, numbers.size).get(thing)
}

const descendants = (vm) => vm.$children.flatMap((child) => [child, ...descendants(child)])

function sharesElement({ children = [] }) {
  const keyed = children.filter(({ key }) => key !== undefined)
  const elements = new Set(keyed.map(({ elm }) => elm))
  const keys = new Set(keyed.map(({ key }) => key))
  return (keys.size < keyed.length && elements.size < keyed.length) || children.some(sharesElement)
}

/** What `raw` gives, what `updated` measures, and edits that a holder has made more than once. */
const withoutUnreactive = (text) =>
  text
    .replace(/"raw":\w+| ?raw( \d+)?|size="\d+"|edited\d?/g, '')
    .replace(/class="(.*?)"/, (_, names) => names.split(' ').filter(Boolean).join())
    .replace(/(?<=\S) +/g, ' ')

export class World {
  /** `own` is what the root does itself, and so never waits. */
  logs = { own: [], other: [], lifecycle: [] }
  log = (entry, kind = 'own') => void this.logs[kind].push(entry)
  numberOf = numberer()
  raw = { text: 'raw', classes: { raw: true } }
  renders = 0
  /** In the order in which they were made. */
  instances = []
  /** The indexes of those that have rendered since the last pause. */
  renderedForKeys = new Set()
  loaders = []
  load = () => this.loaders.splice(0).forEach((load) => load())
  whenLoaded = (load) => void this.loaders.push(load)
  leaves = () => descendants(this.shell).filter((vm) => vm.$options.isLeaf)
  fire = (element, type) => element.dispatchEvent(new this.window.Event(type))
  /** What Vue threw, other than the program's own failures. */
  crashes = []

  /** `functions` has the render functions of each template, and `host` is what they have of a page. */
  constructor(window, functions, host) {
    Object.assign(this, { window, host })
    const Vue = (this.Vue = window.Vue)
    this.s = Vue.observable(newState(this.log))
    this.own = Vue.observable({ n: 1 })
    this.portals = Vue.observable({ all: [] })
    const Base = Vue.extend(this.sharedOptions())
    const components = handWritten(this)
    // Copies, as Vue keeps on a definition each class made from it, and so would keep every world.
    for (const [name, each] of Object.entries(Vue.options.components))
      components[name] = { ...each }
    for (const [name, each] of Object.entries(functions))
      components[name] = { props: ['mode', 'from', 'given'], ...each }
    for (const [name, each] of Object.entries(components)) Base.options.components[name] = each
    Base.options._base = Base
    this.listen()
    // The literal makes the root render whenever the shell does.
    this.shell = new Base({
      watch: { 's.c': (text) => (this.s.c = text.replace(/\d/g, '')) },
      render: (h) => h('div', [h('root', { props: { given: {} } }), h('x-target')]),
    })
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
    const { log, raw, s, own: alone, instances, host } = this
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
    const rendered = (index) => {
      // A portal that is repeated inside a portal renders for ever.
      if (++this.renders > MOST_RENDERS) this.crashes.push(new Error('The updates do not end'))
      log(`renders ${index}`, 'other')
      if (host.event) this.renderedForKeys.add(index)
    }
    return {
      ...Object.fromEntries(lifecycle),
      beforeCreate() {
        Object.assign(this, { s, raw, alone, index: instances.push(this) - 1 })
      },
      beforeUpdate() {
        rendered(this.index)
      },
      updated() {
        log(`updated ${this.index}`, 'other')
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
    await this.settle()
    this.typedIn = this.host.event?.target
    this.host.event = undefined
  }

  async settle() {
    for (let before; before !== this.renders;) {
      before = this.renders
      for (let i = 0; i < 3; i++) await this.Vue.nextTick()
    }
  }

  /** Lets the pause after a key pass, and returns the indexes of the instances that this queued. */
  runTimers() {
    const queued = []
    const watchers = this.instances.map((vm) => vm._watcher)
    watchers.forEach((watcher, index) => {
      const { update } = watcher
      watcher.update = () => (queued.push(index), update.call(watcher))
    })
    this.host.runTimers()
    for (const watcher of watchers) delete watcher.update
    return queued
  }

  /** One more key that changes nothing, for instances that the keys before it rendered. */
  renderAgain(indexes) {
    for (const index of indexes)
      if (this.renderedForKeys.has(index)) this.instances[index]._watcher.update()
    this.renderedForKeys.clear()
  }

  /** Whether Vue's patch has given one element to two siblings, as it may if keys repeat. */
  hasLostElements = () => descendants(this.shell).some((vm) => sharesElement(vm._vnode))

  async assertQueueRuns() {
    const probe = new this.Vue({ data: { n: 0 } })
    let hasRun = false
    probe.$watch('n', () => (hasRun = true))
    probe.n++
    await this.Vue.nextTick()
    if (!hasRun) throw new Error("Vue's queue has stopped, so nothing would be compared")
  }

  /** Also fires every handler, which only logs. */
  describe(node, depth, isTyping) {
    const attributes = (node.getAttributeNames?.() ?? []).map(
      (name) => `${name}="${node.getAttribute(name)}"`,
    )
    // Text that the user left in another field is no reactive data.
    const mayWait = isTyping && node.isTypedOver && node !== this.typedIn
    const state = mayWait ? [] : [node.value, node.checked, node.namespaceURI?.at(-1)]
    const words = [
      isTyping ? '' : this.numberOf(node),
      node.nodeName,
      node.data,
      ...attributes.sort(),
      ...state,
    ]
    const lines = [' '.repeat(depth) + words.filter((word) => word !== undefined).join(' ')]
    if (node.nodeType === 1 && node.localName !== 'input') this.fire(node, 'click')
    for (let child = node.firstChild; child; child = child.nextSibling)
      lines.push(...this.describe(child, depth + 1, isTyping))
    return lines
  }

  describeInstances() {
    const { numberOf } = this
    return [...descendants(this.shell)].map((vm) => {
      const refs = Object.entries(vm.$refs).map(([name, ref]) => [name, [ref].flat().map(numberOf)])
      return `${numberOf(vm)} at ${numberOf(vm.$el)} ${JSON.stringify(refs)}`
    })
  }

  /** All that can be seen, or while typing all that must not wait. */
  observe(isTyping) {
    const { logs } = this
    const page = this.describe(this.shell.$el, 0, isTyping)
    for (const leaf of this.leaves()) leaf.$emit('ping')
    const [own, other] = [logs.own.splice(0), logs.other.splice(0)]
    if (isTyping)
      return { page: page.map(withoutUnreactive), own: own.map(withoutUnreactive).sort() }
    const lifecycle = logs.lifecycle.splice(0).sort()
    return { page, instances: this.describeInstances(), own, other, lifecycle }
  }
}
