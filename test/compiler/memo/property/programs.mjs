// Generated programs: templates for a root and two components below it, and changes to their state.
// A node is a text or `{ tag, attrs, children }`, so that a failing program can be cut down.
import { CHANGE_NAMES } from './state.mjs'

function randomFrom(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  const next = () => {
    state = (state + 0x6d2b79f5) | 0
    let bits = Math.imul(state ^ (state >>> 15), state | 1)
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61)
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32
  }
  const below = (count) => Math.floor(next() * count)
  // Most programs favour a few of the choices, so that rare features meet often enough.
  const favourites = {}
  const focus = seed % 5 ? 0.75 : 0
  const indexBelow = (count) => {
    favourites[count] ??= Array.from({ length: 1 + Math.floor(Math.sqrt(count)) }, () =>
      below(count),
    )
    return next() < focus ? favourites[count][below(favourites[count].length)] : below(count)
  }
  return {
    below,
    odds: (chance) => next() < chance,
    pick: (...choices) => choices[indexBelow(choices.length)],
    some: (most, make) => Array.from({ length: below(most + 1) }, make),
  }
}

const element = (tag, attrs = [], children = []) => ({ tag, attrs, children })

export const textOf = (node) =>
  typeof node === 'string'
    ? node
    : `<${[node.tag, ...node.attrs].join(' ')}>${node.children.map(textOf).join('')}` +
      (node.tag === 'input' ? '' : `</${node.tag}>`)

/**
 * A scope has the `texts`, `flags` and `lists` that expressions may use there. It is `own` where the
 * root evaluates them itself, so that every effect must be as without `memo`.
 */
class Writer {
  serial = 0

  constructor(random, components) {
    Object.assign(this, random, { components })
  }

  traced = (scope, code) =>
    this.odds(0.2) ? `${scope.own ? 'own' : 'other'}(${this.serial++}, ${code})` : code
  from = (names) => (this.odds(0.5) ? names.at(-1) : this.pick(...names))
  // In parentheses, so that a bare variable among a part's inputs is one that a function captured.
  text = (scope) => this.traced(scope, `(${this.from(scope.texts)})`)
  flag = (scope) => this.traced(scope, this.pick('', '!') + this.from(scope.flags))
  list = (scope) => this.from(scope.lists)
  handler = (scope) =>
    this.pick(
      `call(${this.serial++}, ${this.from(scope.texts)})`,
      `call(${this.serial++}, ${this.from(scope.texts)})`,
      `() => call(${this.serial++}, ${this.from(scope.texts)})`,
      's.handler',
      scope.index ? `call(${this.serial++}, ${scope.index}++)` : 'named',
    )

  sharedAttrs(scope) {
    // Each render sets this again over v-show, and only the root never waits.
    const undoesShow = scope.own ? `[{ display: 'flex' }]` : 's.styles'
    return [
      () => `:title="${this.text(scope)}"`,
      () => `class="k${this.below(2)}"`,
      () => `:class="{ on: ${this.flag(scope)}, off: ${this.flag(scope)} }"`,
      () =>
        `:class="${this.pick('s.classes', `[s.classes, ${this.text(scope)}]`, 'raw.classes', '{ on: s.classes }')}"`,
      () => `:style="${this.pick('s.styles', `{ width: s.n + 'px' }`, '[s.styles, { top: 0 }]')}"`,
      () => (this.odds(0.3) ? `v-show="s.g" :style="${this.pick(undoesShow, 's.styles')}"` : ''),
      () => `v-show="${this.flag(scope)}"`,
      () => `ref="r${this.below(3)}"`,
      () => `@click="${this.handler(scope)}"`,
      () => `@click="${this.handler(scope)}"`,
      () => `v-bind="${this.pick('s.bound', `{ lang: ${this.text(scope)} }`, '[s.bound]')}"`,
      () => this.pick('v-on="s.listeners"', `@[s.event]="${this.handler(scope)}"`),
      () => (this.odds(0.4) ? `:[s.name]="${this.text(scope)}"` : ''),
      () => (this.odds(0.6) ? `v-${scope.own ? 'own' : 'other'}="${this.text(scope)}"` : ''),
      () => (this.odds(0.2) ? this.pick('no-memo', scope.isTop ? 'v-once' : '') : ''),
    ]
  }

