import App from './App.vue'
import { mount } from './mount.js'
import Pug from './vue-2.7/Pug.vue'
import Setup from './vue-2.7/Setup.vue'
import Typed from './vue-2.7/Typed.vue'
import Cast from './typed/Cast.vue'
import CastFile from './typed/CastFile.vue'

mount(App, Cast, CastFile, Setup, Pug, Typed)
