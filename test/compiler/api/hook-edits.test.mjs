// Unusual edits by hooks give the reference's code.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import compiler from '../../../dist/index.js'
import { loadReference } from '../../support/reference.mjs'
import { codeOf } from '../../support/results.mjs'

const reference = loadReference()

const TEMPLATE = `<div><p v-a="b" v-c.d="e" v-bind="f" v-show="g" @click.ctrl.exact="h" :i="j">k</p>
  <ul id="l"><li><b>m</b></li></ul><input v-model.trim="n"><i v-pre o="p">q</i></div>`

const on = (hook, tag, edit) => ({
  modules: [
    {
      [hook]: (el) =>
        (el.tag === tag ? edit(el) : undefined) ?? (hook === 'genData' ? '' : undefined),
    },
  ],
})
const directive = (edit) => ({ directives: { a: edit } })

const EDITS = {
  'a directive removes itself': directive((el, dir) => {
    el.directives = el.directives.filter((other) => other !== dir)
  }),
  'a directive drops the list, and changes itself and the next': directive((el, dir) => {
    dir.value = 'x'
    el.directives[1].arg = 'y'
    return delete el.directives
  }),
  'a directive sets the tag': directive((el) => void (el.tag = 'x-a')),
  'genData sets the tag': on('genData', 'p', (el) => void (el.tag = 'input')),
  'static is set to false': on('postTransformNode', 'li', (el) => void (el.static = false)),
  'staticRoot is set to false': on('transformNode', 'ul', (el) => void (el.staticRoot = false)),
  'a copy has static set to false': on('preTransformNode', 'li', (el) => ({
    ...el,
    static: false,
  })),
  'attrsList gets values that are not strings': {
    modules: [
      {
        preTransformNode(el) {
          if (el.tag === 'ul' || el.tag === 'i')
            for (const value of [false, true, 0, null, { a: [1] }])
              el.attrsList.push({ name: `a-${el.attrsList.length}`, value })
        },
      },
    ],
  },
  "a directive's modifiers have values": directive((el, dir) => {
    dir.modifiers = { delay: 300, side: 'top', off: false, none: undefined, box: { x: 1 } }
    return true
  }),
  "v-model's modifier is switched off": on('postTransformNode', 'input', (el) => {
    el.directives[0].modifiers.trim = false
  }),
  "a listener's modifier is switched off": on('postTransformNode', 'p', (el) => {
    el.events.click.modifiers.ctrl = false
  }),
  'preTransformNode returns an heir': on('preTransformNode', 'p', (el) =>
    Object.assign(Object.create(el), { ref: '"r"' }),
  ),
  'transformNode returns an heir': on('transformNode', 'p', (el) =>
    Object.assign(Object.create(el), { tag: 'h1' }),
  ),
  'a child is replaced by its heir': on('postTransformNode', 'div', (el) => {
    el.children[0] = Object.assign(Object.create(el.children[0]), { key: '1' })
  }),
}

for (const [name, options] of Object.entries(EDITS))
  test(name, () => {
    const expected = codeOf(reference.compile(TEMPLATE, options))
    assert.notDeepEqual(expected, codeOf(reference.compile(TEMPLATE)))
    assert.deepEqual(codeOf(compiler.compile(TEMPLATE, options)), expected)
  })