  attrs(most, choices) {
    const chosen = this.some(most, () => this.pick(...choices)())
      .flatMap((attrs) => attrs.split(/ (?=:style)/))
      .filter(Boolean)
    return [...new Map(chosen.map((attr) => [attr.split('=')[0], attr])).values()]
  }

  plain(scope, depth) {
    const attrs = this.attrs(2, this.sharedAttrs(scope))
    if (this.odds(0.05)) return element('p', [...attrs, `v-html="${this.text(scope)}"`])
    return element(this.pick('div', 'div', 'div', 'b'), attrs, this.children(scope, depth))
  }

  control(scope) {
    const mark = ['data-field']
    const options = [element('option', ['v-for="x in s.list"', ':value="x"'], ['{{ x }}'])]
    return this.pick(
      () => element('input', [...mark, `:value="${this.text(scope)}"`]),
      () => element('input', [...mark, `:value="${this.text(scope)}"`]),
      () => element('input', [...mark, 'v-bind="s.bound"']),
      () => element('input', [...mark, `v-model${this.pick('', '.trim', '.lazy')}="s.a"`]),
      () =>
        element('input', [...mark, 'type="checkbox"', `v-model="${this.pick('s.f', 's.list')}"`]),
      () => element('input', [':type="s.f ? `text` : `radio`"', `:title="${this.text(scope)}"`]),
      () => element('x-field', [...mark, 'v-model="s.c"']),
      () => element('x-field', [...mark, `:value="${this.text(scope)}"`]),
      () => element('select', [...mark, 'v-model="s.b"'], options),
    )()
  }

  leaf(scope) {
    const attrs = this.attrs(3, [
      this.pick(...this.sharedAttrs(scope)),
      () => `:value="${this.text(scope)}"`,
      () => `:options="{ text: ${this.text(scope)}, all: [1, { list: ${this.list(scope)} }] }"`,
      () => `:options="${this.pick('[s.map]', '[raw]', 'raw', '[s.rows]', 's.f ? [s.a] : {}')}"`,
      () => ':value="s.zero"',
      () => `:format="(x) => x + ${this.from(scope.texts)}"`,
      () => `:data-list="${this.list(scope)}"`,
      () => `@ping="${this.handler(scope)}"`,
      () => `@click.native="${this.handler(scope)}"`,
      () => this.pick('v-model="s.c"', ':value.sync="s.c"', 'v-bind.sync="s.bound"'),
    ])
    const children = this.odds(0.4) ? ['{{ s.b }}'] : []
    if (this.odds(0.15)) return element('component', [':is="s.tag"', ...attrs], children)
    return element(this.pick('x-leaf', 'x-leaf', 'x-leaf', 'x-late'), attrs, children)
  }

  holder(scope, depth) {
    const tag = this.pick(
      ...'x-pass x-pass x-wrap x-first x-hide x-move x-repeat x-edit x-edit x-copy'.split(' '),
      ...[
        'x-set',
        'x-listen',
        'x-wrapper',
        'x-measure',
        'x-portal',
        'x-functional',
        'x-spread',
        ...this.components,
        ...this.components,
      ],
    )
    // Vue itself loses edits and moves that a component makes when its parent has not rendered.
    const modes = [':mode="s.n"', ':mode="s.n"', 'from="own"'].slice(0, tag === 'x-hide' ? 3 : 2)
    if (scope.own && scope.isDirect && !/x-set|x-listen/.test(tag)) modes.push('from="shared"')
    const attrs = [this.pick(...modes), ...this.attrs(1, this.sharedAttrs(scope))]
    const children = this.children(scope, depth)
    if (this.odds(0.2)) children.push(element('template', ['slot="side"'], this.children(scope, 1)))
    // Without other content, Vue loses `$slots.end` when it forces the holder to render.
    if (tag !== 'x-portal' && this.odds(0.15))
      children.push('x', element('template', ['#end'], this.children({ ...scope, own: false }, 1)))
    return element(tag, attrs, children)
  }

