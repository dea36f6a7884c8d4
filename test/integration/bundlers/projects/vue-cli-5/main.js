import App from './App.vue'
import { mount } from './mount.js'
import Cast from './typed/Cast.vue'
import CastFile from './typed/CastFile.vue'
import Setup from './vue-2.7/Setup.vue'

mount(App, Cast, CastFile, Setup)
