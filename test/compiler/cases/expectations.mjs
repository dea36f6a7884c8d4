// What can be expected of a template on the real runtime. Each function here returns a check, which
// takes `{ template, options, api }` and throws unless the behaviour is right.
import assert from 'node:assert/strict'
import compiler from '../../../dist/index.js'
import { codesOf, parses } from '../../support/results.mjs'
import {
  elementOf,
  fire,
  functionsOf,
  mount,
  renderOnServer,
  window,
} from '../../support/runtime.mjs'

export const compileRanged = ({ template, options, api = 'compile' }) =>
  compiler[api](template, { ...options, outputSourceRange: true })

function compileCleanly(subject) {
  const result = compileRanged(subject)
  assert.deepEqual(result.errors, [])
  assert.ok(parses(result), result.render)
  return result
}

// Renders every slot that it is given, as `name:content`.
const SlotList = {
  render(h) {
    const slots = Object.entries(this.$scopedSlots).filter(([, slot]) => typeof slot === 'function')
    return h(
      'b',
      slots.map(([name, slot]) => [`${name}:`, slot({ v: 7 })]),
    )
  },
}

/** The component that all templates here run in. `calls` records the arguments of `go`. */
export function fixture() {
  const calls = []
  const go = (...args) => void calls.push(args)
  const component = {
    data: {
      a: 1,
      b: 2,
      no: false,
      e: 'click',
      o: { k: 'old', go, é: { k: 'old' }, ']': 'old' },
      list: ['old'],
    },
    methods: { go, öffnen: go, 打开: go, self: (value) => value },
    filters: { f: (...args) => `f(${args})`, 'ns:f': (...args) => `ns(${args})` },
    components: { 'x-a': SlotList },
  }
  return { calls, component }
}

/** Mounts the template, and hands `check` the instance and the calls of `go`. */
export const mounted = (check, extra) => async (subject) => {
  const { calls, component } = fixture()
  const vm = mount(compileCleanly(subject), { ...component, ...extra })
  await check(vm, calls)
  assert.deepEqual(vm.problems, [])
}

export const rendersText = (text) => mounted((vm) => assert.equal(vm.$el.textContent, text))

export const rendersHtml = (html) => mounted((vm) => assert.equal(vm.$el.outerHTML, html))

/** The texts before and after `a` goes from 1 to 2. */
export const textGoes = (before, after) =>
  mounted(async (vm) => {
    assert.equal(vm.$el.textContent, before)
    vm.a = 2
    await vm.$nextTick()
    assert.equal(vm.$el.textContent, after)
  })

export const hasTitle = (title) => mounted((vm) => assert.equal(vm.$el.title, title))

export const callsGo = ({ on = 'click', times = 1, withEvent = false } = {}) =>
  mounted((vm, calls) => {
    assert.equal(calls.length, 0)
    const event = fire(vm.$el, on)
    assert.equal(calls.length, times)
    if (withEvent) assert.equal(calls[0][0], event)
  })

export const typingSets = (read) =>
  mounted((vm) => {
    assert.equal(vm.$el.value, 'old')
    vm.$el.value = 'new'
    fire(vm.$el, 'input')
    assert.equal(read(vm), 'new')
  })

export const syncSets = (read) =>
  mounted((vm) => {
    vm.$children[0].$emit('update:p', 'new')
    assert.equal(read(vm), 'new')
  })

export const bindsDirective = (name) => (subject) => {
  const values = []
  const directives = { [name]: { bind: (element, { value }) => values.push(value) } }
  return mounted(() => assert.deepEqual(values, [2]), { directives })(subject)
}

/**
 * Renders without patching the DOM, and hands `check` the vnode's data. It is for names that the
 * DOM, or the plain objects that Vue's runtime uses as it patches, cannot hold.
 */
export const rendered = (check) => (subject) => {
  const { component } = fixture()
  const options = { ...component, components: {}, ...functionsOf(compileCleanly(subject)) }
  const vm = new window.Vue(options)
  check(vm._render().data, vm)
}

export const rendersAttrs = (...entries) =>
  rendered(({ attrs }) => assert.deepEqual(Object.entries(attrs), entries))

export const hasStyle = (style) =>
  rendered(({ staticStyle }) => assert.deepEqual({ ...staticStyle }, style))

/** The props that the template's first `<slot>` gives. */
export const givesSlotProps = (expected) =>
  rendered((_, vm) => {
    let given
    const slots = { default: (props) => void (given = props) }
    vm.$scopedSlots = slots
    vm.$options.render.call(vm._renderProxy)
    assert.deepEqual({ ...given }, expected)
  })

export const listensTo = (event) =>
  rendered(({ on }, vm) => assert.deepEqual(Object.entries(on), [[event, vm.go]]))

export const emitsDirective = (name) =>
  rendered(({ directives: [first] }) => assert.deepEqual([first.name, first.value], [name, 1]))

/** Renders on the server, and hands `check` the root's first child as a browser would parse it. */
export const served = (check) => async (subject) => {
  const html = await renderOnServer(
    compileCleanly({ ...subject, api: 'ssrCompile' }),
    fixture().component,
  )
  check(elementOf(html).firstChild, html)
}

export const servesAttributes = (expected) =>
  served(({ attributes }) =>
    assert.deepEqual(
      Object.fromEntries([...attributes].map(({ name, value }) => [name, value])),
      expected,
    ),
  )

/** The only findings have this code. They are errors, or tips if the code parses all the same. */
export const reports = (code) => (subject) => {
  const result = compileRanged(subject)
  assert.deepEqual(codesOf([...result.errors, ...result.tips]), [code])
  assert.ok(result.errors.length > 0 || parses(result))
}

export const isClean = (subject) => assert.deepEqual(compileCleanly(subject).tips, [])

export const passesWithTip = (subject) => assert.equal(compileCleanly(subject).tips.length, 1)
