// Components with render functions, which do to their slots what libraries do.

const contentOf = ({ $slots }) => [$slots.default, $slots.side, $slots.end].flatMap((s) => s ?? [])

function edit(vnode, mode, depth) {
  if (!vnode.tag) return
  const data = (vnode.data ??= {})
  const options = vnode.componentOptions
  data.staticClass = `${data.staticClass ?? ''} edited${options ? '' : mode}`
  if (options?.propsData && mode % 2) options.propsData.value = `edited${mode}`
  if (mode === 3) vnode.key = `${vnode.key}!`
  if (depth)
    for (const child of vnode.children ?? options?.children ?? []) edit(child, mode, depth - 1)
}

/** Each gets `h`, its slots' vnodes and a number from 0 to 3. */
const HOLDERS = {
  'x-pass': (h, nodes) => h('div', nodes),
  'x-wrap': (h, nodes) => h('x-pass', [h('x-pass', nodes)]),
  'x-first': (h, nodes, mode) => nodes[mode() % nodes.length] ?? h('i'),
  'x-hide': (h, nodes, mode) => h('div', mode() % 2 ? [h(mode() > 1 ? 'p' : 'i', nodes)] : []),
  'x-move': (h, nodes, mode) => h('div', [...nodes.slice(mode()), ...nodes.slice(0, mode())]),
  'x-repeat': (h, nodes, mode) => h('div', [h('p', nodes), mode() % 2 ? h('i', nodes) : null]),
  'x-edit'(h, nodes, mode) {
    if (mode()) for (const node of nodes) edit(node, mode(), mode() - 1)
    return h('div', nodes)
  },
  'x-set'(h, nodes, mode) {
    for (const { componentOptions: options } of mode() % 2 ? nodes : [])
      if (options?.propsData) options.propsData.value = mode() > 1 ? [mode()] : 'set'
    return h('div', nodes)
  },
  'x-reach'(h, nodes, mode) {
    const [inner] = mode() ? (nodes[0].children ?? nodes[0].componentOptions.children) : []
    if (inner?.componentOptions) inner.componentOptions.propsData.value = mode()
    else if (inner) inner.key = mode()
    return h('div', nodes)
  },
  'x-copy': (h, nodes) =>
    h(
      'div',
      nodes.map((node) =>
        node.tag && !node.componentOptions ? h(node.tag, { ...node.data }, node.children) : node,
      ),
    ),
}

export function handWritten({ s, own, log, whenLoaded, portals, crashes }) {
  const withMode = (render) => ({
    props: ['mode', 'from'],
    render(h) {
      const mode = () => (this.from ? (this.from === 'own' ? own : s).n : (this.mode ?? 1))
      return render.call(this, h, contentOf(this), mode)
    },
  })
  function send() {
    if (crashes.length) return
    const others = portals.all.filter(({ vm }) => vm !== this)
    const all = [...others, { vm: this, nodes: contentOf(this) }]
    portals.all = Object.freeze(all.sort((a, b) => a.vm._uid - b.vm._uid))
  }
  const leaf = (tag) => ({
    props: ['value', 'options', 'format'],
    isLeaf: true,
    inheritAttrs: tag === 'u',
    watch: { options: () => log('options', 'other'), $attrs: () => log('attrs', 'other') },
    render(h) {
      const shown = [this.value, this.options, this.format?.('f'), this.$attrs, 1 / this.value > 0]
      return h(tag, { on: this.$listeners }, [JSON.stringify(shown), this.$slots.default])
    },
  })
  return {
    ...Object.fromEntries(Object.entries(HOLDERS).map(([tag, each]) => [tag, withMode(each)])),
    'x-scoped': withMode(function (h, _, mode) {
      const texts = ['p', 'q', 'r'].slice(mode() % 2, mode() + 1)
      return h('div', [texts.map((text) => this.$scopedSlots.default?.({ text }))])
    }),
    'x-functional': {
      functional: true,
      render(h, { data, children = [] }) {
        log('functional', 'other')
        return h('em', { attrs: data.attrs }, [
          s.c,
          children.map((child) => child.tag?.[0]),
          children,
        ])
      },
    },
    'x-wrapper': { functional: true, render: (h) => h('x-leaf', { props: { value: own.n } }) },
    'x-listen': withMode((h, nodes, mode) => {
      const heard = mode()
      for (const { componentOptions: options } of nodes)
        if (options) options.listeners = { ...options.listeners, ping: () => log(`heard ${heard}`) }
      return h('div', nodes)
    }),
    'x-spread': { functional: true, render: (h, { children }) => children ?? h('i') },
    'x-field': {
      props: ['value'],
      inheritAttrs: false,
      render(h) {
        const on = { input: ({ target }) => this.$emit('input', target.value) }
        return h('label', [h('input', { attrs: this.$attrs, domProps: { value: this.value }, on })])
      },
    },
    'x-measure': {
      data: () => ({ size: 0 }),
      updated() {
        this.size = this.$el.textContent.length
      },
      render(h) {
        return h('div', { attrs: { size: this.size } }, contentOf(this))
      },
    },
    'x-portal': {
      mounted: send,
      updated: send,
      destroyed() {
        portals.all = Object.freeze(portals.all.filter(({ vm }) => vm !== this))
      },
      render: (h) => h('i'),
    },
    'x-target': {
      render: (h) =>
        h(
          'aside',
          portals.all.map(({ vm, nodes }) => h('p', { key: vm._uid }, nodes)),
        ),
    },
    'x-leaf': leaf('u'),
    'x-other': leaf('s'),
    'x-late': (resolve) => whenLoaded(() => resolve(leaf('q'))),
  }
}
