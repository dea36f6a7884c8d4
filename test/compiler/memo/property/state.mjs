// The state that generated programs show, and the ways in which it changes.

const WORDS = ['a', 'b', 'c', '']
const wordFor = (n) => WORDS[n % WORDS.length]
const newRow = (id) => ({ id, label: wordFor(id), on: id % 2 === 0, tags: ['t'] })

export const newState = (log) => ({
  ...{ a: 'a', b: 'b', c: 'c', f: true, g: false, n: 1, zero: 0, renders: 0, nextId: 4 },
  ...{ tag: 'x-leaf', name: 'lang', event: 'click' },
  rows: [0, 1, 2, 3].map(newRow),
  list: ['a', 'b'],
  grid: [[1], [1, 2]],
  map: { x: 'a' },
  classes: { one: true, two: false },
  styles: { color: 'red' },
  bound: { dir: 'ltr', value: 'v' },
  handler: () => log('handler 0'),
  listeners: { click: () => log('listener 0') },
})

const at = (list, n) => list[n % list.length] ?? newRow(0)

function toggleKey(Vue, object, key, value) {
  if (key in object) Vue.delete(object, key)
  else Vue.set(object, key, value)
}

const fieldAt = ({ shell }, n) => {
  const fields = shell.$el.querySelectorAll('[data-field]')
  return fields[(n >> 2) % fields.length]
}

/** Each takes the world and a number. `own` is read only below the root, and `raw` is not reactive. */
const CHANGES = {
  render: ({ s }) => s.renders++,
  renderAgain: ({ s }) => s.renders++,
  text: ({ s }, n) => (s[WORDS[n % 3]] = wordFor(n >> 2)),
  flag: ({ s }, n) => (s[n % 2 ? 'f' : 'g'] = !s[n % 2 ? 'f' : 'g']),
  flags: ({ s }) => ([s.f, s.g] = [!s.f, !s.g]),
  number: ({ s }, n) => (s.n = n % 4),
  nextNumber: ({ s }) => (s.n = (s.n + 1) % 4),
  own: ({ own }) => (own.n = (own.n + 1) % 4),
  label: ({ s }, n) => (at(s.rows, n).label = wordFor(n >> 2)),
  row: ({ s }, n) => (at(s.rows, n).on = !at(s.rows, n).on),
  tags: ({ s }, n) => at(s.rows, n).tags.push(`t${n}`),
  insert: ({ s }, n) => s.rows.splice(n % 5, 0, newRow(s.nextId++)),
  remove: ({ s }, n) => s.rows.splice(n % 4, 1),
  reorder: ({ s }, n) => (n % 2 ? s.rows.reverse() : s.rows.push(...s.rows.splice(0, 1))),
  copyRows: ({ s }) => (s.rows = s.rows.map((row) => ({ ...row }))),
  list: ({ s }, n) => (n % 3 ? s.list.splice(n % 2, 0, wordFor(n >> 2)) : s.list.shift()),
  grid: ({ s }, n) => s.grid[n % 2].push(n),
  map: ({ Vue, s }, n) => toggleKey(Vue, s.map, `k${n % 2}`, 'b'),
  note({ Vue, s }, n) {
    const row = at(s.rows, n)
    Vue.delete(row, 'note')
    if (n % 3) Vue.set(row, 'note', wordFor(n >> 2))
  },
  announce({ Vue, s }, n) {
    if (!s.rows.length) return
    at(s.rows, n).note = `n${n}`
    Vue.set(s.rows, n % s.rows.length, at(s.rows, n))
  },
  zero: ({ s }) => ([s.zero, s.renders] = [-s.zero, s.renders + 1]),
  raw({ raw, s }, n) {
    raw.text = `raw ${n}`
    s.renders++
  },
  objects({ Vue, s }, n) {
    s.classes.two = !s.classes.two
    s.styles.color = n % 2 ? 'blue' : 'green'
    toggleKey(Vue, s.bound, 'id', 'i')
  },
  bound: ({ s }, n) => (s.bound = { ...s.bound, value: wordFor(n) }),
  names({ s }, n) {
    s.tag = ['x-leaf', 'x-other', 'x-functional', 'b'][n % 4]
    s.name = n % 3 ? 'lang' : 'dir'
    s.event = n % 5 ? 'click' : 'focus'
  },
  handlers({ s, log }, n) {
    s.handler = () => log(`handler ${n}`)
    s.listeners.click = n % 4 < 2 ? () => log(`listener ${n}`) : n % 4 === 2 && null
  },
  force({ raw, root, shell }, n) {
    raw.text = `raw ${n}`
    raw.classes.raw = !raw.classes.raw
    ;(n % 2 ? root : shell).$forceUpdate()
  },
  fail({ s, raw }) {
    raw.fails = true
    s.renders++
  },
  load: ({ load }) => load(),
  edit(world, n) {
    const field = fieldAt(world, n)
    if (field?.type === 'checkbox') field.checked = !field.checked
    else if (field) field.value = n % 2 ? 'a' : ' typed '
    if (field) field.isTypedOver = true
    if (field && n % 3 === 0)
      for (const type of ['input', 'change', 'blur']) world.fire(field, type)
    world.s.renders++
  },
  /** The update of this tick is one for a key. A watcher takes digits out of `s.c` again. */
  key(world, n) {
    const found = fieldAt(world, n)
    const field = found?.type === 'text' ? found : world.window.document.createElement('input')
    world.host.event = { inputType: 'insertText', eventPhase: 2, target: field }
    field.value = n % 2 ? wordFor(n >> 3) : `${world.s.c}1`
    field.isTypedOver = true
    world.fire(field, 'input')
    world.s.renders++
  },
  emit({ leaves }, n) {
    const leaf = leaves().at(n % 3)
    for (const name of ['input', 'update:value']) leaf?.$emit(name, wordFor(n >> 2))
  },
}
CHANGES.editAgain = CHANGES.edit

export const CHANGE_NAMES = Object.keys(CHANGES).filter((name) => name !== 'key')

/** A step is a list of changes in one tick, and a run of keys is followed by a pause. */
export const isKey = (step) => Boolean(step?.some(([name]) => name === 'key'))

export const applyChange = (world, [name, n]) => CHANGES[name](world, n)
