// Options with hooks, as programs write them. Each entry makes fresh options for one compile, and
// may record what its hooks see in `log`.
import i18nExtensions from '@intlify/vue-i18n-extensions'
import removeAttributes from 'vue-remove-attributes'
import { assetUrlModule } from '../../support/asset-urls.mjs'

const module = (hooks) => ({ modules: [hooks] })

// The node as it is now, with the nodes that it refers to in short.
function snapshot(node) {
  return JSON.stringify(node, (key, value) => {
    if (key && value?.type === 1) return `<${value.tag}>`
    if (typeof value !== 'object' || !value || Array.isArray(value)) return value
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
  })
}

function newElement(tag, parent, fields) {
  return {
    type: 1,
    tag,
    attrsList: [],
    attrsMap: {},
    rawAttrsMap: {},
    parent,
    children: [],
    ...fields,
  }
}

export const HOOK_USERS = {
  'asset URLs': () => ({ modules: [assetUrlModule, assetUrlModule] }),

  'vue-remove-attributes': () => ({
    modules: [['id', 'class', ':title'], /^(data|aria)-/].map(removeAttributes),
  }),

  '@intlify/vue-i18n-extensions': () =>
    module(i18nExtensions.module({ t: (path) => `translated ${path}` })),

  'a reader of every node at every hook': (log) => {
    const record = (hook) => (node) => void log.push(`${hook} ${snapshot(node)}`)
    return module({
      preTransformNode: record('pre'),
      transformNode: record('transform'),
      postTransformNode: record('post'),
      genData: (node) => record('data')(node) ?? '',
      transformCode: (node, code) => record(code)(node) ?? code,
    })
  },

  'one object a node from parsing to code': (log) => {
    const numbers = new Map()
    const record = (node) => {
      for (const each of [node, node.parent, ...node.children.filter(({ type }) => type === 1)]) {
        if (!numbers.has(each)) numbers.set(each, numbers.size)
        log.push(numbers.get(each))
      }
    }
    return module({
      preTransformNode: record,
      postTransformNode: record,
      genData: (node) => record(node) ?? '',
    })
  },

  'directives added before they are read': () =>
    module({
      preTransformNode(node) {
        if (node.tag !== 'span' && node.tag !== 'a') return
        for (const [name, value] of [
          ['v-if', 'shown'],
          ['@tap.stop', 'tap'],
          [':key', 'k'],
        ]) {
          if (name in node.attrsMap) continue
          node.attrsList.push({ name, value })
          node.attrsMap[name] = value
        }
      },
    }),

  'deep changes': () =>
    module({
      postTransformNode(node) {
        for (const handler of Object.values(node.events ?? {}).flat())
          handler.modifiers = { ...handler.modifiers, stop: true }
        for (const directive of node.directives ?? [])
          if (directive.modifiers) directive.modifiers.added = true
        for (const child of node.children)
          if (child.type === 3) child.text = child.text.toUpperCase()
        if (node.ifConditions) node.ifConditions[0].exp = `!(${node.ifConditions[0].exp})`
        node.attrs?.reverse()
        delete node.staticClass
      },
    }),

  'renamed tags': () =>
    module({
      preTransformNode(node) {
        if (node.tag === 'b') node.tag = 'x-bold'
      },
      postTransformNode(node) {
        if (node.tag === 'span') node.tag = 'template'
        if (node.tag === 'x-a') node.tag = 'section'
      },
    }),

  'own keys': () =>
    module({
      transformNode(node) {
        if (node.tag === 'span' || node.tag === 'p')
          Object.assign(node, { mine: { depth: [1] }, plain: false })
      },
      genData: (node) => (node.mine ? `mine:${node.mine.depth},` : ''),
      staticKeys: ['mine'],
    }),

  'own keys named in staticKeys': () => ({
    ...module({ postTransformNode: (node) => void (node.mine = true) }),
    staticKeys: 'mine,staticClass',
  }),

  'changes to the parent': () =>
    module({
      postTransformNode({ tag, parent }) {
        if (!parent || tag !== 'span') return
        parent.children.unshift({ type: 3, text: 'before' })
        parent.attrsList.push({ name: 'data-has-span', value: '' })
        parent.spans = (parent.spans ?? 0) + 1
      },
    }),

  'removed and new children': () =>
    module({
      postTransformNode(node) {
        node.children = node.children.filter(({ tag }) => tag !== 'b')
        if (node.tag !== 'div') return
        const added = newElement('em', node, { attrs: [{ name: 'n', value: '1' }] })
        added.children.push({
          type: 2,
          text: '{{ n }}',
          expression: '_s(n)',
          tokens: [{ '@binding': 'n' }],
        })
        node.children.push(added)
      },
    }),

  'another node from preTransformNode': () =>
    module({
      preTransformNode(node) {
        const { tag, parent, attrsList, attrsMap, processed } = node
        if (tag === 'div' && !processed)
          return newElement('section', parent, { attrsList, attrsMap })
      },
    }),

  'another node from transformNode': () =>
    module({
      transformNode: (node) =>
        node.parent && node.tag === 'span' && !node.if ? { ...node, tag: 'i' } : undefined,
    }),

  'containers kept and changed later': () => {
    const kept = []
    return module({
      postTransformNode(node) {
        if (node.attrs) kept.push(node.attrs)
        if (!node.parent)
          for (const attrs of kept) attrs.push({ name: 'late', value: `${kept.length}` })
      },
    })
  },

  'wrapped code': () =>
    module({ transformCode: (node, code) => (node.tag === 'div' ? `wrap(${code})` : code) }),

  'directives, new and overridden': (log) => ({
    directives: {
      html(node, { value }) {
        node.props = [
          ...(node.props ?? []),
          { name: 'innerHTML', value: `clean(_s(${value || 0}))` },
        ]
      },
      show(node, directive) {
        log.push(snapshot(directive))
        directive.value = `!!(${directive.value || 0})`
        return true
      },
      x(node) {
        node.wrapData = (code) => `x(${code})`
      },
      cloak: () => true,
    },
  }),

  'platform predicates': () => ({
    isReservedTag: (tag) => tag.length < 4,
    isUnaryTag: (tag) => tag === 'input' || tag === 'img',
    isPreTag: (tag) => tag === 'button',
    canBeLeftOpenTag: (tag) => tag === 'a',
    mustUseProp: (tag, type, name) => name === 'title' || type === 'text',
    getTagNamespace: (tag) => (tag === 'ul' ? 'list' : undefined),
  }),
}
