// Server code must give the HTML that the reference's browser code gives on the same server.
import assert from 'node:assert/strict'
import fc from 'fast-check'
import compiler from '../../../dist/index.js'
import { loadReference } from '../../support/reference.mjs'
import { elementOf, renderOnServer } from '../../support/runtime.mjs'

const distinctMatches = (text, pattern) => [...new Set(text.match(pattern))]

function componentWith(names, slots, scopeId) {
  return {
    _scopeId: scopeId,
    beforeCreate() {
      for (const [name, isSet] of names) if (!(name in this)) this[name] = isSet ? name : ''
      for (const slot of slots) this.$slots[slot] = [this._v(`slot ${slot}`)]
    },
  }
}

/** Tries states in which each name is empty or not, and each slot is filled or not. */
export async function assertServesItsVnodes(template, options) {
  const ours = compiler.ssrCompile(template, options)
  const theirs = loadReference().compile(template, options)
  const names = distinctMatches(template, /[a-z$][\w$]*/gi).filter((name) => !(name in globalThis))
  const slots = distinctMatches(template, /(?<=<slot name=")[^"]+/g)
  const flags = fc.array(fc.boolean(), { minLength: names.length, maxLength: names.length })
  for (const [areSet, filled] of fc.sample(fc.tuple(flags, fc.subarray(slots)), { seed: 1 })) {
    const state = names.map((name, index) => [name, areSet[index]])
    const component = componentWith(state, filled, options.scopeId)
    const [html, expected] = [
      await renderOnServer(ours, component),
      await renderOnServer(theirs, component),
    ]
    assert.ok(elementOf(html).isEqualNode(elementOf(expected)), `${html}\nis not\n${expected}`)
  }
}
