import Vue from 'vue'
import { createRenderer } from 'vue-server-renderer'
import App from './App.vue'

createRenderer().renderToString(new Vue(App)).then(console.log)
