// Runs inside the preview's sandbox: sets the page up, and takes commands.
import Vue from 'vue'
import type { Command } from '../messages'
import { addProblem, tell } from './feedback'
import styles from './frame.css'
import { beginTask } from './loop-guard'
import { beginAction, renderAgain, run } from './runner'

// WebRTC is the one way to the network that a content security policy does not cover.
for (const name of Object.getOwnPropertyNames(window)) {
  if (name.includes('RTC')) Reflect.deleteProperty(window, name)
}

// For the gallery's examples of filters and scoped slots.
Vue.filter('upper', (value: unknown) => String(value).toUpperCase())
Vue.component('DemoList', {
  props: { items: { type: Array, default: () => [] } },
  render(h) {
    return h(
      'ul',
      this.items.map((item) => h('li', this.$scopedSlots.default?.({ item }))),
    )
  },
})

document.head.append(Object.assign(document.createElement('style'), { textContent: styles }))
addEventListener('error', (event) => {
  event.preventDefault()
  addProblem('error', event.error ?? event.message)
})
addEventListener('unhandledrejection', (event) => {
  event.preventDefault()
  addProblem('error', event.reason)
})
// Following a link or sending a form would only replace the preview with the browser's error page.
addEventListener('click', (event) => {
  if ((event.target as Element).closest('a[href]')) event.preventDefault()
})
addEventListener('submit', (event) => event.preventDefault())
for (const type of ['pointerdown', 'keydown']) addEventListener(type, beginAction, true)
addEventListener('message', ({ source, data: command }: MessageEvent<Command>) => {
  if (source !== parent) return
  beginTask()
  if (command.type === 'run') run(command.program, command.data)
  else if (command.type === 'render') renderAgain()
  else tell({ type: 'pong' })
})
