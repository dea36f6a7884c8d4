// Small programs for the safety rules that generated ones need only rarely.

const program = (root, steps, middle = '') => ({
  templates: {
    root: `<div><div>${root}</div>{{ s.renders }}{{ s.n }}</div>`,
    'x-middle': `<div :lang="alone.n">${middle}</div>`,
  },
  steps: steps.map((change) => [change]),
})

const [TOGGLE_F, CHANGE_A] = [
  ['flag', 1],
  ['text', 6],
]
const [OWN, NEXT, HANDLERS] = [['own'], ['nextNumber'], ['handlers', 1]]

const SHIFTING =
  '<div v-else @click="call(0)" /><div @click="call(1)" /><b v-if="s.f" /><i v-else />'
const WITH_DIRECTIVE = '<x-middle><b v-own="s.a" /></x-middle>'

export const WRITTEN = {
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
    [OWN, ['render']],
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
