import Library from 'library/Library.vue'
import App from './App.vue'
import Modern from './Modern.vue'
import { mount } from './mount.js'
import Rows from './Rows.vue'

mount(App, Rows, Modern, Library)
