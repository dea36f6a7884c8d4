import ElementUI from 'element-ui'
import Vue from 'vue'
import './styles/page.css'
import App from './App.vue'
import { router } from './router.js'
import { store } from './store.js'

Vue.use(ElementUI, { size: 'small' })
Vue.filter('money', (cents) => `€${(cents / 100).toFixed(2)}`)

new Vue({ router, store, render: (h) => h(App) }).$mount('#app')
