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
const INSERT_ROW = ['insert', 0]
const EDIT_FIELD = ['edit', 2]
const KEY = ['key', 0]
const KEY_IN_SECOND_FIELD = ['key', 4]
const CHANGE_RAW = ['raw', 1]

const SHIFTING =
  '<div v-else @click="call(0)" /><div @click="call(1)" /><b v-if="s.f" /><i v-else />'
const WITH_DIRECTIVE = '<x-middle><b v-own="s.a" /></x-middle>'
const NOTE_IN_SLOT =
  '<x-scoped v-for="row in s.rows" :key="row.id" v-slot="p">{{ row.note }}</x-scoped>'

export const EXAMPLES = {
  'only the same site shares vnodes': program('<p v-if="s.f">a</p><p v-else>b</p>', [TOGGLE_F]),
  'order pairs children only until one differs': program(`<b v-if="s.f" />${SHIFTING}`, [TOGGLE_F]),
  'a repeated key pairs nothing': program(
    '<b v-if="s.f" /><div v-else key="k" @click="call(0)" /><div key="k" @click="call(1)" />' +
      '<i v-for="x in s.f ? 0 : 1" />',
    [TOGGLE_F],
  ),
  'an element with data differs from one without': program(`<div v-if="s.f" />${SHIFTING}`, [
    TOGGLE_F,
  ]),
  'an inner element is compared with the inputs around it': program('<p :title="s.a" />', [
    CHANGE_A,
  ]),
  'children that were read are not reused': program(
    '<x-edit :mode="s.f ? 2 : 0"><p :title="s.a"><b v-if="s.a" /></p></x-edit>',
    [TOGGLE_F],
  ),
  'children that were read after the patch are not reused': program(
    '<x-middle><p><b :title="s.a" /></p></x-middle>',
    [OWN, OWN, OWN, RENDER],
    '<x-reach :mode="+(alone.n === 2)"><slot /></x-reach>',
  ),
  'typed text is put back': program('<input data-field :value="s.a">', [EDIT_FIELD]),
  'a namespace is handed down': program('<svg><a /></svg>', []),
  'an unkeyed item gets its key from Vue': program(
    '<template v-for="x in s.list"><input v-for="row in s.rows"></template>',
    [INSERT_ROW],
  ),
  'a class counts by its content': program('<p :class="s.classes" />', [
    ['force', 1],
    ['objects', 0],
  ]),
  'a style can undo v-show': program(`<p v-show="s.g" :style="{ display: 'flex' }" />`, [RENDER]),
  "a slot's vnode that Vue copied is patched again": program(
    WITH_DIRECTIVE,
    [OWN, OWN],
    '<p v-if="alone.n > 1"><slot /></p><div v-else><slot /></div>',
  ),
  "a slot's vnode that is shown twice is patched again": program(
    WITH_DIRECTIVE,
    [OWN, OWN, OWN],
    '<p><slot v-if="alone.n !== 1" /></p><div :title="alone.n"><slot /></div>',
  ),
  'directives run on every render': program('<p v-own="s.a" />', [RENDER]),
  'variables in functions are inputs': program('<p v-for="v1 in s.rows" @click="call(v1.id)" />', [
    INSERT_ROW,
  ]),
  'a variable that is written is not kept': program(
    '<p v-for="(x, i) in s.list" @click="call(i++)" />',
    [RENDER],
  ),

  'a component waits only while the user types': program('<x-pass>x</x-pass>', [RENDER]),
  'what waited catches up': program('<x-leaf :options="[raw]" />', [[KEY, CHANGE_RAW]]),
  'the render that evaluated it catches up': program(
    '<x-pass>{{ s.renders }}<x-leaf :options="[raw]" /></x-pass>',
    [[KEY, CHANGE_RAW]],
  ),
  'a component that holds the field does not wait': program(
    '<x-field data-field v-model="s.c" />',
    [KEY],
  ),
  '`$set` is never late': program(NOTE_IN_SLOT, [
    ['note', 1],
    [KEY, ['note', 5]],
  ]),
  '`$set` on an item of a list is never late': program('<x-leaf :options="[s.rows]" />', [
    [KEY, ['note', 1]],
  ]),
  "`$set` on a loop's list is never late": program(NOTE_IN_SLOT, [[KEY, ['announce', 1]]]),
  '0 differs from -0': program('<x-pass><x-leaf :value="s.zero" /></x-pass>', [[KEY, ['zero']]]),
  'a functional component renders every time': program('<x-pass><x-wrapper /></x-pass>', [
    [KEY, OWN],
  ]),
  'props count as they are after edits': program(
    '<x-set :mode="s.n"><x-leaf :value="s.a" /></x-set>',
    [[KEY, NEXT]],
  ),
  'content that was read counts as edited': program(
    '<x-reach :mode="s.n"><x-pass><x-leaf :value="s.a" /></x-pass></x-reach>',
    [[KEY, NEXT]],
  ),
  'a component that waits gets its new vnode': program(
    '<x-first v-if="s.f" from="own" v-own="s.a"><b :title="s.a" /><i :title="s.a" /></x-first>',
    [KEY, [KEY, OWN], [KEY, TOGGLE_F]],
  ),
  'a component that waits gets new listeners': program(
    '<x-listen :mode="s.n"><x-leaf /></x-listen>',
    [[KEY, NEXT]],
  ),
  'a copy of a component that waits may render': program(
    '<x-repeat><x-pass><x-field data-field v-model="s.c" /></x-pass></x-repeat>',
    [KEY_IN_SECOND_FIELD],
  ),
  'a v-if decides which scoped slots there are': program(
    '<x-scoped><template v-if="s.f" #default="p">a</template></x-scoped>',
    [[KEY, TOGGLE_F]],
  ),
  'some scoped slots always render': program(
    '<x-scoped><template v-if="s.f" #default="p">a</template><template v-else #default="p">b</template></x-scoped>',
    [[KEY, TOGGLE_F]],
  ),
  "scoped slots may read the instance's own": program(
    '<x-middle><b v-if="s.f" slot="side" /></x-middle>',
    [[KEY, TOGGLE_F]],
    '<x-scoped v-for="x in 1" v-slot="p">{{ !$slots.side }}</x-scoped>',
  ),
}
