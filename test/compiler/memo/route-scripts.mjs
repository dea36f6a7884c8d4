// The routes on which a template's code brings its own helper. Each gives the code of an object
// with `render` and `staticRenderFns`, for a page.
import * as peer from 'vue/compiler-sfc'
import * as compiler from '../../../dist/index.js'
import { functionsCode } from '../../support/app-pages.mjs'

function fromBodies(source, options) {
  const { render, staticRenderFns } = compiler.compile(source, { memo: true, ...options })
  const functions = [render, ...staticRenderFns].map((body) => `function () { ${body} }`)
  return `{ render: ${functions[0]}, staticRenderFns: [${functions.slice(1)}] }`
}

export const ROUTES = {
  compile: (source) => fromBodies(source),
  stripWith: (source) => fromBodies(source, { stripWith: true }),
  compileTemplate: (source) => functionsCode(source, true),
  "Vue's compileTemplate"(source) {
    const options = { source, filename: 'App.vue', compiler, compilerOptions: { memo: true } }
    const { code } = peer.compileTemplate({ ...options, prettify: false })
    return `(() => { 'use strict'; ${code}\nreturn { render, staticRenderFns } })()`
  },
}
