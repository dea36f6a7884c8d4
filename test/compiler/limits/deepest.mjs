// Templates at both limits of depth: 512 elements around an expression of 256 levels.
import { div, wrap } from './families/builders.mjs'

const INNERMOST = `<i :a="${wrap('[', ']', 256, 'innermost')}"/>`
const LOOP_AND_CONDITION = 'v-for="a in b" :key="a" v-if="c"'
const WRAPPERS = 'v-bind="d" v-on="e" :[f]="g"'

const nested = (open, close, depth = 510) => div(wrap(open, close, depth, INNERMOST))
const components = (attributes) => nested(`<x-a ${LOOP_AND_CONDITION} ${attributes}>`, '</x-a>')

export const DEEPEST = {
  'loops and conditions': nested(`<b ${LOOP_AND_CONDITION}>`, '</b>'),
  'else branches': nested('<i v-if="a"/><b v-else-if="b" v-for="c in d" v-e>', '</b>'),
  'slot outlets': nested('<slot v-for="a in b" v-if="c">', '</slot>'),
  'scoped slots': components('#default="h"'),
  'old scoped slots': components('slot-scope="h"'),
  'slot templates': nested(
    `<x-a ${LOOP_AND_CONDITION}><template v-for="h in i" v-if="j" #[h]="k">`,
    '</template></x-a>',
    255,
  ),
}

/** These make the deepest code and the most frames, and copy their code at every level. */
export const DEEPEST_AND_COSTLY = {
  'scoped slots with every wrapper': components(`${WRAPPERS} #default="h"`),
  'old scoped slots with v-once': components('slot-scope="{}" v-once'),
  'inline templates': nested(`<x-a inline-template v-once v-if="c" ${WRAPPERS}>`, '</x-a>'),
}
