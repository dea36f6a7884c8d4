import Vue from 'vue'
import Vuetify from 'vuetify/lib/framework'
import App from './App.vue'

Vue.use(Vuetify)
new Vue({ vuetify: new Vuetify(), render: (h) => h(App) }).$mount('#app')