  scoped(scope, depth) {
    const name = `p${this.serial++}`
    const [parameter, text] = this.pick([name, `${name}.text`], [`{ text: ${name} }`, name])
    const inner = { ...scope, own: false, isTop: false, texts: [...scope.texts, text] }
    const slot = (...attrs) =>
      element('template', [...attrs, `#default="${parameter}"`], this.children(inner, depth))
    const slots = this.pick(
      () => [slot()],
      () => [
        element(
          'template',
          [`#default="${parameter}"`],
          [`{{ ${this.text({ ...scope, own: false })} }}`],
        ),
      ],
      () => [slot()],
      () => [slot(`v-if="${this.flag(scope)}"`)],
      () => [slot(`v-if="${this.flag(scope)}"`), slot('v-else')],
      () => [element('b', [`slot-scope="${parameter}"`], this.children(inner, depth))],
    )()
    return element('x-scoped', this.pick([], [':mode="s.n"'], ['from="own"']), slots)
  }

  builtIn(scope, depth) {
    const hooks = ['enter', 'leave'].map((name) => `@${name}="transition('${name}', ...arguments)"`)
    const row = this.looped({ ...scope, lists: [] }, (inner) => this.plain(inner, depth), true)
    return this.pick(
      () => element('transition', [':css="false"', ...hooks], this.branches(scope, 1, 'plain')),
      () => element('transition-group', [':css="false"', ...hooks], [row]),
      () => element('keep-alive', [], [element('component', [':is="s.tag"', ':value="s.a"'])]),
      () => element('svg', [], [element('a', [], [element('x-pass', [], [this.plain(scope, 0)])])]),
      () => element('svg', [], [element('foreignObject', [], [this.plain(scope, 1)])]),
    )()
  }

  looped(scope, make, isKeyed = this.odds(0.6)) {
    const [item, index] = [`v${this.serial++}`, `i${this.serial++}`]
    // A render undoes what handlers wrote to its variables, so only the root's may be written.
    const inner = { ...scope, index: scope.own && index, isTop: false }
    const overRows = !scope.lists.length || this.odds(0.6)
    if (overRows) {
      inner.texts = [...scope.texts, index, `${item}.note`, `${item}.label`]
      inner.flags = [...scope.flags, `(${item}.id === s.n)`, `${item}.on`]
      inner.lists = ['s.list', `${item}.tags`]
    } else {
      inner.texts = [...scope.texts, item]
    }
    const overGrid = !overRows && this.odds(0.3)
    if (overGrid) inner.texts[inner.texts.length - 1] = `${item}.length`
    const source = overRows ? 's.rows' : overGrid ? 's.grid' : this.pick(this.list(scope), 's.map')
    const node = make(inner)
    node.attrs = node.attrs.filter((attr) => attr !== 'v-once')
    node.attrs.unshift(`v-for="(${item}, ${index}) in ${source}"`)
    if (isKeyed && node.tag !== 'template')
      node.attrs.push(`:key="${overRows ? `'${item}' + ${item}.id` : item + " + ''"}"`)
    return node
  }

  branches(scope, depth, kind = 'element') {
    const tests = [`v-if="${this.flag(scope)}"`, `v-else-if="${this.flag(scope)}"`, 'v-else']
    return this.pick([0], [0], [0, 2], [0, 1, 2]).map((index) => {
      const node = this[kind](scope, depth)
      node.attrs.unshift(tests[index])
      return node
    })
  }

  element(scope, depth) {
    if (depth <= 0) return this[this.pick('plain', 'plain', 'control', 'leaf')](scope, 0)
    const kinds = 'plain plain plain holder holder holder control leaf scoped builtIn template'
    return this[this.pick(...kinds.split(' '))](scope, depth)
  }

  template = (scope, depth) => element('template', [], this.children(scope, depth))

  nodes(scope, depth) {
    const outlet = () =>
      element(
        'slot',
        this.pick([], [], ['name="side"'], ['name="side"', 'slot="side"'], [':text="s.a"']),
        this.some(1, () => this.pick('{{ s.a }}', this.plain(scope, 0))),
      )
    return this.pick(
      () => [this.pick('x', ' ', `{{ ${this.text(scope)} }}`, `{{ ${this.text(scope)} | mark }}`)],
      () => [
        scope.hasOutlets
          ? this.pick(outlet(), outlet(), '{{ !$slots.side }}')
          : `{{ ${this.pick(this.list(scope), 'raw.text')} }}`,
      ],
      () => [this.element(scope, depth)],
      () => [this.element(scope, depth)],
      () => [this.element(scope, depth)],
      () => this.branches(scope, depth),
      () => [this.looped(scope, (inner) => this.element(inner, depth))],
    )()
  }

