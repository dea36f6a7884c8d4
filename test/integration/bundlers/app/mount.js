import Vue from 'vue'

export function mount(...components) {
  window.stacks = []
  Vue.config.errorHandler = (error) => window.stacks.push(error.stack)
  const children = (h) => components.map((component) => h(component))
  new Vue({ render: (h) => h('div', children(h)) }).$mount('#app')
}
