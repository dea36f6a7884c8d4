// For each safety rule of mutants.mjs, a small program whose page is wrong without it.

/** Each step is a change of state.mjs, or a list of changes in one tick. */
const program = (root, steps, middle = '') => ({
  templates: {
    root: `<div><div>${root}</div>{{ s.renders }}{{ s.n }}{{ given }}{{ fail() }}</div>`,
    'x-middle': `<div :lang="alone.n">${middle}</div>`,
  },
  steps: steps.map((step) => (Array.isArray(step[0]) ? step : [step])),
})

const RENDER = ['render']
const TOGGLE_F = ['flag', 1]
const CHANGE_A = ['text', 6]
const OWN = ['own']
const NEXT = ['nextNumber']
const HANDLERS = ['handlers', 1]
const INSERT_ROW = ['insert', 0]
const FORCE_ROOT = ['force', 1]
const FORCE_ITS_PARENT = ['force', 0]
const TYPE_IN_FIRST_FIELD = ['type', 2]
const TYPE_IN_SECOND_FIELD = ['type', 4]

const SHOWS_RAW = '<p><x-leaf :options="[raw]" /></p>'
const SHIFTING =
  '<div v-else @click="call(0)" /><div @click="call(1)" /><b v-if="s.f" /><i v-else />'
const WITH_DIRECTIVE = '<x-middle><b v-own="s.a" /></x-middle>'

export const EXAMPLES = {
  'only the same site shares vnodes': program('<p v-if="s.f">a</p><p v-else>b</p>', [TOGGLE_F]),
  'children that were read are not reused': program('<x-edit :mode="s.n"><p><b /></p></x-edit>', [
    NEXT,
  ]),
  'a forced update reuses no element': program(SHOWS_RAW, [FORCE_ROOT]),
  'a forced update passes over no child': program(SHOWS_RAW, [FORCE_ROOT]),
  'an ancestor can force an update': program(SHOWS_RAW, [FORCE_ITS_PARENT]),
  'typed text is put back': program('<input data-own :value="s.a">', [TYPE_IN_FIRST_FIELD]),
  'a repeated field is put back': program('<x-repeat><input data-own :value="s.a"></x-repeat>', [
    TYPE_IN_FIRST_FIELD,
    TYPE_IN_SECOND_FIELD,
  ]),
  'a namespace is handed down': program('<svg><a /></svg>', []),
  "a <foreignObject>'s content is HTML": program(
    '<svg><x-middle /></svg>',
    [],
    `<component :is="s.f && 'foreignObject'"><p :title="s.a" /></component>`,
  ),
  'an unkeyed item gets its key from Vue': program(
    '<template v-for="x in s.list"><input v-for="row in s.rows"></template>',
    [INSERT_ROW],
  ),
  'a class or bound object counts by its content': program('<p :class="s.classes" />', [
    ['objects', 0],
  ]),
  'a reactive list counts by its items': program(
    '<x-leaf v-for="row in s.rows" :options="{ tags: row.tags }" />',
    [['tags', 0]],
  ),
  'a functional component renders every time': program('<x-spread><b /></x-spread>', []),
  'an async component is asked for until it comes': program('<x-late />', [['load']]),
  'a child that renders with its parent gets new slots': program(
    '<x-edit from="shared"><p /></x-edit>',
    [NEXT],
  ),
  'a render that threw gives no new slots': program('<x-edit from="shared"><p /></x-edit>', [
    [NEXT, ['fail']],
  ]),
  'a v-if decides which scoped slots there are': program(
    '<x-scoped><template v-if="s.f" #default="p">a</template></x-scoped>',
    [TOGGLE_F],
  ),
  'a style can undo v-show': program(`<p v-show="s.g" :style="{ display: 'flex' }" />`, [RENDER]),
  'a repeated component is not passed over': program(
    '<x-repeat><x-first><b /></x-first></x-repeat>',
    [RENDER],
  ),
  'a repeated component without content is not passed over either': program(
    '<x-middle><x-leaf />{{ s.a }}</x-middle>',
    [CHANGE_A],
    '<p v-for="x in s.list"><slot /></p><x-edit><slot /></x-edit>',
  ),
  'variables in functions are inputs': program('<p v-for="v1 in s.rows" @click="call(v1.id)" />', [
    INSERT_ROW,
  ]),
  'some scoped slots always render': program(
    '<x-scoped><template v-if="s.f" #default="p">a</template><template v-else #default="p">b</template></x-scoped>',
    [TOGGLE_F],
  ),
  'directives run on every render': program('<p v-own="s.a" />', [RENDER]),
  'a <select> chooses on every render': program(
    '<select data-own v-model="s.b"><option>a</option><option>b</option></select>',
    [TYPE_IN_FIRST_FIELD],
  ),
  'a variable that is written is not kept': program(
    '<p v-for="(x, i) in s.list" @click="call(i++)" />',
    [RENDER],
  ),
  'order pairs children only until one differs': program(`<b v-if="s.f" />${SHIFTING}`, [TOGGLE_F]),
  'an element with data differs from one without': program(`<div v-if="s.f" />${SHIFTING}`, [
    TOGGLE_F,
  ]),
  'a repeated key pairs nothing': program(
    '<b v-if="s.f" /><div v-else key="k" @click="call(0)" /><div key="k" @click="call(1)" />' +
      '<i v-for="x in s.f ? 0 : 1" />',
    [TOGGLE_F],
  ),
  'a child that is passed over gets new listeners': program('<x-leaf @ping="s.handler" />', [
    HANDLERS,
  ]),
  'a child that is passed over gets its new vnode': program(
    '<x-first v-if="s.f" from="own" @ping="s.handler"><b :title="s.a" /><i :title="s.a" /></x-first>',
    [HANDLERS, OWN, TOGGLE_F],
  ),
  'props count as they are after edits': program(
    '<x-edit :mode="s.n"><x-leaf :value="s.a" /></x-edit>',
    [NEXT],
  ),
  'a child that rendered alone gets new slots next time': program(
    '<x-edit from="own"><b :title="s.a" /></x-edit>',
    [OWN, RENDER],
  ),
  'content that was read counts as edited': program(
    '<x-edit :mode="2"><x-pass><b :title="s.a" /></x-pass></x-edit>',
    [CHANGE_A],
  ),
  "a slot's vnode that Vue copied is patched again": program(
    WITH_DIRECTIVE,
    [OWN, OWN],
    '<p v-if="alone.n > 1"><slot /></p><div v-else><slot /></div>',
  ),
  "a slot's vnode that is shown twice is patched again": program(
    WITH_DIRECTIVE,
    [OWN, OWN, OWN],
    '<p><slot v-if="alone.n !== 1" /></p><div><slot /></div>',
  ),
  "scoped slots may read the instance's own": program(
    '<x-middle><b v-if="s.f" slot="side" /></x-middle>',
    [TOGGLE_F],
    '<x-scoped v-for="x in 1" v-slot="p">{{ !$slots.side }}</x-scoped>',
  ),
}
