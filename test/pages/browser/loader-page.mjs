// Pages with loader.js, whose base is a folder of files that a test gives.
import { routes, visit } from './visit.mjs'

routes['/loader-helpers.js'] = `
  var start = (options) => VueTemplateWasm.createLoader(Vue, options)
  var show = (component) =>
    document.body.appendChild(new Vue({ render: (h) => h(component) }).$mount().$el)
  var showFile = async (load, file = './App.vue') => show((await load(file)).default)
  var styleOf = (element, name) => getComputedStyle(element)[name]
  var sheets = () => [...document.querySelectorAll('style')].map((style) => style.textContent.trim())
  var local = (text) => text.replaceAll(document.baseURI, '/')
  var errorOf = (promise) => promise.then(() => 'no failure', (error) => local(error.message))`

let count = 0

/** The folder of the last page. */
export let folder

/** Resolves to what `run(argument)` gives in a page. `files` are routes, by their relative paths. */
export function inApp(
  files,
  run,
  { version = '2.7', isDevelopment, html = '', argument, ...rest } = {},
) {
  folder = `/apps/${++count}/`
  for (const [name, route] of Object.entries(files)) routes[folder + name] = route
  const vue = `/${version}/vue.runtime${isDevelopment ? '' : '.min'}.js`
  const scripts = [vue, '/dist/loader.js', '/loader-helpers.js']
  return visit({ html: `<base href="${folder}">${html}`, scripts, ...rest }, run, argument)
}

export const component = (template, script, ...styles) =>
  [`<template>${template}</template>`, script && `<script>${script}</script>`, ...styles]
    .filter(Boolean)
    .join('\n')