  children(scope, depth) {
    if (depth <= 0) return this.some(1, () => `{{ ${this.text(scope)} }}`)
    return [
      this.nodes(scope, depth - 1),
      ...this.some(2, () => this.nodes(scope, depth - 1)),
    ].flat()
  }
}

const SCOPE = { texts: ['s.a', 's.b', 's.c'], flags: ['s.f', 's.g'], lists: ['s.list'] }

// The differences that docs/memo.md lists. Each leaves a change out of some steps of some templates.
const LISTED = [
  // What a component does to slot content that is waiting.
  {
    template: /<x-edit|<x-(move|first|repeat)[^>]* from="shared"/,
    change: /^(number|nextNumber)$/,
    beside: 'key',
  },
  { template: /<x-repeat.*(#end|<x-edit|<x-portal|<transition)/, change: /^key$/ },
  { template: /<transition.*v-show/, change: /^(?!key$)/, beside: 'key' },
  // A field that a portal shows, from a scoped slot or a child's template.
  { template: /(<x-scoped|#end|\{\{ fail).*<x-portal.*data-field/, change: /^key$/ },
  // An attribute that is undefined on a component's tag, and set on its root.
  { template: /<x-(first|middle|inner)[^>]*\.note/, change: /^key$/ },
  // What adds up with each render.
  { template: /<x-edit.*(v-once|#end)/, change: /^key$/ },
  { template: /<x-(middle|inner).*<transition .*<slot/, change: /^key$/ },
  // A render that only a class or a style would cause.
  { template: /<x-(portal.*|spread[^>]*)s\.(classes|styles)/, change: /^objects$/ },
  { template: /./, change: /^objects$/, beside: 'fail' },
  // Or only a member that an attribute overrides.
  { template: /<[^>]*v-bind[^>]*:value|<[^>]*:value[^>]*v-bind/, change: /^emit$/ },
]

const withoutListed = (text) => (step) =>
  step.filter(
    ([name]) =>
      !LISTED.some(
        ({ template, change, beside }) =>
          change.test(name) &&
          (!beside || step.some(([other]) => other === beside)) &&
          template.test(text),
      ),
  )

export function programOf(seed) {
  const random = randomFrom(seed)
  const template = (components, scope, depth) =>
    element('div', [], new Writer(random, components).children({ ...SCOPE, ...scope }, depth))
  // `alone.n` renders a component with the slots that it had.
  const withSlots = (...settings) => {
    const node = template(...settings)
    return random.odds(0.5) ? { ...node, attrs: [':lang="alone.n"'] } : node
  }
  const root = template(['x-middle'], { own: true, isTop: true, isDirect: true }, 2 + (seed % 3))
  root.children.push('{{ s.renders }}{{ s.n }}{{ given }}{{ fail() }}')
  const templates = {
    root,
    'x-middle': withSlots(['x-inner'], { hasOutlets: true }, 2),
    'x-inner': withSlots([], { hasOutlets: true }, 1),
  }
  const change = () => [random.pick(...CHANGE_NAMES), random.below(1000)]
  const step = () =>
    random.odds(0.4)
      ? [['key', random.below(1000)], ...random.some(2, change)]
      : [change(), ...random.some(1, change)]
  const text = Object.values(templates).map(textOf).join('')
  return { templates, steps: Array.from({ length: 16 }, step).map(withoutListed(text)) }
}

/** Takes away whatever the program can lose while `stillFails`. */
export async function shrink(program, stillFails) {
  async function prune(list, keeps = () => false) {
    for (let i = list.length; i-- > 0;) {
      if (keeps(list[i])) continue
      const [item] = list.splice(i, 1)
      if (await stillFails(program)) continue
      list.splice(i, 0, item)
      if (item.children) await prune(item.children).then(() => prune(item.attrs, isStructural))
    }
  }
  const isStructural = (attr) => /^(v-for|v-if|v-else|#|slot-scope|:is)/.test(attr)
  await prune(program.steps)
  for (const step of program.steps) await prune(step)
  for (const { children } of Object.values(program.templates))
    await prune(children, (node) => String(node).includes('s.renders'))
  await prune(program.steps)
  return program
}
