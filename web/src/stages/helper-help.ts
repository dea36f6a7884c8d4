// What the run-time helpers in the generated code do.
import { hoverTooltip } from '@codemirror/view'
import type { Extension } from '@codemirror/state'
import type { SourceRange } from 'vue-template-wasm'
import { COLORS, type CodeListing } from '../analysis/code-listing'
import { firstWhere, rangeAt } from '../analysis/ranges'
import { richParts } from '../components/labels'
import { t } from '../state/preferences'
import type { en } from '../text/en'

type HelperName = keyof typeof en.helpers

/** The names that the helpers have in Vue's source. */
const SOURCE_NAMES: Record<HelperName, string> = {
  _c: 'createElement',
  _v: 'createTextVNode',
  _s: 'toString',
  _m: 'renderStatic',
  _l: 'renderList',
  _u: 'resolveScopedSlots',
  _e: 'createEmptyVNode',
  _t: 'renderSlot',
  _f: 'resolveFilter',
  _k: 'checkKeyCodes',
  _b: 'bindObjectProps',
  _g: 'bindObjectListeners',
  _d: 'bindDynamicKeys',
  _p: 'prependModifier',
  _o: 'markOnce',
  _n: 'toNumber',
  _q: 'looseEqual',
  _i: 'looseIndexOf',
  _M: 'memo',
  _Mv: 'nextValue',
  _memo: 'helperFor',
  $set: 'set',
  _ssrNode: 'renderStringNode',
  _ssrEscape: 'escape',
  _ssrList: 'renderStringList',
  _ssrAttr: 'renderAttr',
  _ssrAttrs: 'renderAttrs',
  _ssrDOMProps: 'renderDOMProps',
  _ssrClass: 'renderSSRClass',
  _ssrStyle: 'renderSSRStyle',
}

/** The helper whose name touches an offset. The same letters inside a string are no helper. */
export function helperAt(
  { text, colors }: CodeListing,
  offset: number,
): (SourceRange & { name: HelperName }) | null {
  const index = firstWhere(colors.end.length, (it) => colors.end[it] >= offset)
  const range = rangeAt(colors, index)
  if (COLORS[colors.color[index]] !== 'helper' || range.start > offset) return null
  const name = text.slice(range.start, range.end)
  return name in SOURCE_NAMES ? { ...range, name: name as HelperName } : null
}

export function explainHelper(name: HelperName): string {
  return `\`${name} = ${SOURCE_NAMES[name]}\` ${t.value.helpers[name]}`
}

export function helperTooltips(listing: () => CodeListing): Extension {
  return hoverTooltip(
    (_view, offset) => {
      const helper = helperAt(listing(), offset)
      if (!helper) return null
      const dom = Object.assign(document.createElement('div'), {
        className: 'helper-tip',
        role: 'tooltip',
      })
      richParts(explainHelper(helper.name)).forEach((part, index) => {
        dom.append(
          index % 2 ? Object.assign(document.createElement('code'), { textContent: part }) : part,
        )
      })
      return { pos: helper.start, end: helper.end, above: true, create: () => ({ dom }) }
    },
    { hoverTime: 150, hideOnChange: true },
  )
}
