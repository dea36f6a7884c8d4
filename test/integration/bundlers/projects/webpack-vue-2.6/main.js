import App from './App.vue'
import { mount } from './mount.js'
import Cast from './typed/Cast.vue'
import CastFile from './typed/CastFile.vue'

mount(App, Cast, CastFile)
