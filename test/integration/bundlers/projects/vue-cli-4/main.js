import Library from 'library/Library.vue'
import App from './App.vue'
import Modern from './Modern.vue'
import { mount } from './mount.js'
import Rows from './Rows.vue'
import Cast from './typed/Cast.vue'
import CastFile from './typed/CastFile.vue'

mount(App, Cast, CastFile, Rows, Modern, Library)
